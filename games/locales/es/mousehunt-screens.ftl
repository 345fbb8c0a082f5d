### Model-written. Mousehunt: the screens, buttons, menus and forms in Discord.

## Training

mousehunt-naming-title = 🐭 { mousehunt-title }
mousehunt-introduction = El Reino está plagado de ratones, y todos llevan dinero encima. Compra queso, ceba la trampa y toca el cuerno.
mousehunt-button-keep-name = Llámame { $name }
mousehunt-button-type-name = Escribir un nombre
mousehunt-button-change-name = Cambiar de nombre
mousehunt-name-form-label = Nombre
mousehunt-training-title = 🎓 La escuela de caza de Larry
mousehunt-training-reward = El entrenamiento es corto, y te llevas una trampa encantada.
mousehunt-lesson = Lección { $lesson } de { $lessons }
mousehunt-ask-to-repeat = ¿Otra vez, o vamos a cazar de verdad?
mousehunt-keep-last-trap = Te quedas con la última trampa que elegiste.
mousehunt-button-start-training = Entrenar
mousehunt-button-skip-training = No entrenar
mousehunt-button-travel = Ir a la Pradera
mousehunt-button-view-traps = Ver las trampas
mousehunt-button-finish-training = Pasar a la caza
mousehunt-button-train-again = Entrenar otra vez

## The camp

mousehunt-camp-title = ⛺ El campamento de { $name }
mousehunt-trained = Larry se toca el sombrero y te deja a solas con la Pradera.
mousehunt-disarmed = Dejas la trampa sin cebo.
mousehunt-regrouped = Cuelgas el cuerno y pones a calentar el café.
mousehunt-haul =
    { $horns ->
        [one] 📯 { $horns } toque con { $cheese }: { $results }
       *[other] 📯 { $horns } toques con { $cheese }: { $results }
    }
mousehunt-enchantment-fades = <i>El encantamiento de la trampa se desvanece.</i>
mousehunt-log-complete = <b>🎉 ¡Completaste tu álbum de ratones!</b>
mousehunt-no-cheese = No tienes queso, y aquí ningún ratón se deja cazar gratis.
mousehunt-discouraged = Van cinco fallos seguidos. <b>{ mousehunt-ask-to-go-on }</b>
mousehunt-field-gold = 🪙 Oro
mousehunt-field-points = ⭐ Puntos
mousehunt-field-cheese = 🧀 Queso
mousehunt-field-trap = 🪤 Trampa
mousehunt-cheese-quantity = { $cheese } × { $quantity }
mousehunt-cheese-none = Nada
mousehunt-trap-unarmed = { $trap }, sin cebo
mousehunt-trap-armed = { $trap }, cebada con <b>{ $cheese }</b>
mousehunt-trap-empty = { mousehunt-trap-armed } (se acabó)
mousehunt-button-horn = Tocar el cuerno
mousehunt-button-stop-hunt = Dejar de cazar
mousehunt-button-restock = Comprar { $cheese } × { $quantity } · { mousehunt-gold }
mousehunt-button-log = Álbum de ratones
mousehunt-button-camp = Volver al campamento

## The shop

mousehunt-shop = La Quesería
mousehunt-shop-title = 🧀 { mousehunt-shop }
mousehunt-shop-greeting = { mousehunt-shop-welcome } { mousehunt-shop-offer }
mousehunt-receipt = El quesero te envuelve el pedido (<b>{ mousehunt-cheese-quantity }</b>) y te cobra { mousehunt-gold }.
mousehunt-cheese-facts =
    <b>{ mousehunt-gold }</b>
    { $percent }% de capturas
    Tienes { $held }
mousehunt-shop-menu = Comprar queso…
mousehunt-button-buy = Comprar { $cheese }…
mousehunt-quantity-form-title = Comprar { $cheese }
mousehunt-quantity-form-label = ¿Cuántos trozos?
mousehunt-quantity-form-example = Un número entero, como 5

## Changing the cheese on the trap

mousehunt-change-cheese = Cambiar de queso
mousehunt-change-cheese-title = 🪤 { mousehunt-change-cheese }
mousehunt-attracts = 🐭 A quién atrae el { $cheese }
mousehunt-mouse-odds = { $mouse } { $percent }%
mousehunt-disarm-warning = ⚠️ Si vuelves, la trampa se queda sin cebo. Conservas todo tu queso.
mousehunt-button-arm = Cebar con { $cheese }
mousehunt-button-keep-cheese = Seguir con { $cheese }
mousehunt-button-yes = Sí
mousehunt-button-no = No
mousehunt-button-disarm = Volver sin cebo
