### Model-written. Where in the Code: the terminal's prompts and menus. What is typed stays English.

hackers-type-help = Escribe help cuando quieras.
hackers-welcome-back = Hola de nuevo, { $name }.
hackers-farewell = Sesión cerrada. Si empezaste la partida con --save FILE, te espera en ese archivo.
hackers-commands =
    `w a s d` para ir arriba, a la izquierda, abajo y a la derecha. Escribe varias para dar más pasos, como en ddds.
    `cpu 3` compra o elige tres de una vez, en Best Buy o al reparar.
    `map` vuelve a mostrar la sala: { hackers-map-player } eres tú, { hackers-map-shop } es Best Buy y { hackers-map-npc } es un NPC.
    `status` muestra todas tus cifras.
    `quit` abandona la partida.
    `exit` sale sin abandonarla.

## The room

hackers-map-player = x
hackers-map-shop = B
hackers-map-npc = N
hackers-signal = Señal
hackers-figures = mantenimiento { $maintenance }, frustración { $frustration }, Carmen { $carmen }, virus { $viruses }, piezas { $parts }, Ð{ $dogecoin }
hackers-direction-key = { $key } ({ hackers-direction })
hackers-directions = Escribe { $keys }. Con varias letras das varios pasos.

## Prompts

hackers-ask-line = Escribe un número de línea, del 1 al { $last }:
hackers-ask-letter = Escribe una letra, de la A a la { $last }:
hackers-ask-quantity =
    { $item ->
        [cpu] ¿Cuántas CPU (0 si ninguna)?
        [gpu] ¿Cuántas GPU (0 si ninguna)?
        [psu] ¿Cuántas fuentes de alimentación (0 si ninguna)?
        [case] ¿Cuántas carcasas (0 si ninguna)?
        [card] ¿Cuántas tarjetas de red (0 si ninguna)?
        [keyboard] ¿Cuántos teclados (0 si ninguno)?
        [computer] ¿Cuántos PC de repuesto (0 si ninguno)?
        [antivirus] ¿Cuántos USB antivirus (0 si ninguno)?
       *[vpn] ¿Cuántas VPN (0 si ninguna)?
    }
hackers-ask-walk-or-choose = Camina (w/a/s/d) o elige:
hackers-ask-part = Elige la pieza que quieres usar:
hackers-ask-choose = Elige:
hackers-not-a-quantity = Escribe un número entero, o 0 para volver.
hackers-not-a-choice = Escribe { $numbers }, o bien help.
hackers-not-a-choice-or-route = { hackers-not-a-choice } Para caminar, escribe w, a, s o d, o varias, como en ddds.

## Menus

hackers-menu-attack = Atacar
hackers-menu-forfeit = Rendirte y perder todas tus piezas
hackers-menu-fight-again = Volver a enfrentarte al hacker ({ $percent }%)
hackers-menu-speak = Hablar con el NPC
hackers-menu-repair = Reparar tu computadora
hackers-menu-antivirus = Usar el antivirus
hackers-menu-travel = Recorrer la sala de servidores
hackers-menu-browse = Navegar por StackOverflow
hackers-menu-status = Ver tu estado
hackers-menu-shop = Comprar en Best Buy
hackers-menu-next-room = Pasar a la siguiente sala de servidores
hackers-menu-funds = Tienes Ð{ $dogecoin }.
hackers-menu-held = tienes { $held } de { $most }
hackers-menu-internet = Proveedor de internet
hackers-menu-internet-held = tienes el nivel { $level }
hackers-menu-leave = Salir
hackers-menu-keep-level = Seguir con el nivel { $level }
hackers-menu-buy-level = Nivel { $level } por Ð{ $cost }
hackers-menu-inventory = INVENTARIO (usa hasta { hackers-count-parts }; cada una da { $repair } de mantenimiento):
hackers-menu-repair-with = Reparar hasta { $maintenance } con { $goods }
