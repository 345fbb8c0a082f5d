### Model-written. The notes on each message are in the English file.

hackers-title = Em Que Lugar do Código
hackers-board-rule = Quem venceu com a menor soma de passos e ações.

## Names

hackers-room =
    { $room ->
        [1] Sala Turing
        [2] Sala Ellis
        [3] Sala Johnson
        [4] Sala Hopper
       *[5] Sala Moore
    }
hackers-room-title = { hackers-room } ({ $room } de 5)
hackers-shop = Best Buy
hackers-overflow = StackOverflow
hackers-money = Ð{ $amount }
hackers-direction =
    { $direction ->
        [left] para a esquerda
        [up] para cima
        [down] para baixo
       *[right] para a direita
    }
hackers-hand =
    { $hand ->
        [rock] Pedra
        [paper] Papel
       *[scissors] Tesoura
    }
hackers-item =
    { $item ->
        [cpu] CPU
        [gpu] GPU
        [psu] Fonte
        [case] Gabinete
        [card] Placa de rede
        [keyboard] Teclado e mouse
        [computer] PC reserva
        [antivirus] Pendrive antivírus
       *[vpn] VPN
    }

## Counts

hackers-count-items =
    { $item ->
        [cpu]
            { $count ->
                [1] { $count } CPU
               *[other] { $count } CPUs
            }
        [gpu]
            { $count ->
                [1] { $count } GPU
               *[other] { $count } GPUs
            }
        [psu]
            { $count ->
                [1] { $count } fonte
               *[other] { $count } fontes
            }
        [case]
            { $count ->
                [1] { $count } gabinete
               *[other] { $count } gabinetes
            }
        [card]
            { $count ->
                [1] { $count } placa de rede
               *[other] { $count } placas de rede
            }
        [keyboard]
            { $count ->
                [1] { $count } teclado
               *[other] { $count } teclados
            }
        [computer]
            { $count ->
                [1] { $count } PC reserva
               *[other] { $count } PCs reserva
            }
        [antivirus]
            { $count ->
                [1] { $count } pendrive antivírus
               *[other] { $count } pendrives antivírus
            }
       *[vpn]
            { $count ->
                [1] { $count } VPN
               *[other] { $count } VPNs
            }
    }
hackers-count-vpns =
    { $vpns ->
        [1] { $vpns } VPN
       *[other] { $vpns } VPNs
    }
hackers-count-parts =
    { $parts ->
        [1] { $parts } peça
       *[other] { $parts } peças
    }
hackers-count-steps =
    { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    }
hackers-count-actions =
    { $actions ->
        [1] { $actions } ação
       *[other] { $actions } ações
    }
hackers-count-viruses = { $viruses } vírus

## The start

hackers-mission = carmensandiego101 está esvaziando os servidores, e { $hackers } dos hackers dela se esconderam em cinco salas. Encontre e derrote todos antes que ela leve o último arquivo, o seu computador morra ou você o atire pela janela.
hackers-ask-name = Qual é o seu nome?
hackers-shop-introduction =
    Boas-vindas, { $name }. Você tem { $dogecoin } Dogecoin (Ð), 1 computador e { hackers-count-vpns }. Vai precisar de:
    <b>Internet e VPNs,</b> acima de tudo, porque multiplicam o seu dado em todo duelo.
    <b>Peças,</b> pelo menos uma de cada. Qualquer peça recupera { $repair } de integridade, uma GPU minera Ð{ $mined } por passo, e um PC reserva assume se o seu morrer.
    <b>Antivírus,</b> porque um pendrive remove todos os vírus.
    Toda sala tem uma loja Best Buy, mas cuidado com a inflação lá para o fundo.

## The rules

hackers-rules-title = Como jogar
hackers-rules-win-by-signal = <b>Você vence</b> se derrotar os hackers escondidos nas cinco salas. O medidor de sinal conta os passos até o mais próximo.
hackers-rules-win-by-search = <b>Você vence</b> se derrotar os hackers escondidos nas cinco salas. Vasculhe cada sala até topar com um.
hackers-rules-lose = <b>Você perde</b> se a integridade chegar a 0, ou se a frustração ou o progresso de Carmen chegar a 100.
hackers-rules-action = <b>Cada ação</b> soma { $frustration } de frustração e custa { $damage } de integridade por vírus. Um trajeto é uma ação só, tenha quantos passos tiver. Comprar e olhar não contam.
hackers-rules-step = <b>Cada passo</b> minera Dogecoin e tem { $percent }% de chance de custar uma peça, ou { $damage } de integridade se você não tiver nenhuma. Ande com peças baratas.
hackers-rules-fight = <b>Um duelo</b> é o seu dado × nível da internet × VPNs contra o dado do hacker × número da sala. A vitória paga Ð{ $bounty }. A derrota custa { $damage } de integridade e dá { $progress } de progresso a Carmen.
hackers-rules-misfortune = <b>O azar</b> aparece depois de { $percent }% dos trajetos, duelos, desafios e NPCs. Ele pode derrubar a integridade para { $maintenance }, então um PC reserva é dinheiro bem gasto.

## In a room

hackers-signal-here = { $bars } tem um hacker bem aqui
hackers-signal-away = { $bars } hacker mais próximo: a { hackers-count-steps }
hackers-progress =
    { $left ->
        [0] { $beaten } de { $dealt } hackers derrotados, sala limpa
        [1] { $beaten } de { $dealt } hackers derrotados, falta { $left } nesta sala
       *[other] { $beaten } de { $dealt } hackers derrotados, faltam { $left } nesta sala
    }
