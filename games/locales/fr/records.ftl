### Model-written.

leaderboard-title = 🏆 L’élite de ce serveur
leaderboard-heading =
    <b>{ $title }</b>
    <i>{ $rule }</i>
leaderboard-row = { $mark } <b>{ $name }</b> : { $score }
leaderboard-empty = Personne pour l’instant.
leaderboard-footer = À score égal, même place. On change de jour à minuit UTC.

board-daily = L’affaire du jour
board-daily-rule = Le score le plus bas l’emporte : le par, plus les erreurs, les aides et les coups au-delà du par.
board-daily-figure = score de { $score }
board-all-time = Le panthéon des détectives
board-all-time-rule = Au total des points. Seule compte la première victoire sur chaque affaire fournie avec le jeu, générée ou du jour.

profile-rank-name = Grade
profile-points-name = Points
profile-streak-name = Série quotidienne
profile-streak = { $current } (record : { $best })
profile-passport-name = Passeport (/passport)
profile-scores-name = Meilleurs scores
profile-written-case =
    { $moves ->
        [one] { $title } : { $moves } coup
       *[other] { $title } : { $moves } coups
    }
profile-mysteries =
    Mystères, niveau { $difficulty } : { $won ->
        [one] { $won } résolu
       *[other] { $won } résolus
    }, meilleur score { $score }
profile-dailies =
    Affaires du jour : { $won ->
        [one] { $won } résolue
       *[other] { $won } résolues
    }, meilleur score { $score }
profile-no-wins = Aucune affaire résolue pour l’instant. Essayez `/start`.
profile-not-played = Aucune partie pour l’instant. Essayez `/{ $command }`.
profile-tally = Parties gagnées : { $won } sur { $played }
profile-best = Record : { $score }
profile-best-today = Aujourd’hui : { $score }

## Each rank is the same word for a woman and a man.

rank-recruit = Recrue
rank-constable = Auxiliaire
rank-sergeant = Major
rank-inspector = Capitaine
rank-chief-inspector = Commissaire
rank-superintendent = Commissaire en chef
rank-commissioner = Divisionnaire
rank-nemesis = Bête noire de Carmen
