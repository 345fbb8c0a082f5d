### Model-written. The notes on each message are in the English file.

hackers-refused-game-over = Este jogo acabou. Comece outro para continuar jogando.
hackers-refused-name-first = Primeiro diga o seu nome.
hackers-refused-fight-first = Um hacker está no seu caminho. Ataque ou renda-se.
hackers-refused-puzzle-first = Primeiro responda ao desafio. Vale chutar.
hackers-refused-bad-name = O nome precisa ter de 1 a { $most } caracteres.
hackers-refused-already-named = Você já tem um nome, e uma reputação a zelar.

## Shopping

hackers-refused-no-shop = A Best Buy não faz entregas. Ande até lá primeiro.
hackers-refused-nothing-ordered = Escolha pelo menos uma coisa para comprar.
hackers-refused-no-space =
    { $space ->
        [0] Você pode carregar no máximo { hackers-count-items }, então não cabe mais.
       *[other] Você pode carregar no máximo { hackers-count-items }, então escolha até { $space }.
    }
hackers-refused-too-dear = O dinheiro não dá: isso custa Ð{ $cost }, e você tem Ð{ $dogecoin }. Leve menos, ou algo mais barato.
hackers-refused-best-internet = Você tem internet nível { $level }, a melhor que existe.
hackers-refused-no-upgrade = Você tem internet nível { $level }. Escolha um nível mais alto, até { $best }.

## Walking

hackers-refused-wall =
    { $step ->
        [1] Não dá para ir { hackers-direction }: ali é parede. Tente outra direção.
       *[other] O passo { $step } desse trajeto vai { hackers-direction } e dá na parede, então você nem sai do lugar. Tente um mais curto.
    }
hackers-refused-route-length = Um trajeto tem de 1 a { $most } passos.
hackers-refused-hackers-remain =
    { $left ->
        [1] A porta só abre quando você derrotar mais { $left } hacker nesta sala.
       *[other] A porta só abre quando você derrotar mais { $left } hackers nesta sala.
    }

## Hackers, NPCs and puzzles

hackers-refused-no-hacker = Não há nenhum hacker aqui. Ande por aí para achar um.
hackers-refused-no-npc = Não há ninguém aqui para conversar. Ande até um NPC primeiro.
hackers-refused-no-puzzle = Não há nenhum desafio aberto. No StackOverflow tem de sobra.
hackers-refused-not-a-line = Responda com o número de uma linha, de 1 a { $last }.
hackers-refused-not-a-letter = Responda com uma letra de A a { $last }.

## Repairs and antivirus

hackers-refused-infected = Não dá para consertar um computador infectado. Passe o antivírus primeiro.
hackers-refused-nothing-to-repair = O seu computador está perfeito. Se está funcionando, não mexa.
hackers-refused-no-parts = Você não tem peças para o conserto. A Best Buy vende.
hackers-refused-repair-size = Um conserto leva de 1 a { $most } peças.
hackers-refused-too-few = Você tem { hackers-count-items }. Use menos, ou outra peça.
hackers-refused-no-virus = O seu computador não tem vírus, então guarde o pendrive.
hackers-refused-no-antivirus = Você não tem pendrive antivírus. A Best Buy vende.