hackers-warning-infection = A infecção vai matar este computador na sua próxima ação, a não ser que você passe o antivírus.
hackers-warning-stumble = Você está sem peças, e mais um tropeço mata este computador.
hackers-warning-rage = Você está a um passo de chutar o balde. O StackOverflow pode ajudar.
hackers-warning-virus = Um vírus impede consertos e causa dano a cada ação. A Best Buy vende antivírus.
hackers-warning-fragile = Este computador talvez não sobreviva a outro duelo.
hackers-warning-odds = Aqui você provavelmente perde um duelo. Internet mais rápida e VPNs aumentam a sua chance.
hackers-prices =
    { $percent ->
        [0] Tudo a preço de tabela, por enquanto.
       *[other] Aqui está tudo { $percent }% mais caro. O vendedor culpa o dólar.
    }

## Hackers, NPCs and puzzles

hackers-ran-into = Você deu de cara com <b>{ $hacker }</b>! Acha que dá conta?
hackers-taunt =
    { $variant ->
        [0] Adivinhei a sua senha. Depois adivinhei a próxima.
        [1] Belo firewall. Veio de brinde no salgadinho?
        [2] Li o seu histórico de commits. Todos dizem “agora vai”.
        [3] Só um instante, estou digitando em dois teclados.
        [4] Esse seu tema claro dói em nós dois.
        [5] Troquei um ponto e vírgula do seu código por uma interrogação grega. Boa sorte.
       *[6] Carmen mandou um oi. Da sua conta.
    }
hackers-fight-odds = <b>Sua chance: { $percent }%</b> ({ $wins } em { $throws }). O seu dado × internet { $internet } × { hackers-count-vpns } precisa superar o dado do hacker × sala { $room }.
hackers-npc =
    { $variant ->
        [0] Uma sysadmin acena para você. Ela não vê o sol desde o último horário de verão.
        [1] Um estagiário acena para você. Está tentando sair do Vim desde terça.
        [2] Um consultor acena para você, e já está cobrando pelo aceno.
        [3] Uma analista de testes acena para você e tromba de novo no mesmo rack, só para reproduzir o erro.
        [4] Um veterano com uma caixa de cartões perfurados acena para você.
        [5] Uma gerente de projetos acena para você. É só para alinhar rapidinho.
       *[6] Alguém com fantasia de patinho de borracha acena para você.
    } Resolva o desafio para ganhar uma peça, ou tente a sorte: pode ser gente boa, figurante ou cilada.
hackers-npc-puzzle = Resolver o desafio
hackers-npc-chance = Tentar a sorte
hackers-overflow-terms = Resolva um desafio ou vença um moderador no pedra, papel e tesoura, e a sua frustração cai { $relief }. Cada tentativa é uma ação (+{ $frustration }). O azar pode vir depois de um desafio, mas nunca de uma partida com o moderador.
hackers-overflow-puzzle = Resolver um desafio
hackers-puzzle-bug = Ache o erro
hackers-puzzle-choice = Múltipla escolha

## Controls that both front ends have

hackers-back = Voltar
hackers-quit = Desistir
hackers-status = Status

## The status page

hackers-status-title = Status: { hackers-room-title }
hackers-status-maintenance = Integridade
hackers-status-frustration = Frustração
hackers-status-carmen = Progresso de Carmen
hackers-status-viruses = Vírus
hackers-status-antivirus = Pendrives antivírus
hackers-status-vpns = VPNs
hackers-status-internet = Nível da internet
hackers-status-dogecoin = Dogecoin
hackers-status-defeated = Hackers derrotados
hackers-status-defeated-figure = { $beaten } de { $dealt }
hackers-status-parts = Peças
hackers-inventory-line = { hackers-item }: { $count }
hackers-effort = { hackers-count-steps } e { hackers-count-actions }

## Endings

hackers-won-title = Você venceu!
hackers-won = O último hacker se desconecta, e os arquivos estão a salvo. De Carmen, ficam só um chapéu vermelho e uma mensagem de commit malcriada.
hackers-gave-up-title = Fim de jogo: você desistiu
hackers-gave-up = Que pena, não foi desta vez. Carmen manda um cartão de agradecimento.
hackers-files-stolen-title = Fim de jogo: Carmen levou os arquivos
hackers-files-stolen = O progresso dela chegou a 100. Ela levou todos os arquivos secretos, e o backup do backup.
hackers-computer-died-title = Fim de jogo: o seu computador morreu
hackers-computer-died = A integridade chegou a 0, e você não tinha reserva. Agora nem na sua máquina funciona.
hackers-rage-quit-title = Fim de jogo: a frustração chegou a 100
hackers-rage-quit = AH, NÃO! Você chutou o balde! Parece que os hackers de Carmen foram demais para você.
hackers-ending-player = Nome
hackers-ending-effort = { hackers-effort }: { count-moves } no total

## One line for a profile or a list of results

hackers-summary-unnamed = Ainda escolhendo um nome.
hackers-summary =
    { $standing ->
        [won] { $name } venceu: { hackers-summary-figures }.
        [quit] { $name } desistiu na { hackers-room }: { hackers-summary-figures }.
        [files-stolen] { $name } perdeu os arquivos para Carmen na { hackers-room }: { hackers-summary-figures }.
        [computer-died] { $name } ficou sem computador na { hackers-room }: { hackers-summary-figures }.
        [rage-quit] { $name } chutou o balde na { hackers-room }: { hackers-summary-figures }.
       *[playing] { $name } está na { hackers-room }: { hackers-summary-figures }.
    }
hackers-summary-figures = { $beaten } de { $dealt } hackers derrotados, { $dogecoin } Dogecoin, { hackers-effort }
