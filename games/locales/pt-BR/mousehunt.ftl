### Model-written. The notes on each message are in the English file.
###
### Larry and the shopkeeper have a country voice, and say "ocê". The player has no title, since
### "Caçador" has a gender. Every trap is feminine.

mousehunt-title = Caça ao Rato
mousehunt-board-rule = Quem fez mais pontos nos 20 primeiros toques de berrante do dia (UTC).

## Figures

mousehunt-points =
    { $count ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
mousehunt-gold = { $gold } de ouro
mousehunt-loot = { mousehunt-gold }, { mousehunt-points }
mousehunt-kinds =
    { $kinds ->
        [1] { $caught } de { $kinds } tipo de rato
       *[other] { $caught } de { $kinds } tipos de rato
    }

## Traps

mousehunt-trap =
    { $trap ->
        [steel] Ratoeira de Aço Reforçado
        [hot-tub] Ratoeira de Hidromassagem
       *[cardboard] Ratoeira de Papelão e Anzol
    }
mousehunt-enchanted-trap = { mousehunt-trap } (encantada)
mousehunt-enchantment = A sua { $trap } traz um feitiço que só funciona uma vez e dá { $gains }.
mousehunt-gain-points = +{ $points } pontos no próximo Rato { $mouse }
mousehunt-gain-gold = +{ $gold } de ouro no próximo Rato { $mouse }
mousehunt-gain-odds = +0,{ $decimals } de chance de atrair o Rato { $mouse }

## Training

mousehunt-larry-says = <b>Larry: </b>{ $words }
mousehunt-ask-name = Como é que ocê se chama?
mousehunt-name-rule = O nome tem de 1 a 9 caracteres, começa com letra e não leva espaço.
mousehunt-name-replaced = { mousehunt-name-rule } Vou chamar ocê de { $name }.
mousehunt-welcome = Boas-vindas ao Reino, { $name }!
mousehunt-training-offer = Antes de começar, bora treinar um tiquinho!
mousehunt-larry-introduction = Eu sou o Larry. Vou ensinar ocê a caçar.
mousehunt-to-the-meadow = Vamos lá pra Campina começar o treino!
mousehunt-travelling = A caminho da Campina...
mousehunt-this-is-camp = Este é o seu acampamento. É aqui que ocê arma a ratoeira.
mousehunt-first-trap = Vamos arranjar a sua primeira ratoeira...
mousehunt-larry-holds =
    Larry tem nas mãos...
    Esquerda: { $left }
    Direita: { $right }
mousehunt-good-choice = Escolheu bem demais da conta.
mousehunt-trap-set = A sua { $trap } está montada!
mousehunt-needs-cheese = Pra chamar rato, precisa de queijo.
mousehunt-larry-places-cheese = Larry põe um pedaço de { $cheese } na ratoeira!
mousehunt-no-trap = Comando inválido! Nenhuma ratoeira escolhida.
mousehunt-slim-odds = Sem ratoeira fica custoso!
mousehunt-needs-both = Pra pegar rato, precisa da ratoeira e do queijo!
mousehunt-training-complete =
    Parabéns. Ocê terminou o treino.
    Boa sorte~

## The hunt

mousehunt-what-now = O que ocê quer fazer agora, { $name }?
mousehunt-call-mouse = Toque o berrante pra chamar o rato...
mousehunt-caught =
    { $count ->
        [1]
            { $initial ->
                [vowel] Pegou um Rato { $mouse }!
               *[consonant] Pegou um Rato { $mouse }!
            }
       *[other] Pegou { $count } × Rato { $mouse }!
    }
mousehunt-nothing-happens = Nada acontece.
mousehunt-no-bait = Nada acontece. O queijo acabou!
mousehunt-fumbled = Você não faz nada.
mousehunt-ask-to-go-on = Quer continuar caçando?
mousehunt-charity = Sem queijo e sem ouro pra comprar? Leva um { $cheese }, e não conta pra ninguém.

## Cheese

mousehunt-shop-welcome = Vá entrando, que a Queijaria é sua!
mousehunt-shop-offer = O que ocê vai querer?
mousehunt-funds = Você tem <b>{ $gold }</b> de ouro para gastar.
mousehunt-bought = Você comprou { $quantity } × { $cheese }.
mousehunt-cheese-heading = { $name }, no momento você tem:
mousehunt-cheese-line = <b>{ $cheese }</b> - { $quantity }
mousehunt-ask-to-arm = Quer armar a ratoeira com { $cheese }?
mousehunt-armed = A { $trap } está armada com { $cheese }!

## Why a move was refused

mousehunt-refused-no-order = Pastel de vento a gente não vende!
mousehunt-refused-not-sold = A gente não vende { $typed }!
mousehunt-refused-missing-quantity = Faltou a quantidade.
mousehunt-refused-invalid-quantity = Quantidade inválida.
mousehunt-refused-not-positive = A quantidade tem de ser maior que zero.
mousehunt-refused-too-dear = O ouro não dá.
mousehunt-refused-no-room = Ocê não aguenta carregar tanto queijo!
mousehunt-refused-no-such-cheese = Esse queijo não existe!
mousehunt-refused-out-of-cheese = Acabou o queijo!
mousehunt-refused-horn-count = Ninguém tem fôlego pra isso.
mousehunt-refused-still-training = Uma coisa de cada vez, criatura.
mousehunt-refused-training-is-over = O seu treino já acabou.

## What would work instead

mousehunt-remedy-cheeses = A Queijaria tem { $cheeses }.
mousehunt-remedy-quantity = Escreva um número inteiro em algarismos, como 5.
mousehunt-remedy-too-dear = Cada um custa { $price }: com { $gold } de ouro, dá para levar { $most }.
mousehunt-remedy-no-room = No seu embornal cabem { $most } de cada tipo.
mousehunt-remedy-out-of-cheese = Na Queijaria tem mais.
mousehunt-remedy-horn-count = Toque o berrante de 1 a { $most } vezes.
mousehunt-remedy-still-training = Larry ainda está esperando a sua resposta.
mousehunt-remedy-training-is-over = Os ratos estão esperando no seu acampamento.

## The mouse log, and the day's score

mousehunt-log-title = 📖 Álbum de ratos de { $name }
mousehunt-log-progress = Você já pegou { mousehunt-kinds }.
mousehunt-log-missing-title = ❔ Rato { $mouse }
mousehunt-log-missing = Esse ainda falta.
mousehunt-log-caught-title = 🐭 Rato { $mouse } × { $caught }
mousehunt-log-drops = Rende { $loot }.
mousehunt-log-best-bait = Melhor isca: { $cheese } ({ $percent }%).
mousehunt-log-no-bait = Não se deixa tentar por queijo comum.
mousehunt-score-title = 🏆 Pontos de hoje no ranking
mousehunt-score = <b>{ mousehunt-points }</b> em { $horns } de { $most } toques
mousehunt-final-score =
    { mousehunt-score }, e o placar está fechado. Siga caçando pelo ouro!
    Próxima rodada: { $time }
mousehunt-midnight = meia-noite UTC

## One line for a profile

mousehunt-summary-unnamed = Uma cara nova no portão do Reino
mousehunt-summary-training = { $name }, em treino com Larry
mousehunt-summary = { $name }: { $loot }, { mousehunt-kinds }
