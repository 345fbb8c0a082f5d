### Model-written. Leaderboards, profiles and ranks.

leaderboard-title = 🏆 Los mejores de este servidor
leaderboard-heading =
    <b>{ $title }</b>
    <i>{ $rule }</i>
leaderboard-row = { $mark } <b>{ $name }</b>: { $score }
leaderboard-empty = Nadie todavía.
leaderboard-footer = Los empates comparten puesto. El día cambia a medianoche UTC.

board-daily = El caso de hoy
board-daily-rule = Gana la puntuación más baja: el par, más los errores, las ayudas y las jugadas sobre par.
board-daily-figure = puntuación { $score }
board-all-time = Mejores detectives
board-all-time-rule = Gana quien suma más puntos. Cuenta la primera victoria en cada caso del bot, misterio y caso del día.

profile-rank-name = Rango
profile-points-name = Puntos
profile-streak-name = Racha diaria
profile-streak = { $current } (récord: { $best })
profile-passport-name = Pasaporte (/passport)
profile-scores-name = Mejores marcas
profile-written-case =
    { $moves ->
        [one] { $title }: { $moves } jugada
       *[other] { $title }: { $moves } jugadas
    }
profile-mysteries =
    { $won ->
        [one] Misterios de nivel { $difficulty }: { $won } ganado, mejor puntuación { $score }
       *[other] Misterios de nivel { $difficulty }: { $won } ganados, mejor puntuación { $score }
    }
profile-dailies =
    { $won ->
        [one] Casos del día: { $won } ganado, mejor puntuación { $score }
       *[other] Casos del día: { $won } ganados, mejor puntuación { $score }
    }
profile-no-wins = Ningún caso ganado todavía. Prueba con `/start`.
profile-not-played = Aún sin estrenar. Prueba con `/{ $command }`.
profile-tally = Partidas ganadas: { $won } de { $played }
profile-best = Récord: { $score }
profile-best-today = Hoy: { $score }

## Each rank is a word that serves for any gender.

rank-recruit = Recluta
rank-constable = Agente
rank-sergeant = Sargento
rank-inspector = Teniente
rank-chief-inspector = Comandante
rank-superintendent = Superintendente
rank-commissioner = Mandamás
rank-nemesis = Némesis de Carmen
