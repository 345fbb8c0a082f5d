### Model-written. Races, challenges and contests.
###
### "Carrera" is feminine and "desafío" and "concurso" are masculine, so a message that serves all
### three has nothing that agrees with them.

command-race = Reta a tus amistades a una carrera: el mismo caso, cada cual en privado
command-race-case = Un caso escrito. Si lo omites, un misterio nuevo
command-race-difficulty = La del misterio nuevo. Normal, si no eliges otra
help-race = el mismo caso para entre 2 y 25 personas, con podio
command-contest = Organiza un concurso en este servidor
command-contest-open = Abre un caso a todo el mundo por un tiempo, con un intento por persona
command-contest-case = Cualquier caso. Solo un misterio nuevo o un borrador no pueden jugarse fuera del concurso
command-contest-hours = Cuánto tiempo sigue abierto
command-contest-hints = Si se permiten las ayudas. Por defecto, sí
command-contest-results = Muestra todos los resultados, con un archivo para hoja de cálculo
command-contest-close = Cierra ya el concurso y publica la clasificación final
help-contest = un intento por persona, y una hoja de cálculo para quien lo organiza
command-leaderboard-case = Los mejores resultados en un caso propio de este servidor

## The public message

contest-title =
    { $kind ->
        [race] 🏁 Carrera: { $case }
        [challenge] 🥊 Desafío: { $case }
       *[contest] 🏆 Concurso: { $case }
    }
contest-mystery = Misterio { $difficulty }
contest-titled = { $title }
contest-untitled = Un caso sin título
contest-invitation =
    El mismo caso para todo el mundo, con un solo intento y en privado. { $hints ->
        [off] No hay ayudas.
       *[allowed] Se permiten las ayudas, pero penalizan.
    } Pulsa <b>Jugar</b> para empezar o continuar.
contest-entered = Participantes
contest-solved = Lo resolvieron
contest-closes = Cierre
contest-footer = Gana la puntuación más baja: las jugadas, las ayudas y los errores penalizan. Los empates comparten puesto.
contest-play = Jugar
contest-refresh = Actualizar
contest-so-far = Así van las cosas. Esto aún no termina.
contest-winner = Se acabó, y gana <b>{ $name }</b>.
contest-winners = Se acabó, y <b>{ $names }</b> comparten el primer puesto.
contest-many-winners = Se acabó, y { $count } detectives comparten el primer puesto. Habrá que reforzar el podio.
contest-no-winner = Se acabó, y nadie resolvió el caso. Llegan saludos desde el escondite.
contest-no-entrants = Se acabó, y no participó nadie.
contest-final = { $title } (clasificación final)
contest-purged = Se jugó con un caso que el servidor borró después.

race-invitation = Todo el mundo recibe el mismo caso y lo juega en privado. El canal ve hasta dónde llega cada cual, y nada más.
race-who-starts =
    <b>{ $host }</b> da la salida cuando haya al menos dos participantes. { $minutes ->
        [one] Pasado un minuto, puede darla cualquiera que participe.
       *[other] Pasados { $minutes } minutos, puede darla cualquiera que participe.
    }
race-racers = Participantes: { $count } de { $most }
race-lobby-closes = Cierre de la sala
race-join = Unirme
race-start = Dar la salida
race-leave = Retirarme
race-lapsed = Esta sala se cerró antes de que empezara la carrera.
race-again = Nueva carrera
race-running = <b>Empezó la carrera.</b> Si participas, pulsa <b>Jugar</b> para recibir tu copia del caso.
race-ends = Si nadie juega, termina
race-ending-rule = Cuando alguien llega al final, la carrera termina si nadie juega durante { $waiting } minutos. Dura { $longest } minutos como máximo.
race-rematch = Revancha

challenge-button = Desafiar a alguien
challenge-from = <b>{ $name }</b> resolvió este caso y duda que puedas hacerlo igual de bien. Pulsa <b>Jugar</b>: tienes un intento, en privado.
challenge-from-loser = <b>{ $name }</b> no pudo con este caso y quiere ver si tú puedes. Pulsa <b>Jugar</b>: tienes un intento, en privado.
challenge-unsigned = Pulsa <b>Jugar</b>: tienes un intento para este caso, en privado.

## One line of the standings

standing-solved = { $mark } <b>{ $name }</b>: { $result }
standing-score = puntuación { $score }
standing-hints =
    { $count ->
        [one] { $count } ayuda
       *[other] { $count } ayudas
    }
standing-seconds = { $seconds } s
standing-minutes = { $minutes } min { $seconds } s
standing-hours = { $hours } h { $minutes } min
standing-playing = { $gauge } <b>{ $name }</b>: lleva { $moves }
standing-unfinished = { $gauge } <b>{ $name }</b>: no terminó
standing-lost = ❌ <b>{ $name }</b>: perdió el caso tras { $moves }
standing-gave-up = 🏳️ <b>{ $name }</b>: abandonó
standing-waiting = 💤 <b>{ $name }</b>: aún no ha pulsado Jugar
standing-absent = 💤 <b>{ $name }</b>: se quedó en la salida

## Around an entrant's own game

entrant-footer =
    { $kind ->
        [race] Carrera · { $title }
        [challenge] Desafío · { $title }
       *[contest] Concurso · { $title }
    }
entrant-terms-name =
    { $kind ->
        [race] La carrera
        [challenge] El desafío
       *[contest] El concurso
    }
entrant-race-terms = Gana la puntuación más baja, así que más vale maña que prisa. Pero no te duermas: cuando alguien llega al final, la carrera termina si nadie juega durante { $minutes } minutos.
entrant-terms =
    Este es tu único intento, y solo tú puedes verlo. { $hints ->
        [off] No hay ayudas.
       *[allowed] Las ayudas penalizan.
    } Tienes hasta las { $when }.
