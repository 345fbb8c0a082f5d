### Model-written. Where in the Code: the screens, buttons, menus and forms in Discord.

## Starting and stopping

hackers-button-keep-name = Jugar como { $name }
hackers-button-type-name = Escribir un nombre
hackers-name-form-title = ¿Quién anda ahí?
hackers-name-form-label = Tu nombre
hackers-name-form-example = xX_ctrl_zeta_Xx
hackers-button-help = Ayuda
hackers-confirm-quit-title = ¿Abandonar esta partida?
hackers-confirm-quit = Abandonar cuenta como derrota. Si solo quieres descansar, vete sin más: la partida te espera.
hackers-button-keep-playing = Seguir jugando
hackers-button-confirm-quit = Sí, abandonar
hackers-button-play-again = Jugar otra vez

## The meters and the kit

hackers-meter-maintenance = 🔧 Mantenimiento
hackers-meter-frustration = 😤 Frustración
hackers-meter-carmen = 💃 Carmen
hackers-kit = 🎒 Mochila
hackers-kit-money = <b>Ð{ $dogecoin }</b>
hackers-kit-internet = internet { $level }
hackers-kit-viruses = 🦠 <b>{ hackers-count-viruses }</b>

## The room

hackers-legend-signal = 😎 eres tú, 🏪 es Best Buy y 🧙 es un NPC. Cada 🟨 está a la misma distancia que el hacker más cercano: busca ahí.
hackers-legend-search = 😎 eres tú, 🏪 es Best Buy y 🧙 es un NPC. Los hackers están escondidos.
hackers-still-here = { $hacker } sigue aquí, regodeándose.
hackers-button-next-room = Siguiente sala
hackers-button-attack-again = Otro ataque ({ $percent }%)
hackers-button-antivirus = Usar antivirus
hackers-button-shop = Comprar
hackers-button-pick-parts = Elegir piezas
hackers-routes = Dar varios pasos…
hackers-route-to-shop = Hasta Best Buy: { hackers-count-steps }
hackers-route-to-hacker = Hasta { $hacker }: { hackers-count-steps }
hackers-route-to-npc = Hasta un NPC: { hackers-count-steps }
hackers-route-straight = { hackers-count-steps } { hackers-direction }
hackers-route-leg = { $steps } { hackers-direction }

## Fights and puzzles

hackers-fight-title = ¡Hacker a la vista!
hackers-button-attack = Atacar ({ $percent }%)
hackers-button-forfeit = Entregar las piezas
hackers-button-type-line = Indicar la línea
hackers-line-form-label = El número de la línea que falla
hackers-npc-reward = Si aciertas, ganas una pieza.
hackers-overflow-reward = Si aciertas, baja tu frustración.

## The shop

hackers-shop-title = Best Buy, { hackers-room }
hackers-shop-odds = Tu probabilidad de ganar un combate aquí: <b>{ $percent }%</b>
# The last two headings have room for five and four letters.
hackers-column-item = Artículo
hackers-column-price = Valor
hackers-column-owned = Uds.
hackers-row-internet = Internet de nivel { $level }
hackers-buy-internet = Internet { $level } · Ð{ $cost }
hackers-buy-item =
    { $item ->
        [computer] PC de repuesto · Ð{ $cost }
        [antivirus] Antivirus · Ð{ $cost }
       *[other] { hackers-item } · Ð{ $cost }
    }
hackers-buy-most-parts = Lote de { hackers-count-parts } · Ð{ $cost }
hackers-buy-one-of-each = Una pieza de cada · Ð{ $cost }
hackers-shop-menu = Piezas sueltas, internet más lento…
hackers-internet-odds = Aquí ganarías el { $percent }% de los combates
hackers-part-use = Repara { $repair } de mantenimiento
hackers-gpu-use = Repara { $repair } de mantenimiento y mina Ð{ $mined } por paso
hackers-button-leave-shop = Salir de la tienda

## Repairs

hackers-repair-title = Mesa de trabajo
hackers-repair-terms = Elige hasta { hackers-count-parts }. Cada una suma { $repair } de mantenimiento, sea lo que sea. No preguntes cómo.
hackers-repair-none-picked = La mesa está vacía.
hackers-repair-picked = Sobre la mesa: { $goods }.
hackers-button-pick-part = { hackers-item } ({ $left })
hackers-button-repair = Reparar hasta { $maintenance } ({ hackers-count-parts })
