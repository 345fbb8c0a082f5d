### Model-written. The slash commands. A command-… message has 100 characters at most.

command-talk = Habla con alguien de aquí
command-talk-person = Cualquiera que veas o que te hayan mencionado
help-talk = hablar con alguien de aquí

command-investigate = Examina una pista de aquí
command-investigate-clue = Cualquier cosa que veas o que te hayan mencionado
help-investigate = examinar una pista

command-travel = Viaja a otro lugar
command-travel-destination = Cualquier lugar abierto al que llegue una ruta
help-travel = ir, en una jugada, a cualquier lugar abierto al que llegue una ruta

command-answer = Responde al último acertijo planteado aquí
command-answer-text = Aciertes o no, cuesta una jugada. Omítelo para volver a oír el acertijo
help-answer = responder al último acertijo planteado aquí

command-warrant = Pide una orden de arresto contra quien piensas atrapar
command-warrant-suspect = Omítelo para ver con quién encajan tus pruebas
help-warrant = ver quién está bajo sospecha, o pedir una orden de arresto

command-catch = Atrapa a Carmen aquí. Al tercer fallo pierdes el caso
help-catch = atrapar a Carmen aquí; al tercer fallo pierdes el caso

command-look = Vuelve a ver la escena
help-look = la escena y tu última jugada

command-notebook = Lee todo lo que has averiguado
help-notebook = todo lo que has averiguado

command-map = Mira el mundo que conoces
help-map = el mundo que conoces

command-hint = Pide un empujoncito por 1 jugada y, luego, la jugada exacta por 2 más
help-hint = un empujoncito por 1 jugada; luego, la jugada exacta por 2 más

command-quit = Abandona tu caso
help-quit = abandonar el caso

command-start = Elige un juego o continúa tu partida
command-start-case = Un caso escrito. Omítelo para ir a la pantalla de inicio
command-private = Que solo tú veas la partida
help-start = la pantalla de inicio, o un caso escrito por su nombre

command-mystery = Empieza una persecución nueva por ciudades reales
command-mystery-difficulty = Normal, si no eliges otra
help-mystery = una persecución nueva por ciudades reales

command-daily = Juega el caso del día, el mismo para todo el mundo
help-daily = el caso del día, el mismo para todo el mundo

command-almanac = Consulta una ciudad
command-almanac-city = Una ciudad o un país
help-almanac = consultar una ciudad

command-squad = Únete a la brigada de este canal, o forma una
command-squad-case = Un misterio nuevo, si no eliges otro caso
help-squad = un caso para todo el canal, que decide por votación

command-case = Gestiona los casos propios de este servidor
command-case-new = Descarga un archivo comentado para empezar un caso
command-case-get = Descarga el archivo de un caso de este servidor
command-case-add = Revisa el archivo de un caso y añádelo
command-case-add-file = El caso, que se llamará como su archivo
command-case-add-draft = Solo para administradores; la versión publicada, si la hay, no cambia
command-case-remove = Quita un caso de la lista
command-case-name = Su nombre
command-case-remove-purge = Borra también todas sus partidas. Antes se te pide confirmación
command-case-list = Muestra los casos de este servidor y su cuota
help-case = escribir y gestionar los casos propios de este servidor

command-play = Juega a «{ $game }»

command-profile = Muestra tu rango, tu racha y tus récords
help-profile = tu rango, tu racha y tus récords

command-leaderboard = Muestra a los mejores de este servidor
command-leaderboard-game = Los diez primeros puestos de una clasificación
help-leaderboard = los mejores de este servidor

command-forget-me = Borra todo lo que el bot guarda sobre ti
help-forget-me = ver qué se guarda sobre ti, y borrarlo

command-help = Cómo se juega

## The rest of the list of commands

help-title = 🕵️ Cómo se juega
help-introduction = Carmen ha vuelto a robar. Las personas y las pistas abren lugares nuevos; síguelas hasta su escondite en el menor número de jugadas posible. Lee con atención: si oyes un nombre, puedes preguntar por él aunque no salga en ninguna lista.
help-saving = Cada jugada se guarda. Tus partidas te siguen de un servidor a otro y por mensaje directo.
help-on-a-case = Durante un caso
help-finding-a-case = Para encontrar un caso
help-other-games = Otros juegos
help-about-you = Sobre ti
help-line = `/{ $command }` { $purpose }
help-footer = Un proyecto de fans, no oficial. Si algo falla, avisa a quien aloja este bot.
