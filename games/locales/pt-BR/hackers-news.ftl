### Model-written. The notes on each message are in the English file.

## Shopping and upkeep

hackers-news-bought = Você compra { $goods } por Ð{ $cost }. Total até agora: Ð{ $total }.
hackers-news-upgraded = Você contrata a internet nível { $level } por Ð{ $cost }. Total até agora: Ð{ $total }.
hackers-news-repaired = Você faz uma gambiarra com { $goods }. A integridade vai a { $maintenance }.
hackers-news-cleaned = O antivírus elimina { hackers-count-viruses }.
hackers-news-mined = Você minera Ð{ $mined }.
hackers-news-drained = A infecção vai roendo: −{ $damage } de integridade.
hackers-news-spare-booted = O seu computador morre. O reserva liga, limpinho e novo em folha.

## Walking

hackers-news-walked = Você anda { hackers-count-steps } e minera Ð{ $mined }.
hackers-news-dropped = Você tropeça num cabo e perde { $goods }.
hackers-news-bumped = Sem peça para derrubar, você derruba o computador: −{ $damage } de integridade.
hackers-news-paused = Você para e avalia a situação. Se seguir andando, conta como o mesmo trajeto.
hackers-news-entered = Você passa o crachá e entra na { hackers-room-title }.

## Fights

hackers-news-fought =
    { $result ->
        [won] <b>Você derrotou { $hacker }!</b>
        [tied] <b>Deu empate, e o empate é de { $hacker }.</b>
       *[lost] <b>{ $hacker } derrotou você.</b>
    } Deu { $roll } × { $internet } × { $vpns } = <b>{ $score }</b> para você, contra { $their_roll } × { $room } = <b>{ $their_score }</b>.
hackers-news-bounty = Você limpa a carteira do adversário: +Ð{ $bounty }.
hackers-news-hacked = Perdeu, noob: −{ $damage } de integridade e +{ $progress } de progresso para Carmen.
hackers-news-infected = Você pegou um vírus. Veio com três barras de ferramentas de brinde.
hackers-news-forfeited = Você se rende. { $hacker } leva todas as suas peças e digita “gg ez”.
hackers-news-worn = O seu computador superaquece: −{ $damage } de integridade.
hackers-news-fried = O duelo frita { hackers-count-items }.
hackers-news-room-cleared = A sala está limpa, e a próxima porta se abre com um clique.

## NPCs

hackers-news-npc-solved = Certo! A criatura enxuga uma lágrima.
hackers-news-npc-missed = “Não é bem isso.” A resposta era `{ $answer }`
hackers-news-gift = É gente boa! Você ganha { hackers-count-items }.
hackers-news-no-room-for-gift = É gente boa! Mas você não tem espaço para mais uma peça.
hackers-news-ignored = “Já tentou desligar e ligar de novo?” E é só.
hackers-news-pickpocketed = É cilada! A figura sai correndo com { hackers-count-items }.
hackers-news-nothing-to-steal = É cilada! A figura não acha peça para roubar e vai embora sem graça.

## StackOverflow

hackers-news-overflow-solved = Certo! A sua resposta foi aceita.
hackers-news-overflow-missed = Levou downvote. A resposta era `{ $answer }`
hackers-news-threw =
    { $theirs ->
        [rock] { hackers-hand } contra a pedra do moderador.
        [paper] { hackers-hand } contra o papel do moderador.
       *[scissors] { hackers-hand } contra a tesoura do moderador.
    } { $result ->
        [won] Você venceu!
        [tied] Empate, fechado como duplicata. Jogue de novo, de graça.
       *[lost] Você perdeu, e ainda mandam ler o FAQ.
    }
hackers-news-calmed =
    { $relief ->
        [0] Mais zen que isso, impossível.
       *[other] Nada como ganhar reputação: −{ $relief } de frustração.
    }

## Misfortunes

hackers-news-parts-robbed = <b>AH, NÃO!</b> Os hackers sem-vergonha de Carmen assaltaram a sua equipe! Não sobrou nenhuma peça!
hackers-news-antivirus-robbed = <b>AH, NÃO!</b> Os hackers sem-vergonha de Carmen assaltaram a sua equipe! Não sobrou nenhum antivírus!
hackers-news-damaged = <b>AH, NÃO!</b> O seu computador deu pau! A integridade caiu para { $maintenance }.
hackers-news-frustrated = <b>AH, NÃO!</b> Por que esse código não roda!!!! A sua frustração aumentou. (+{ $frustration })
