### What the terminal and the library say around a game.

library-not-a-move = That is not a move or a view.
terminal-resuming = Resuming the saved case. To begin another, type `give up` first.
# $commands is a list of things to type.
terminal-other-cases = For another case, run { $commands }.
terminal-another-mystery = For another case, run `carmen play mystery`. Its `--difficulty` can be easy, normal or hard.
# A built-in case that has no translation, in a list that is in another language.
case-in-english = { $case } (in English)
# Stands before a figure or a list.
terminal-label = { $name }:
