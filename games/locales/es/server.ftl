### Model-written. A manager's tools, the host's blocks, and /my-data.

command-server = Configura el bot para este servidor
help-server = el parte diario, las temporadas y otras herramientas de administración

## /server daily

command-server-daily = Publica cada día en un canal los resultados de ayer y el caso de hoy
command-server-daily-channel = Dónde publicar. Omítelo para desactivar el parte diario
command-server-daily-hour = De 0 a 23, en UTC. Por defecto es 0, cuando se abre el caso nuevo
daily-post-on = El parte diario se publica en { $channel } todos los días a las { $hour }. El próximo sale a las { $next }.
daily-post-greeted = El bot puede publicar allí, y acaba de saludar.
daily-post-untried = Discord aún no ha dicho si el bot puede publicar allí. Si no puede, el parte diario se desactivará al primer intento, y `/server status` dirá por qué.
daily-post-off = El parte diario está desactivado. Para activarlo o cambiarle la hora, indica un canal en `/server daily`.
daily-post-no-permission = El bot no puede publicar en { $channel }. Allí necesita los permisos «Ver canal», «Enviar mensajes» e «Insertar enlaces». El enlace de abajo se los concede; si el canal tiene permisos propios, también debe permitirlos.
daily-post-channel-closed = El bot no puede publicar en { $channel }, que está bloqueado o no admite mensajes.
daily-post-channel-gone = El bot no puede publicar en { $channel }, porque ese canal ya no existe en Discord.
daily-post-stays = El parte diario sigue en { $channel }.
daily-post-stays-off = El parte diario queda desactivado hasta que vuelvas a usar este comando.

## /server private

command-server-private = Haz que cada persona vea sus partidas en privado, salvo que pida lo contrario
command-server-private-on = True para jugar en privado, False para jugar a la vista de todo el mundo
private-play-on = Ahora en este servidor se juega en privado por defecto: solo cada persona ve sus partidas. Cualquiera puede mostrar un caso con `/start private:False`. Las brigadas, las clasificaciones y los resultados compartidos siguen siendo públicos.
private-play-off = Ahora en este servidor se juega a la vista de todo el mundo, salvo que alguien pida `private`.

## /server remove

command-server-remove = Quita el nombre y las marcas de un miembro de las clasificaciones de este servidor
command-server-remove-member = Si se fue o lo expulsaron, pega su ID de usuario
remove-whom = Indica a qué miembro quieres quitar.
remove-not-listed = Esa persona no está en las clasificaciones de este servidor, así que no cambió nada.
remove-done = <b>{ $name }</b> ya no figura en las clasificaciones, las temporadas pasadas, los concursos ni el parte diario de este servidor. Sus partidas y su rango siguen intactos. Si vuelve a jugar aquí, solo contará lo que gane desde ahora.

## /server season

command-server-season = Cierra la temporada de las clasificaciones y empieza otra. Antes se te pide confirmación
season-question = ¿Cerrar la temporada { $season }?
season-warning = En este servidor, estas clasificaciones vuelven a cero: { $boards }. Sus tres primeros puestos se anuncian aquí y se conservan en `/leaderboard`. Nadie pierde su rango, su racha ni sus récords. No se puede deshacer.
season-yes = Iniciar temporada { $season }
season-no = Todavía no
season-kept = La temporada continúa.
season-ended-already = La temporada { $season } ya estaba cerrada.
season-begun = 🏁 Empieza la temporada { $season }
season-begun-text = Las clasificaciones están vacías, y todo el mundo empata en el primer puesto.
season-board = <b>Temporada { $season }: { $title }</b>
season-running = La temporada { $season } empezó el { $day }. En las clasificaciones que no son diarias solo cuenta lo ganado desde entonces.
seasons-choice = Temporadas pasadas
seasons-title = 🏆 Temporadas pasadas
seasons-none = Aquí todavía nadie ha ganado una temporada.
seasons-last-winners = Quién ganó la temporada pasada

## /server status

command-server-status = Consulta cuánto se juega en este servidor y cómo está configurado
status-title = 📋 Este servidor
status-play-name = Actividad
status-period =
    { $days ->
        [one] Hoy
       *[other] Últimos { $days } días
    }: { $players ->
        [one] 1 persona
       *[other] { $players } personas
    }, { $games ->
        [one] 1 partida empezada
       *[other] { $games } partidas empezadas
    }
status-ever =
    { $players ->
        [one] En total: 1 persona
       *[other] En total: { $players } personas
    }
status-daily-name = El caso del día
status-daily =
    Terminados hoy: { $played }. Resueltos: { $won }. { $days ->
        [0] El servidor no lleva ninguna racha.
        [one] El servidor lleva una racha de 1 día.
       *[other] El servidor lleva una racha de { $days } días.
    }
status-post-name = Parte diario
status-post-off = Desactivado. Actívalo con `/server daily`.
status-post-refused = Desactivado, porque Discord lo rechazó. { $reason } Vuelve a activarlo con `/server daily`.
status-season-name = Temporada
status-first-season = La primera. `/server season` empieza otra.
status-season = Temporada { $season }, desde el { $day }.
status-privacy-name = Partidas individuales
status-private = Privadas por defecto.
status-public = A la vista de todo el mundo. Se cambia con `/server private`.
status-footer = El día cambia a medianoche UTC.

## The host's blocks

refusal-blocked-player = Quien aloja este bot te bloqueó el acceso al juego. `/my-data` y `/forget-me` siguen funcionando.
refusal-blocked-server = Quien aloja este bot lo bloqueó en este servidor. Tus partidas están a salvo, y puedes jugarlas por mensaje directo.

## /my-data

command-my-data = Descarga en un archivo todo lo que el bot guarda sobre ti
help-my-data = todo lo que se guarda sobre ti, en un archivo
my-data-title = 🗂️ Tu expediente
my-data-text = Esto es todo lo que el bot guarda con tu ID de Discord. `/forget-me` lo borra.
my-data-nothing = El bot no guarda nada con tu ID de Discord, así que el expediente es de lectura rápida.
my-data-about = Cada lista contiene tus filas de una de las tablas del bot. Los instantes van en milisegundos y las fechas en días, contados desde 1970 en UTC. Un null sustituye a lo que no trata de ti y arruinaría una partida, como sus dados o la ruta de un misterio.
