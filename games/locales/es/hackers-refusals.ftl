### Model-written. Where in the Code: why a move was refused, and what would work.

hackers-refused-game-over = Esta partida terminó. Empieza otra para seguir jugando.
hackers-refused-name-first = Primero di tu nombre.
hackers-refused-fight-first = Un hacker te corta el paso. Ataca o ríndete.
hackers-refused-puzzle-first = Primero responde al reto. Aunque sea al azar.
hackers-refused-bad-name = El nombre debe tener de 1 a { $most } caracteres.
hackers-refused-already-named = Ya tienes un nombre, y una fama a juego.

## Shopping

hackers-refused-no-shop = Best Buy no entrega a domicilio. Camina hasta allí.
hackers-refused-nothing-ordered = Elige al menos una cosa para comprar.
hackers-refused-no-space =
    { $space ->
        [0] Puedes llevar { hackers-count-items } como máximo, así que no te cabe más.
       *[other] Puedes llevar { hackers-count-items } como máximo, así que elige { $space } o menos.
    }
hackers-refused-too-dear = No te alcanza: eso cuesta Ð{ $cost } y tienes Ð{ $dogecoin }. Lleva menos, o algo más barato.
hackers-refused-best-internet = Tienes internet de nivel { $level }, el mejor que hay.
hackers-refused-no-upgrade = Tienes internet de nivel { $level }. Elige uno más alto, hasta el { $best }.

## Walking

hackers-refused-wall =
    { $step ->
        [1] No puedes ir { hackers-direction }: eso es una pared. Prueba por otro lado.
       *[other] El paso { $step } de esa ruta va { hackers-direction } y da contra una pared, así que no te mueves. Prueba una más corta.
    }
hackers-refused-route-length = Una ruta tiene de 1 a { $most } pasos.
hackers-refused-hackers-remain =
    { $left ->
        [one] La puerta no se abre hasta que venzas a { $left } hacker más en esta sala.
       *[other] La puerta no se abre hasta que venzas a { $left } hackers más en esta sala.
    }

## Hackers, NPCs and puzzles

hackers-refused-no-hacker = Aquí no hay ningún hacker. Date una vuelta para encontrarlo.
hackers-refused-no-npc = Aquí no hay con quién hablar. Primero camina hasta un NPC.
hackers-refused-no-puzzle = No tienes ningún reto abierto. En StackOverflow sobran.
hackers-refused-not-a-line = Responde con un número de línea, del 1 al { $last }.
hackers-refused-not-a-letter = Responde con una letra, de la A a la { $last }.

## Repairs and antivirus

hackers-refused-infected = Una computadora infectada no se puede reparar. Usa antes el antivirus.
hackers-refused-nothing-to-repair = Tu computadora está perfecta. Si funciona, no la toques.
hackers-refused-no-parts = No tienes piezas para reparar. Las venden en Best Buy.
hackers-refused-repair-size = Una reparación lleva de 1 a { $most } piezas.
hackers-refused-too-few = Tienes { hackers-count-items }. Usa menos, o elige otra pieza.
hackers-refused-no-virus = Tu computadora no tiene virus, así que guárdate el USB.
hackers-refused-no-antivirus = No tienes ningún USB antivirus. Los venden en Best Buy.
