### Model-written. A server's own cases.

draft-name = { $name } (borrador)
upload-unknown = Este servidor no tiene ningún caso con ese nombre. `/case list` muestra los que tiene.
upload-changed = Desde entonces, ese caso cambió o fue retirado. `/case list` muestra los de este servidor.

## /case new and /case get

starter-title = 📝 Escribe un caso
starter-steps =
    El archivo adjunto es un caso pequeño y completo, con un comentario (en inglés) en cada parte.

    1. Ábrelo con cualquier editor de texto y pon tus propias palabras.
    2. Guárdalo con el nombre que quieras darle al caso.
    3. Envíalo con `/case add`. El bot señala lo que esté mal y comprueba que se puede ganar.

    Añádelo con `draft:True` para probarlo antes que nadie.
get-title = 📄 { $name }
get-as-written = Aquí tienes el archivo tal como se añadió. Modifícalo y vuelve a enviarlo con `/case add`.
get-tidied = Aquí tienes el caso, con el formato del bot y sin sus comentarios. Modifícalo y vuelve a enviarlo con `/case add`.

## /case add

upload-no-file = Adjunta el archivo del caso.
upload-bad-name = Un caso se llama como su archivo, así que ese nombre debe tener de 1 a { $most } letras o cifras.
upload-name-taken = El bot ya tiene un caso llamado { $name }. Cambia el nombre del archivo.
upload-too-large = El archivo de un caso puede ocupar { $mebibytes } MiB como máximo.
upload-foreign-host = Ese archivo no está alojado en Discord, así que no se descargó.
upload-not-fetched = No se pudo descargar el archivo de Discord. Vuelve a adjuntarlo, por favor.
upload-over-quota = El caso está bien, pero un servidor puede guardar { $cases } casos y { $mebibytes } MiB, contando las versiones antiguas con partidas sin terminar, y { $in_all } MiB si se suman las de partidas terminadas. `/case list` los muestra, y `/case remove` libera espacio.
upload-rejected-title = ❌ No se añadió «{ $name }»
upload-rejected = Corrige lo que se indica aquí y vuelve a añadirlo.
upload-report-attached = El informe completo va adjunto.
upload-added-title = ✅ Se añadió «{ $name }»
upload-replaced-title = ✅ Se reemplazó «{ $name }»
upload-playable = Cualquiera en este servidor puede jugarlo con `/start case:{ $name }`.
upload-drafted-title = ✅ Se guardó «{ $name }» como borrador
upload-draft-playable = Solo los administradores pueden abrirlo, con `/start case:{ $name }`. Para publicarlo, vuelve a añadirlo sin `draft`.
upload-draft-kept = Su borrador es distinto, así que también se conserva. Puedes quitarlo con `/case remove case:{ $name }`.
upload-games-updated =
    { $games ->
        [one] Solo cambiaron los textos, así que la partida en curso ya tiene los nuevos.
       *[other] Solo cambiaron los textos, así que las { $games } partidas en curso ya tienen los nuevos.
    }
upload-games-keep-version =
    { $games ->
        [one] Una partida en curso conserva la versión con la que empezó, que tiene otras reglas.
       *[other] { $games } partidas en curso conservan las versiones con las que empezaron, que tienen otras reglas.
    }
upload-encoding = El archivo no está en UTF-8, así que se leyó como { $encoding }. Si «{ $word }» se ve mal, guárdalo como UTF-8 y vuelve a añadirlo.
upload-par = Par
upload-par-undecided = sin determinar
upload-locations = Lugares
upload-leads = Personas y pistas

solution-button = Ver la solución
solution-title = 🔑 Cómo se gana «{ $name }»
solution-shortest =
    { $moves ->
        [one] Sin adivinar nada, la victoria más corta lleva { $moves } jugada.
       *[other] Sin adivinar nada, la victoria más corta lleva { $moves } jugadas.
    }
solution-not-proven =
    { $moves ->
        [one] Sin adivinar nada, esta victoria lleva { $moves } jugada. Puede que haya otra más corta.
       *[other] Sin adivinar nada, esta victoria lleva { $moves } jugadas. Puede que haya otra más corta.
    }
solution-undecided = Este caso está demasiado enredado para que el bot encuentre cómo ganarlo.
solution-step = { $number }. `{ $command }`

## /case remove

purge-question = ¿Borrar «{ $name }» y sus partidas?
purge-warning =
    { $games ->
        [0] Se borrarán todas sus versiones. Nadie tiene una partida de este caso.
        [one] Se borrarán todas sus versiones y { $games } partida (sin terminar: { $unfinished }).
       *[other] Se borrarán todas sus versiones y { $games } partidas (sin terminar: { $unfinished }).
    } También desaparecerán sus concursos, con sus resultados. No se puede deshacer.
purge-yes = Borrarlo
purge-no = Conservarlo
purge-cancelled = No se borró nada.
upload-removed-title = 🗑️ Se quitó «{ $name }»
upload-removed = Se borraron sus mejores resultados. Sus partidas aún pueden terminarse, y hasta entonces cuenta para la cuota. Si lo quitas con `purge`, se borran también.
upload-draft-removed = La versión publicada, si la hay, no cambia.
upload-purged =
    { $games ->
        [one] Se borraron todas las versiones, junto con { $games } partida.
       *[other] Se borraron todas las versiones, junto con { $games } partidas.
    }

## /case list

uploads-title = 📁 Los casos de este servidor
uploads-none = Ninguno todavía. Alguien con el permiso «Gestionar servidor» puede escribir uno con `/case new` y `/case add`.
uploads-titled = <b>{ $name }</b>: { $title }
uploads-old-version = { $case }<i> (versión antigua, aún en uso en una partida)</i>
uploads-finished-version = { $case }<i> (versión antigua, solo de partidas terminadas; no cuenta para la cuota)</i>
uploads-draft = { $case }<i> (borrador)</i>
uploads-count-name = Casos
uploads-count = { $count } de { $most }
uploads-size-name = Tamaño
uploads-size = { $kibibytes } KiB de { $mebibytes } MiB
