### Model-written. Scenes, lists and the notebook.
###
### Nothing agrees in gender with the player, $quarry, $place or $name. A person or a clue gains an
### article only after a preposition, so its name follows one or stands as a label.
### A hint is "ayuda", since "pista" is a clue.

case-default-title = ¿Dónde está { $quarry }?

## The scene

case-default-introduction =
    { $villain ->
        [carmen] Carmen se dio a la fuga. Habla con la gente, investiga las pistas, sigue el rastro y atrápala.
       *[other] { $quarry } se dio a la fuga. Habla con la gente, investiga las pistas, sigue el rastro y haz la captura.
    }
case-opening-suspects = { $quarry } viaja de incógnito. Reúne pruebas, mira con quién encajan y pide una orden de arresto con `/warrant` antes de la captura.
case-opening-deadline =
    { $count ->
        [one] Tienes <b>{ $count } jugada</b>.
       *[other] Tienes <b>{ $count } jugadas</b>, contando la captura.
    }
case-opening-place = Estás en <b>{ $place }</b>. { $description }
case-last-move = <i>Última jugada: </i><b>{ $title }</b>
case-reread = <i>Ya lo tenías en la libreta, así que no gastas jugada.</i>
case-withheld = <i>Esto se lo contaron a alguien de tu brigada. Pregúntale qué oyó.</i>
case-silent-person = <i>Ni una palabra.</i>
case-silent-clue = <i>No hay nada que ver.</i>
case-rewound-title = ⏪ De vuelta en { $place }
case-rewound =
    { $count ->
        [one] Te cobras un favor y vuelves a donde estabas, con tus notas intactas. La broma te cuesta { $count } jugada.
       *[other] Te cobras un favor y vuelves a donde estabas, con tus notas intactas. La broma te cuesta { $count } jugadas.
    }
case-missed-title = 🚨 { $quarry } no está en { $place }
case-missed =
    { $count ->
        [1] Cierras la trampa y atrapas un buen puñado de aire. Otra falsa alarma y te quitan el caso.
       *[other] Cierras la trampa y atrapas un buen puñado de aire. La policía local se lo toma bien. Por esta vez.
    }
case-stranded = <b>Callejón sin salida.</b> Desde aquí, ningún rastro lleva hasta { $quarry }.
case-stranded-suspects = <b>Callejón sin salida.</b> Desde aquí ya no puedes desenmascarar y además alcanzar a { $quarry }.
case-stranded-rewind =
    { $count ->
        [one] Puedes retroceder hasta <b>{ $place }</b> por { $count } jugada.
       *[other] Puedes retroceder hasta <b>{ $place }</b> por { $count } jugadas.
    }
case-deadline-near =
    { $count ->
        [1] ⏳ <b>Esta es tu última jugada.</b>
       *[other] ⏳ <b>Solo quedan { $count } jugadas.</b>
    }

## What a move has brought to light

case-new-destination = 🔓 Nuevo destino: <b>{ $place }</b>
case-new-person = 👤 Nuevo contacto: <b>{ $name }</b>
case-new-person-here = 👤 Nuevo contacto: <b>{ $name }</b>, aquí
case-new-person-in = 👤 Nuevo contacto: <b>{ $name }</b>, en { $place }
case-new-clue = 🧩 Nueva pista: <b>{ $name }</b>
case-new-clue-here = 🧩 Nueva pista: <b>{ $name }</b>, aquí
case-new-clue-in = 🧩 Nueva pista: <b>{ $name }</b>, en { $place }
case-more-person-here = 🔔 Tiene más que contar: <b>{ $name }</b>
case-more-person-in = 🔔 Tiene más que contar: <b>{ $name }</b>, en { $place }
case-more-clue-here = 🔔 Merece otro vistazo: <b>{ $name }</b>
case-more-clue-in = 🔔 Merece otro vistazo: <b>{ $name }</b>, en { $place }

## Labels and figures

case-people-here = Quién hay aquí
case-clues-here = Pistas a la vista
case-destinations = Destinos
case-location = Lugar
case-moves = Jugadas
case-moves-of-deadline =
    { $left ->
        [one] { $moves } de { $deadline } (queda { $left })
       *[other] { $moves } de { $deadline } (quedan { $left })
    }
case-catches-left = Intentos restantes
case-hints-taken = Ayudas usadas
case-picture = Imagen: { $address }
case-link = Enlace: { $address }
case-noted = { $name } ({ $note })
case-note-riddle = acertijo
case-note-more-person = más que contar
case-note-more-clue = más que ver
case-entry = <b>{ $name }</b>: { $text }

## Lists

case-people-title = 💬 Gente en { $place }
case-clues-title = 🔎 Pistas en { $place }
case-person-unread = <i>Aún sin interrogar</i>
case-clue-unread = <i>Aún sin investigar</i>
case-no-people = Aquí nadie se ofrece a hablar. Si oíste algún nombre, puedes preguntar por él de todos modos.
case-no-clues = Aquí nada te llama la atención. Si oíste algún nombre, puedes preguntar por él de todos modos.
case-locations-title = ✈️ Lugares abiertos
case-way-here = estás aquí
case-way-none = sin ruta abierta desde aquí
case-way-via = pasando por { $place }
case-way-direct = directo
case-map-title = 🗺️ Tu mapa

## The notebook

case-notebook-title = 📓 Libreta
case-notebook-brief = <b>El encargo</b>
case-notebook-waiting = Cabos sueltos
case-notebook-unvisited = Sin visitar
case-notebook-missed =
    { $villain ->
        [carmen] Ella no estaba en
       *[other] { $quarry } no estaba en
    }

## The catch

case-catch-title = 🚨 ¿Atrapar a { $quarry } en { $place }?
case-catch-last =
    { $villain ->
        [carmen] Es tu último intento de captura. Si ella no está aquí, pierdes el caso.
       *[other] Es tu último intento de captura. Si { $quarry } no está aquí, pierdes el caso.
    }
case-catch-stakes =
    { $villain ->
        [carmen] { $count ->
            [one] Si ella no está aquí, te quedará { $count } intento.
           *[other] Si ella no está aquí, te quedarán { $count } intentos.
        }
       *[other] { $count ->
            [one] Si { $quarry } no está aquí, te quedará { $count } intento.
           *[other] Si { $quarry } no está aquí, te quedarán { $count } intentos.
        }
    }
case-catch-warrant = Tu orden de arresto es contra <b>{ $name }</b>. Si { $quarry } está aquí con otro disfraz, pierdes el caso.

## Buttons and menus

case-menu-talk = Hablar con…
case-menu-investigate = Investigar…
case-menu-leads = Hablar o investigar…
case-menu-travel = Viajar a…
case-detail-reread = Releer, gratis
case-detail-riddle = Repetir el acertijo, gratis
case-detail-more-person = Tiene más que contar
case-detail-more-clue = Merece otro vistazo
case-detail-via = Pasando por { $place }
case-detail-direct = Directo
case-button-ask = Buscar por nombre
case-button-notebook = Libreta
case-button-map = Mapa
case-button-hint = Pedir ayuda
case-button-buy-hint = Ayuda (+{ $cost })
case-button-rewind = Retroceder (+{ $cost })
case-button-catch = Atrapar
case-button-confirm-catch =
    { $villain ->
        [carmen] Sí, atraparla
       *[other] Sí, hacer la captura
    }
case-button-not-yet = Todavía no
case-button-back = Volver a la escena
case-form-name-title = Buscar por nombre
case-form-name-label = ¿Qué o a quién buscas?
case-form-name-placeholder = Una persona, una pista o un lugar que te hayan mencionado
