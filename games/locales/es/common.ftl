### Model-written. Words that every game uses.

language-name = Español
decimal-point = ,
number-thousands = { $thousands } { $rest }

list-and = { $most } y { $last }
list-or = { $most } o { $last }

count-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
count-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }

date = { $day }/{ $month }/{ $year }
