### Model-written. What the terminal and the library say around a game.

library-not-a-move = Eso no es una jugada ni una consulta.
terminal-resuming = Retomas el caso guardado. Para empezar otro, escribe antes `give up`.
terminal-other-cases = Para jugar otro caso, ejecuta { $commands }.
terminal-another-mystery = Para jugar otro caso, ejecuta `carmen play mystery --language es`. Con `--difficulty` eliges easy (fácil), normal o hard (difícil).
case-in-english = { $case } (en inglés)
terminal-label = { $name }:
