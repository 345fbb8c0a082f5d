### Model-written. The notes on each message are in the English file.

## Starting and stopping

hackers-button-keep-name = Jogar como { $name }
hackers-button-type-name = Digitar um nome
hackers-name-form-title = Quem vem lá?
hackers-name-form-label = Seu nome
hackers-name-form-example = xX_bug_do_milenio_Xx
hackers-button-help = Ajuda
hackers-confirm-quit-title = Desistir deste jogo?
hackers-confirm-quit = Desistir conta como derrota. Para fazer uma pausa, é só sair: o jogo espera por você.
hackers-button-keep-playing = Continuar jogando
hackers-button-confirm-quit = Sim, desistir
hackers-button-play-again = Jogar de novo

## The meters and the kit

hackers-meter-maintenance = 🔧 Integridade
hackers-meter-frustration = 😤 Frustração
hackers-meter-carmen = 💃 Carmen
hackers-kit = 🎒 Mochila
hackers-kit-money = <b>Ð{ $dogecoin }</b>
hackers-kit-internet = internet { $level }
hackers-kit-viruses = 🦠 <b>{ hackers-count-viruses }</b>

## The room

hackers-legend-signal = 😎 é você, 🏪 é a Best Buy e 🧙 é um NPC. Cada 🟨 está à mesma distância que o hacker mais próximo, então procure ali.
hackers-legend-search = 😎 é você, 🏪 é a Best Buy e 🧙 é um NPC. Os hackers estão escondidos.
hackers-still-here = { $hacker } continua aqui, se achando.
hackers-button-next-room = Próxima sala
hackers-button-attack-again = Atacar de novo ({ $percent }%)
hackers-button-antivirus = Passar antivírus
hackers-button-shop = Loja
hackers-button-pick-parts = Escolher peças
hackers-routes = Andar vários passos…
hackers-route-to-shop = Até a Best Buy: { hackers-count-steps }
hackers-route-to-hacker = Até { $hacker }: { hackers-count-steps }
hackers-route-to-npc = Até um NPC: { hackers-count-steps }
hackers-route-straight = { hackers-count-steps } { hackers-direction }
hackers-route-leg = { $steps } { hackers-direction }

## Fights and puzzles

hackers-fight-title = Hacker detectado!
hackers-button-attack = Atacar ({ $percent }%)
hackers-button-forfeit = Entregar as peças
hackers-button-type-line = Digitar a linha
hackers-line-form-label = O número da linha com erro
hackers-npc-reward = A resposta certa vale uma peça.
hackers-overflow-reward = A resposta certa diminui a sua frustração.

## The shop

hackers-shop-title = Best Buy, { hackers-room }
hackers-shop-odds = Sua chance em um duelo aqui: <b>{ $percent }%</b>
hackers-column-item = Item
hackers-column-price = Preço
hackers-column-owned = Qtd.
hackers-row-internet = Internet nível { $level }
hackers-buy-internet = Internet { $level } · Ð{ $cost }
hackers-buy-item =
    { $item ->
        [computer] PC reserva · Ð{ $cost }
        [antivirus] Antivírus · Ð{ $cost }
       *[other] { hackers-item } · Ð{ $cost }
    }
hackers-buy-most-parts = Estocar: { hackers-count-parts } · Ð{ $cost }
hackers-buy-one-of-each = Uma peça de cada · Ð{ $cost }
hackers-shop-menu = Peças avulsas, internet mais lenta…
hackers-internet-odds = Sua chance aqui seria de { $percent }%
hackers-part-use = Recupera { $repair } de integridade
hackers-gpu-use = Recupera { $repair } de integridade e minera Ð{ $mined } por passo
hackers-button-leave-shop = Sair da loja

## Repairs

hackers-repair-title = Bancada
hackers-repair-terms = Escolha até { hackers-count-parts }. Cada uma dá { $repair } de integridade, seja qual for. Não pergunte como.
hackers-repair-none-picked = A bancada está vazia.
hackers-repair-picked = Na bancada: { $goods }.
hackers-button-pick-part = { hackers-item } ({ $left })
hackers-button-repair = Consertar até { $maintenance } ({ hackers-count-parts })
