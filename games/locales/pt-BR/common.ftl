### Model-written. The notes on each message are in the English file.
###
### These hold for every file of this language:
### - A singular is selected with [1], because [one] also takes in 0 and Brazilians write "0 jogadas".
### - Write the plain preposition before a name ("em { $place }"), and grammar.toml contracts it.
### - Nothing agrees in gender with the player, or with any name that is put into a message.

language-name = Português (Brasil)
decimal-point = ,
number-thousands = { $thousands }.{ $rest }

list-and = { $most } e { $last }
list-or = { $most } ou { $last }

count-moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
count-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }

date = { $day }/{ $month }/{ $year }
