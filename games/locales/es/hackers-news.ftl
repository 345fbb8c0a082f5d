### Model-written. Where in the Code: what a move brought about.

## Shopping and upkeep

hackers-news-bought = Compras { $goods } por Ð{ $cost }. Llevas gastado: Ð{ $total }.
hackers-news-upgraded = Contratas internet de nivel { $level } por Ð{ $cost }. Llevas gastado: Ð{ $total }.
hackers-news-repaired = Instalas { $goods } con cinta adhesiva. El mantenimiento sube a { $maintenance }.
hackers-news-cleaned = El antivirus fulmina { hackers-count-viruses }.
hackers-news-mined = Minas Ð{ $mined }.
hackers-news-drained = La infección va royendo: −{ $damage } de mantenimiento.
hackers-news-spare-booted = Tu computadora muere. Arranca el PC de repuesto, limpio y como nuevo.

## Walking

hackers-news-walked = Das { hackers-count-steps } y minas Ð{ $mined }.
hackers-news-dropped = Tropiezas con un cable y pierdes { $goods }.
hackers-news-bumped = A falta de piezas, se te cae la computadora: −{ $damage } de mantenimiento.
hackers-news-paused = Te detienes a hacer balance. Si sigues, cuenta como el mismo trayecto.
hackers-news-entered = Pasas la tarjeta y entras en la { hackers-room-title }.

## Fights

hackers-news-fought =
    { $result ->
        [won] <b>¡Vences a { $hacker }!</b>
        [tied] <b>Empate, y los empates son para { $hacker }.</b>
       *[lost] <b>{ $hacker } te vence.</b>
    } Sacas { $roll } × { $internet } × { $vpns } = <b>{ $score }</b>; tu rival, { $their_roll } × { $room } = <b>{ $their_score }</b>.
hackers-news-bounty = Le vacías la billetera: +Ð{ $bounty }.
hackers-news-hacked = Te hackearon: −{ $damage } de mantenimiento, y Carmen avanza +{ $progress }.
hackers-news-infected = Te entró un virus. Venía con tres barras de herramientas.
hackers-news-forfeited = Te rindes. { $hacker } se lleva todas tus piezas y escribe «gg ez».
hackers-news-worn = Tu computadora se recalienta: −{ $damage } de mantenimiento.
hackers-news-fried = El combate te achicharra { hackers-count-items }.
hackers-news-room-cleared = Sala despejada. La siguiente puerta se abre con un clic.

## NPCs

hackers-news-npc-solved = ¡Correcto! Se le escapa una lagrimita.
hackers-news-npc-missed = «Casi, pero no». La respuesta era `{ $answer }`
hackers-news-gift = ¡Resulta ser buena gente! Te regala { hackers-count-items }.
hackers-news-no-room-for-gift = ¡Resulta ser buena gente! Pero no te cabe ni una pieza más.
hackers-news-ignored = «¿Ya probaste a apagar y volver a encender?». Eso es todo.
hackers-news-pickpocketed = ¡Resulta ser mala gente! Sale corriendo con { hackers-count-items }.
hackers-news-nothing-to-steal = ¡Resulta ser mala gente! No encuentra ninguna pieza que robarte y se va mirando al suelo.

## StackOverflow

hackers-news-overflow-solved = ¡Correcto! Respuesta aceptada.
hackers-news-overflow-missed = Voto negativo. La respuesta era `{ $answer }`
hackers-news-threw =
    { $theirs ->
        [rock] { hackers-hand } contra la piedra del moderador.
        [paper] { hackers-hand } contra el papel del moderador.
       *[scissors] { hackers-hand } contra la tijera del moderador.
    } { $result ->
        [won] ¡Ganas!
        [tied] Empate: tu jugada se cierra como duplicada. Repite gratis.
       *[lost] Pierdes, y te mandan a leer las preguntas frecuentes.
    }
hackers-news-calmed =
    { $relief ->
        [0] Más calma ya no te cabe.
       *[other] Qué bien sientan los votos positivos: −{ $relief } de frustración.
    }

## Misfortunes

hackers-news-parts-robbed = <b>¡OH, NO!</b> ¡Los infames hackers de Carmen te asaltaron! ¡No te queda ni una pieza!
hackers-news-antivirus-robbed = <b>¡OH, NO!</b> ¡Los infames hackers de Carmen te asaltaron! ¡No te queda ni un antivirus!
hackers-news-damaged = <b>¡OH, NO!</b> ¡Tu computadora sufrió daños! El mantenimiento baja a { $maintenance }.
hackers-news-frustrated = <b>¡OH, NO!</b> «¡¿Por qué no funciona mi código?!». Tu frustración aumenta. (+{ $frustration })
