### Model-written. A case in the terminal, whose commands are always English.

case-terminal-footer = Escribe help para ver los comandos.
case-terminal-crossing = Escribe cross off NOMBRE para tachar, o uncross NOMBRE para deshacerlo.
case-terminal-leaving = Hasta la próxima, detective.
case-terminal-start = Para abrir otro caso, sal con `quit` y ejecuta `carmen play CASE`.
case-terminal-only-discord = Ese comando solo existe en Discord.
case-terminal-unknown = Eso no es un comando. Escribe `help` para verlos.
case-terminal-routes = <b>{ $place }</b> → { $onward }
case-terminal-routes-here = <b>{ $place }</b> (estás aquí) → { $onward }
case-terminal-no-route = ninguna ruta abierta

## The list of commands

case-help-title = Comandos
case-help-name = NOMBRE
case-help-text = TEXTO
case-help-talk = hablar con alguien de aquí
case-help-investigate = examinar una pista de aquí
case-help-go = viajar en una sola jugada, pasando por cuantos lugares abiertos haga falta
case-help-answer = responder al último acertijo planteado aquí
case-help-warrant = pedir una orden de arresto contra quien piensas atrapar
case-help-catch = intentar la captura aquí; al tercer fallo pierdes el caso
case-help-people = quién hay aquí y qué dijo
case-help-clues = qué hay aquí y qué reveló
case-help-locations = los lugares abiertos
case-help-suspects = las personas bajo sospecha, junto a tus pruebas
case-help-suspect = una de ellas, con su imagen y su enlace, si los tiene
case-help-cross-off = tachar nombres de tu lista, gratis y separados por comas
case-help-uncross = devolver un nombre a la lista
case-help-compare = comparar en el almanaque las ciudades de esta etapa
case-help-hint-who = saber quién es ella, en la última etapa, por { $exact }
case-help-look = la escena
case-help-notebook = todo lo que has averiguado
case-help-map = las rutas que conoces
case-help-almanac = datos de una ciudad real
case-help-hint = un empujoncito por { $nudge }; luego, la jugada exacta por { $exact } más
case-help-rewind = deshacer el viaje que te dejó sin salida, por { $moves }
case-help-give-up = dar el caso por perdido
case-help-quit = dejar de jugar; con --save, el caso te espera
case-help-more = También sirven los comandos con barra, como /talk y /map, y Tab completa la línea. Aunque alguien o algo no salga en las listas, puedes escribir su nombre.
