### Model-written. The notes on each message are in the English file.

home-title = 🕵️ Cadê a Carmen?
home-introduction = Carmen roubou de novo. Interrogue as testemunhas, siga o rastro e capture a ladra no menor número de jogadas que puder.
home-plain-line = Não apareceu um cartão aqui embaixo? Ative <b>Mostrar anexos e prévia de links</b> nas configurações de usuário do Discord: os jogos acontecem em cartões.

home-newcomer = 🎓 <b>Primeira vez por aqui?</b> Comece pelo tutorial. Leva cinco minutos e vai se explicando pelo caminho.
home-two-cases =
    { $current }
    <i>O seu próprio caso também está esperando.</i> { $own }
home-carry-on = Continuar
home-own-case = Seu próprio caso

home-way = { $emoji } <b>{ $label }</b>: { $detail }
home-daily = Caso do dia
home-daily-detail = o mesmo para todo mundo, com uma só tentativa
home-mystery = Um mistério
home-mystery-detail = uma perseguição inédita por cidades de verdade
home-race = Uma corrida
home-race-detail = o mesmo caso, disputado com quem estiver por aqui
home-written = Casos escritos
home-written-detail = histórias que levam de cinco minutos a uma noite inteira
home-commands = Todos os comandos

## The tutorial

tutorial-button = Começar o tutorial
tutorial-footer = Tutorial · { $title }
tutorial-entry = Tutorial. { $blurb }
tutorial-passed = 🎓 Esse foi o tutorial. O <b>caso do dia</b> é para valer: todo mundo recebe o mesmo, e só há uma tentativa.
tutorial-not-passed = 🎓 Era só o tutorial, e dá para repetir com `/start`. Quando quiser jogar para valer, tente o <b>caso do dia</b>.
