### Words that every game uses.
###
### In any message, <b>…</b> is bold, <i>…</i> is italic, and `…` is something to type.

# What this language's speakers call it.
language-name = English
# What stands between 51 and 5 in "51.5".
decimal-point = .
# Sets a long number's last three digits apart from the rest, as in 1,250.
number-thousands = { $thousands },{ $rest }

# $most is one item, or several with commas between them.
list-and = { $most } and { $last }
list-or = { $most } or { $last }

count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

# $year has four digits, and $month and $day have two. Keep it in digits, in the usual order.
date = { $year }-{ $month }-{ $day }
