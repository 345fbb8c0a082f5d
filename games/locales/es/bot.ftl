### Model-written. What the bot says around any game.

notice-stale = <i>La partida ya había avanzado. Así está ahora.</i>

refusal-not-in-a-server = Eso funciona en un servidor, no por mensaje directo.
refusal-needs-the-bot = Para eso el bot tiene que ser miembro de este servidor, y aquí solo viene de acompañante. Alguien con el permiso «Gestionar servidor» puede añadirlo desde el perfil del bot. Tus propios casos, el caso del día y las carreras funcionan igual.
refusal-not-a-manager = Para eso hace falta el permiso «Gestionar servidor».
refusal-unknown-command = Esta versión del bot no tiene ese comando.
refusal-unknown-control = Ese control ya no funciona. `/help` te dice cómo volver a tu partida.
refusal-not-your-game = Esa partida es de otra persona. Abre la tuya con `/{ $command }`.
refusal-no-game = Esa partida ya no está guardada. `/help` te dice cómo empezar otra.
refusal-flooding = Un poco más despacio: eso no contó. Vuelve a intentarlo en un momento.

failure-busy = El bot está ocupado, así que eso no contó. Vuelve a intentarlo en un momento.
failure-store = Ahora mismo no hay acceso a las partidas guardadas, así que puede que eso no haya contado. Tu progreso anterior está a salvo. Vuelve a mirar tu partida en un momento para ver cómo quedó.
failure-internal = Algo falló de nuestro lado. Tu progreso anterior está a salvo. Vuelve a mirar tu partida en un momento para ver cómo quedó.
failure-damaged = Lo sentimos: esa partida guardada está dañada y quedó apartada para que la revise quien aloja el bot. Tus demás partidas y tus récords siguen intactos, y puedes empezar de nuevo.
failure-still-working = Esto tarda más de lo normal, y el bot sigue en ello. Vuelve a mirar en un minuto para ver en qué quedó.
failure-map = Ahora mismo no se pudo dibujar el mapa.
failure-public-excuse = Eso no salió según el plan.

## A reply that is longer than one message

page-previous = Página anterior
page-next = Página siguiente
page-number = Página { $page } de { $pages }
page-number-and-footer = Página { $page } de { $pages } · { $footer }

link-button = Leer más en { $site }
link-grant-permissions = Dar permiso al bot

## /forget-me

forget-question = ¿Borrar todos tus datos?
forget-what-is-stored = Con tu ID de Discord, el bot guarda tus partidas, tus resultados, tu rango y tu racha; tus puestos en brigadas, carreras, concursos y temporadas pasadas; tu recordatorio, tu idioma, tu nombre visible en cada servidor donde has jugado y el último día que jugaste allí. `/my-data` te lo entrega todo en un archivo.
forget-warning = Si lo borras, sales de todas las clasificaciones. No se puede deshacer.
forget-yes = Borrarlo todo
forget-no = Conservarlo
forget-cancelled = No se borró nada.
forget-done-title = Aquí nadie te conoce
forget-done = Se borró todo lo que había guardado sobre ti. Ni Carmen ha desaparecido nunca tan bien.
