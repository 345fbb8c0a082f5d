### Model-written. The notes on each message are in the English file.

## Training

mousehunt-naming-title = 🐭 { mousehunt-title }
mousehunt-introduction = O Reino está infestado de ratos, e todos andam com dinheiro no bolso. Compre queijo, arme a ratoeira e toque o berrante.
mousehunt-button-keep-name = Me chame de { $name }
mousehunt-button-type-name = Digitar um nome
mousehunt-button-change-name = Mudar de nome
mousehunt-name-form-label = Nome
mousehunt-training-title = 🎓 Escola de Caça do Larry
mousehunt-training-reward = O treino é curto e rende uma ratoeira encantada.
mousehunt-lesson = Lição { $lesson } de { $lessons }
mousehunt-ask-to-repeat = Mais uma vez, ou vamos para valer?
mousehunt-keep-last-trap = Você fica com a última ratoeira que escolheu.
mousehunt-button-start-training = Começar o treino
mousehunt-button-skip-training = Pular o treino
mousehunt-button-travel = Ir para a Campina
mousehunt-button-view-traps = Ver as ratoeiras
mousehunt-button-finish-training = Ir direto à caçada
mousehunt-button-train-again = Treinar de novo

## The camp

mousehunt-camp-title = ⛺ Acampamento de { $name }
mousehunt-trained = Larry ajeita o chapéu e deixa a Campina por sua conta.
mousehunt-disarmed = Você deixa a ratoeira desarmada.
mousehunt-regrouped = Você pendura o berrante e vai passar um café.
mousehunt-haul =
    { $horns ->
        [1] 📯 { $horns } toque com { $cheese }: { $results }
       *[other] 📯 { $horns } toques com { $cheese }: { $results }
    }
mousehunt-enchantment-fades = <i>O feitiço da ratoeira se desfaz.</i>
mousehunt-log-complete = <b>🎉 Você completou o álbum de ratos!</b>
mousehunt-no-cheese = Você está sem queijo, e rato nenhum sai de casa por menos.
mousehunt-discouraged = Já são cinco fracassos seguidos. <b>{ mousehunt-ask-to-go-on }</b>
mousehunt-field-gold = 🪙 Ouro
mousehunt-field-points = ⭐ Pontos
mousehunt-field-cheese = 🧀 Queijo
mousehunt-field-trap = 🪤 Ratoeira
mousehunt-cheese-quantity = { $quantity } × { $cheese }
mousehunt-cheese-none = Nenhum
mousehunt-trap-unarmed = { $trap }, desarmada
mousehunt-trap-armed = { $trap }, armada com <b>{ $cheese }</b>
mousehunt-trap-empty = { mousehunt-trap-armed } (acabou)
mousehunt-button-horn = Tocar o berrante
mousehunt-button-stop-hunt = Parar de caçar
mousehunt-button-restock = Comprar { $quantity } × { $cheese } · { mousehunt-gold }
mousehunt-button-log = Álbum de ratos
mousehunt-button-camp = Voltar ao acampamento

## The shop

mousehunt-shop = Queijaria
mousehunt-shop-title = 🧀 { mousehunt-shop }
mousehunt-shop-greeting = { mousehunt-shop-welcome } { mousehunt-shop-offer }
mousehunt-receipt = O queijeiro embrulha <b>{ mousehunt-cheese-quantity }</b> e cobra { mousehunt-gold }.
mousehunt-cheese-facts =
    <b>{ mousehunt-gold }</b>
    { $percent }% de chance de captura
    Você tem { $held }
mousehunt-shop-menu = Comprar queijo…
mousehunt-button-buy = Comprar { $cheese }…
mousehunt-quantity-form-title = Comprar { $cheese }
mousehunt-quantity-form-label = Quantos?
mousehunt-quantity-form-example = Um número inteiro, como 5

## Changing the cheese on the trap

mousehunt-change-cheese = Trocar o queijo
mousehunt-change-cheese-title = 🪤 { mousehunt-change-cheese }
mousehunt-attracts = 🐭 O queijo { $cheese } atrai
mousehunt-mouse-odds = { $mouse } { $percent }%
mousehunt-disarm-warning = ⚠️ Se você voltar, a ratoeira fica desarmada. O queijo continua todo seu.
mousehunt-button-arm = Armar com { $cheese }
mousehunt-button-keep-cheese = Manter { $cheese }
mousehunt-button-yes = Sim
mousehunt-button-no = Não
mousehunt-button-disarm = Voltar sem armar