entrant-keep-quiet = Tu resultado ya está en la clasificación. Puede que haya gente jugando todavía, así que guárdate la solución.
entrant-gave-up = Consta que abandonaste. Si reabres el caso antes del cierre, tu partida vuelve a contar.
entrant-counted = Se acabó, y tu resultado está en la clasificación.
entrant-too-late = Se acabó, así que tus jugadas ya no cuentan. Puedes seguir un día más, por amor propio.
entrant-standings = Clasificación
entrant-back = Volver al caso
race-has-started = 🏁 <b>Empezó la carrera</b>, y desde ahora tus comandos se aplican a ella.
race-joined = Este canal ya tenía una sala abierta, con <b>{ $case }</b>, y te uniste a ella. Cuando empiece la carrera, pulsa <b>Jugar</b> en su mensaje o escribe `/race`.

## Refusals

race-case-and-difficulty = Un caso escrito no tiene nivel de dificultad. Indica una cosa o la otra.
race-on-a-draft = Un borrador es solo para administradores. Publícalo con `/case add` antes de la carrera, o ábrelo con `/contest open`.
race-alone-with-the-bot = Nadie más ve esta conversación. Usa `/race` en un servidor o, si tienes la aplicación en tu cuenta, en un chat con tus amistades.
race-too-many = Ya estás en { $count } carreras y desafíos. Para abrir más, espera a que termine alguno.
race-full = Esta carrera está completa: tiene { $most } participantes.
race-in-lobby = Ya estás en la sala de este canal. Si la perdiste de vista, `/race` vuelve a publicarla.
race-already-in = Ya estás en esta carrera.
race-not-in = No estás en esta carrera. Hasta que empiece, eso se arregla con <b>Unirme</b>.
race-needs-company = Para una carrera hacen falta dos. `/mystery` es lo mismo, pero sin rival.
race-host-starts = Puede que <b>{ $host }</b> esté esperando a más gente. Podrás dar tú la salida a partir de las { $when }.
race-not-started = Esta carrera aún no ha empezado.
race-under-way = Esta carrera ya empezó y no admite a nadie más. Abre otra con `/race`.
race-too-late-to-leave = La carrera ya empezó. Pulsa <b>Jugar</b> y usa `/quit`, y así nadie tendrá que esperarte.
challenge-is-yours = Este desafío es tuyo, y tu resultado es la marca que hay que batir.
challenge-just-posted = Acabas de publicar este desafío.
challenge-full = Este desafío está completo: tiene { $most } participantes.
contest-over =
    { $kind ->
        [race] Esta carrera ya terminó. Abre otra con `/race`.
        [challenge] Este desafío ya terminó. Abre una carrera con `/race`.
       *[contest] Este concurso ya cerró.
    }
contest-gone = Eso ya terminó y no se conserva. Abre una carrera nueva con `/race`.
contest-no-hints = En este concurso no hay ayudas. No te costó nada.
contest-already-open = Este servidor ya tiene un concurso abierto: <b>{ $case }</b>, hasta las { $when }. `/contest close` lo cierra, y con `/contest results` puedes volver a publicarlo.
contest-bad-hours = Un concurso dura entre { $least } y { $most } horas.
contest-no-such-case = Aquí no hay ningún caso con ese nombre. Elige una de las sugerencias, o escribe `mystery` para un misterio nuevo.
contest-none-open = Aquí no hay ningún concurso abierto. `/contest results` muestra el último.
contest-none = Este servidor no ha tenido ningún concurso en los últimos { $days } días. Abre uno con `/contest open`.

## /contest results

results-title = 📋 Resultados: { $case }
results-open =
    Abierto hasta las { $when }, { $hints ->
        [off] sin ayudas.
       *[allowed] con ayudas.
    }
results-closed =
    Cerró a las { $when }. { $hints ->
        [off] No hubo ayudas.
       *[allowed] Se permitieron las ayudas.
    } Estos resultados se borrarán a las { $kept }.
results-empty = No hay participantes.
results-more = En el archivo hay { $count } más.
results-others = Otro concurso…
results-opened-on = Abierto el { $day }
results-post = Publicar en el canal

## The spreadsheet

sheet-place = Puesto
sheet-player = Participante
sheet-user = Usuario de Discord
sheet-outcome = Resultado
sheet-score = Puntuación
sheet-moves = Jugadas
sheet-hints = Ayudas
sheet-wrong-answers = Respuestas incorrectas
sheet-started = Inicio (UTC)
sheet-finished = Fin (UTC)
sheet-seconds = Segundos empleados
sheet-solved = resuelto
sheet-lost = perdido
sheet-gave-up = abandonado
sheet-playing = en curso
sheet-unfinished = sin terminar

## The best results on a server's own case

best-button = Mejores resultados
best-title = 🏆 Mejores resultados: { $title }
best-count =
    { $count ->
        [0] Nadie lo ha resuelto todavía. Estrénalo con `/start case:{ $name }`.
        [one] Lo ha resuelto una persona. Inténtalo con `/start case:{ $name }`.
       *[other] Lo han resuelto { $count } detectives. Inténtalo con `/start case:{ $name }`.
    }
best-footer = La mejor victoria de cada persona, fuera de carreras y concursos.
best-file-button = Descargar la lista
best-file = En este archivo está el mejor resultado de cada persona en <b>{ $name }</b>.
best-no-such-case = Este servidor no tiene ningún caso propio con ese nombre, o aún es un borrador. Elige una de las sugerencias.
best-unlisted = Solo se guardan los resultados de la versión publicada de un caso, y esta no lo es.
