### Model-written. The notes on each message are in the English file.

hackers-type-help = Digite help a qualquer momento.
hackers-welcome-back = Que bom ter você de volta, { $name }.
hackers-farewell = Sessão encerrada. Um jogo iniciado com --save ARQUIVO fica lá à sua espera.
hackers-commands =
    `w a s d` andam para cima, para a esquerda, para baixo e para a direita. Digite várias letras para ir mais longe, como em ddds.
    `cpu 3` compra ou escolhe três de uma vez, na Best Buy ou em um conserto.
    `map` mostra a sala de novo: { hackers-map-player } é você, { hackers-map-shop } é a Best Buy e { hackers-map-npc } é um NPC.
    `status` mostra todos os seus números.
    `quit` desiste do jogo.
    `exit` sai sem desistir.

## The room

hackers-map-player = x
hackers-map-shop = B
hackers-map-npc = N
hackers-signal = Sinal
hackers-figures = integridade { $maintenance }, frustração { $frustration }, Carmen { $carmen }, vírus { $viruses }, peças { $parts }, Ð{ $dogecoin }
hackers-direction-key = { $key } ({ hackers-direction })
hackers-directions = Digite { $keys }. Várias letras dão vários passos.

## Prompts

hackers-ask-line = Digite o número de uma linha, de 1 a { $last }:
hackers-ask-letter = Digite uma letra de A a { $last }:
hackers-ask-quantity =
    { $item ->
        [cpu] Quantas CPUs (0 para nenhuma)?
        [gpu] Quantas GPUs (0 para nenhuma)?
        [psu] Quantas fontes (0 para nenhuma)?
        [case] Quantos gabinetes (0 para nenhum)?
        [card] Quantas placas de rede (0 para nenhuma)?
        [keyboard] Quantos teclados (0 para nenhum)?
        [computer] Quantos PCs reserva (0 para nenhum)?
        [antivirus] Quantos pendrives antivírus (0 para nenhum)?
       *[vpn] Quantas VPNs (0 para nenhuma)?
    }
hackers-ask-walk-or-choose = Ande (w/a/s/d) ou escolha:
hackers-ask-part = Digite o nome ou o número da peça que você quer usar:
hackers-ask-choose = Escolha:
hackers-not-a-quantity = Digite um número inteiro, ou 0 para voltar.
hackers-not-a-choice = Digite { $numbers }, ou help.
hackers-not-a-choice-or-route = { hackers-not-a-choice } Para andar, digite w, a, s ou d, ou várias letras, como em ddds.

## Menus

hackers-menu-attack = Atacar
hackers-menu-forfeit = Render-se e perder todas as peças
hackers-menu-fight-again = Enfrentar o hacker de novo ({ $percent }%)
hackers-menu-speak = Falar com o NPC
hackers-menu-repair = Consertar o computador
hackers-menu-antivirus = Passar o antivírus
hackers-menu-travel = Andar pela sala de servidores
hackers-menu-browse = Navegar no StackOverflow
hackers-menu-status = Ver o status
hackers-menu-shop = Comprar na Best Buy
hackers-menu-next-room = Ir para a próxima sala de servidores
hackers-menu-funds = Você tem Ð{ $dogecoin }.
hackers-menu-held = você tem { $held } de { $most }
hackers-menu-internet = Provedor de internet
hackers-menu-internet-held = você tem o nível { $level }
hackers-menu-leave = Sair
hackers-menu-keep-level = Manter o nível { $level }
hackers-menu-buy-level = Nível { $level } por Ð{ $cost }
hackers-menu-inventory = INVENTÁRIO (use até { hackers-count-parts }; cada uma dá { $repair } de integridade):
hackers-menu-repair-with = Consertar até { $maintenance } com { $goods }
