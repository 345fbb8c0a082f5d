### Model-written. The player is "vous", and nothing agrees with a player or with a name.
### A no-break space stands inside guillemets and before : ; ! ? and %.
### A word before an argument is written uncontracted, since grammar.toml joins the two.

language-name = Français
decimal-point = ,
number-thousands = { $thousands } { $rest }

list-and = { $most } et { $last }
list-or = { $most } ou { $last }

count-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

date = { $day }/{ $month }/{ $year }
