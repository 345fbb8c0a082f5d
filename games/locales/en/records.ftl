### Leaderboards, profiles and ranks.

leaderboard-title = 🏆 This server's best
leaderboard-heading =
    <b>{ $title }</b>
    <i>{ $rule }</i>
# $mark is a medal or a place's number. $score has its unit.
leaderboard-row = { $mark } <b>{ $name }</b>: { $score }
leaderboard-empty = No one yet.
leaderboard-footer = Equal scores share a place. Days turn at midnight UTC.

board-daily = Today's daily case
board-daily-rule = The lowest score wins: par, plus mistakes, hints and moves over par.
board-daily-figure = score { $score }
board-all-time = Top detectives
board-all-time-rule = Most points from first wins of built-in, generated and daily cases.

profile-rank-name = Rank
profile-points-name = Points
profile-streak-name = Daily streak
profile-streak = { $current } (best { $best })
profile-passport-name = Passport (/passport)
profile-scores-name = Best scores
profile-written-case =
    { $moves ->
        [one] { $title }: { $moves } move
       *[other] { $title }: { $moves } moves
    }
profile-mysteries = Mysteries, { $difficulty }: { $won } won, best score { $score }
profile-dailies = Daily cases: { $won } won, best score { $score }
profile-no-wins = No case won yet. Try `/start`.
profile-not-played = Not played yet. Try `/{ $command }`.
profile-tally = { $won } won of { $played } finished
# $score has its unit.
profile-best = Best: { $score }
profile-best-today = Today: { $score }

## From the lowest to the highest.

rank-recruit = Recruit
rank-constable = Constable
rank-sergeant = Sergeant
rank-inspector = Inspector
rank-chief-inspector = Chief Inspector
rank-superintendent = Superintendent
rank-commissioner = Commissioner
rank-nemesis = Carmen's Nemesis
