### Model-written.

library-not-a-move = Ce n’est ni un coup ni un écran à consulter.
terminal-resuming = Reprise de l’affaire enregistrée. Pour en commencer une autre, tapez d’abord `give up`.
terminal-other-cases = Pour une autre affaire, lancez { $commands }.
terminal-another-mystery = Pour une autre affaire, lancez `carmen play mystery --language fr`. L’option `--difficulty` accepte easy (facile), normal ou hard (difficile).
case-in-english = { $case } (en anglais)
terminal-label = { $name } :
