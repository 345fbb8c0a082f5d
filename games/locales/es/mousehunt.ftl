### Model-written. Mousehunt: the story and the names that Discord and the terminal share.
###
### The hunter is "cazarratones", which serves for any gender. Every trap's name begins with "Trampa",
### a cheese is masculine, and a mouse's name follows "ratón" in the singular.

mousehunt-title = Cazarratones
mousehunt-board-rule = Gana quien suma más puntos en los primeros 20 toques de cuerno del día (UTC).

## Figures

# The gap is a no-break space.
mousehunt-points =
    { $count ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
mousehunt-gold = { $gold } de oro
mousehunt-loot = { mousehunt-gold }, { mousehunt-points }
mousehunt-kinds =
    { $kinds ->
        [one] { $caught } de { $kinds } especie de ratón
       *[other] { $caught } de { $kinds } especies de ratón
    }

## Traps

mousehunt-trap =
    { $trap ->
        [steel] Trampa de Acero Reforzado
        [hot-tub] Trampa de Hidromasaje
       *[cardboard] Trampa de Cartón y Gancho
    }
mousehunt-enchanted-trap = { mousehunt-trap } (encantada)
mousehunt-enchantment = Tu { $trap } tiene un encantamiento de un solo uso: { $gains }.
mousehunt-gain-points = +{ $points } puntos con el próximo ratón { $mouse }
mousehunt-gain-gold = +{ $gold } de oro con el próximo ratón { $mouse }
mousehunt-gain-odds = +0,{ $decimals } de atracción para el ratón { $mouse }

## Training

mousehunt-larry-says = <b>Larry: </b>{ $words }
mousehunt-ask-name = ¿Y a ti cómo te llaman, cazarratones?
mousehunt-name-rule = Un nombre tiene de 1 a 9 caracteres, empieza por una letra y no lleva espacios.
mousehunt-name-replaced = { mousehunt-name-rule } Pues te llamaré { $name }.
mousehunt-welcome = ¡El Reino te da la bienvenida, { $name }!
mousehunt-training-offer = Nadie nace sabiendo, así que ¡a entrenar!
mousehunt-larry-introduction = Soy Larry, tu instructor de caza, para servirte.
mousehunt-to-the-meadow = ¡Andando a la Pradera, que allí se aprende!
mousehunt-travelling = De camino a la Pradera...
mousehunt-this-is-camp = Este es tu campamento. Aquí pondrás tu trampa para ratones.
mousehunt-first-trap = A ver esa primera trampa...
mousehunt-larry-holds =
    Larry trae en las manos...
    Izquierda: { $left }
    Derecha: { $right }
mousehunt-good-choice = Buen ojo tienes.
mousehunt-trap-set = ¡Tu «{ $trap }» ya está puesta!
mousehunt-needs-cheese = Sin queso no hay ratón que venga.
mousehunt-larry-places-cheese = ¡Larry pone un trozo de { $cheese } en la trampa!
mousehunt-no-trap = ¡Eso no es una opción! Te quedas sin trampa.
mousehunt-slim-odds = ¡Sin trampa, poco vas a cazar!
mousehunt-needs-both = ¡Trampa y queso, criatura! Con uno solo no cae el ratón.
mousehunt-training-complete =
    Felicidades. Ya sabes todo lo que hay que saber.
    ¡Buena caza!

## The hunt

mousehunt-what-now = ¿Y ahora qué quieres hacer, { $name }?
mousehunt-call-mouse = Toca el cuerno para llamar al ratón...
mousehunt-caught =
    { $count ->
        [one]
            { $initial ->
                [vowel] ¡Cayó un ratón { $mouse }!
               *[consonant] ¡Cayó un ratón { $mouse }!
            }
       *[other] ¡Cayeron { $count } ejemplares de ratón { $mouse }!
    }
mousehunt-nothing-happens = No pasa nada.
mousehunt-no-bait = No pasa nada. ¡Te quedaste sin queso!
mousehunt-fumbled = No haces nada.
mousehunt-ask-to-go-on = ¿Quieres seguir cazando?
mousehunt-charity = ¿Sin queso y sin oro para comprarlo? Toma un trozo de { $cheese }, y que no se entere nadie.

## Cheese

mousehunt-shop-welcome = ¡Adelante, estás en La Quesería!
mousehunt-shop-offer = ¿Qué se te ofrece?
mousehunt-funds = Tienes <b>{ $gold }</b> de oro para gastar.
mousehunt-bought =
    { $quantity ->
        [one] Compraste { $quantity } trozo de { $cheese }.
       *[other] Compraste { $quantity } trozos de { $cheese }.
    }
mousehunt-cheese-heading = Esto llevas en el morral, { $name }:
mousehunt-cheese-line = <b>{ $cheese }</b> - { $quantity }
mousehunt-ask-to-arm = ¿Quieres cebar la trampa con { $cheese }?
mousehunt-armed = ¡Tu { $trap } ya está cebada con { $cheese }!

## Why a move was refused

mousehunt-refused-no-order = ¡Aquí no vendemos aire!
mousehunt-refused-not-sold = ¡Aquí no vendemos { $typed }!
mousehunt-refused-missing-quantity = Falta la cantidad.
mousehunt-refused-invalid-quantity = Esa cantidad no vale.
mousehunt-refused-not-positive = Hay que comprar al menos un trozo.
mousehunt-refused-too-dear = No te alcanza el oro.
mousehunt-refused-no-room = ¡No hay espalda que cargue tanto queso!
mousehunt-refused-no-such-cheese = ¡Ese queso no existe!
mousehunt-refused-out-of-cheese = ¡No te queda de ese queso!
mousehunt-refused-horn-count = No hay pulmones para tanto.
mousehunt-refused-still-training = Cada cosa a su tiempo, cazarratones.
mousehunt-refused-training-is-over = Tu entrenamiento ya terminó.

## What would work instead

mousehunt-remedy-cheeses = En La Quesería hay { $cheeses }.
mousehunt-remedy-quantity = Escribe un número entero en cifras, como 5.
mousehunt-remedy-too-dear = A { $price } el trozo, con tus { $gold } de oro puedes comprar { $most }.
mousehunt-remedy-no-room = En tu morral caben { $most } trozos de cada queso.
mousehunt-remedy-out-of-cheese = En La Quesería hay más.
mousehunt-remedy-horn-count = Toca el cuerno de 1 a { $most } veces.
mousehunt-remedy-still-training = Larry sigue esperando tu respuesta.
mousehunt-remedy-training-is-over = Los ratones te esperan en el campamento.

## The mouse log, and the day's score

mousehunt-log-title = 📖 El álbum de ratones de { $name }
mousehunt-log-progress = Has atrapado { mousehunt-kinds }.
mousehunt-log-missing-title = ❔ Ratón { $mouse }
mousehunt-log-missing = Aún no ha caído.
mousehunt-log-caught-title = 🐭 Ratón { $mouse } × { $caught }
mousehunt-log-drops = Botín: { $loot }.
mousehunt-log-best-bait = Mejor cebo: { $cheese } ({ $percent }%).
mousehunt-log-no-bait = Ningún queso corriente lo tienta.
mousehunt-score-title = 🏆 Tu marca de hoy
mousehunt-score = <b>{ mousehunt-points }</b> en { $horns } de { $most } toques
mousehunt-final-score =
    { mousehunt-score }, y así se queda. ¡Sigue cazando por el botín!
    Próxima ronda: { $time }
mousehunt-midnight = medianoche UTC

## One line for a profile

mousehunt-summary-unnamed = Una cara nueva a las puertas del Reino
mousehunt-summary-training = Cazarratones { $name }, entrenando con Larry
mousehunt-summary = Cazarratones { $name }: { $loot }, { mousehunt-kinds }
