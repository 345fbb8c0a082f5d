### Model-written. The notes on each message are in the English file.

leaderboard-title = 🏆 Os melhores deste servidor
leaderboard-heading =
    <b>{ $title }</b>
    <i>{ $rule }</i>
leaderboard-row = { $mark } <b>{ $name }</b>: { $score }
leaderboard-empty = Ninguém ainda.
leaderboard-footer = Quem empata divide a posição. O dia vira à meia-noite UTC.

board-daily = O caso de hoje
board-daily-rule = Vence a menor pontuação: o par, mais erros, dicas e jogadas acima do par.
board-daily-figure = pontuação { $score }
board-all-time = Ranking geral de detetives
board-all-time-rule = Quem tem mais pontos, contando a primeira vitória em cada caso do bot, mistério e caso do dia.

profile-rank-name = Patente
profile-points-name = Pontos
profile-streak-name = Sequência diária
profile-streak = { $current } (recorde: { $best })
profile-passport-name = Passaporte (/passport)
profile-scores-name = Melhores resultados
profile-written-case =
    { $moves ->
        [1] { $title }: { $moves } jogada
       *[other] { $title }: { $moves } jogadas
    }
profile-mysteries =
    Mistérios, nível { $difficulty }: { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    }, melhor pontuação { $score }
profile-dailies =
    Casos do dia: { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    }, melhor pontuação { $score }
profile-no-wins = Nenhum caso resolvido ainda. Experimente `/start`.
profile-not-played = Nenhuma partida ainda. Experimente `/{ $command }`.
profile-tally =
    { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    } em { $played ->
        [1] { $played } partida concluída
       *[other] { $played } partidas concluídas
    }
profile-best = Recorde: { $score }
profile-best-today = Hoje: { $score }

## From the lowest to the highest. Each title is the same for any gender.

rank-recruit = Recruta
rank-constable = Agente
rank-sergeant = Sargento
rank-inspector = Tenente
rank-chief-inspector = Major
rank-superintendent = Superintendente
rank-commissioner = Comandante-geral
rank-nemesis = Nêmesis de Carmen
