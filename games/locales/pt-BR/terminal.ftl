### Model-written. The notes on each message are in the English file.

library-not-a-move = Isso não é uma jogada nem uma consulta.
terminal-resuming = Retomando o caso salvo. Para começar outro, digite `give up` primeiro.
terminal-other-cases = Para jogar outro caso, execute { $commands }.
terminal-another-mystery = Para jogar outro caso, execute `carmen play mystery --language pt-BR`. A opção `--difficulty` aceita easy, normal ou hard.
case-in-english = { $case } (em inglês)
terminal-label = { $name }:
