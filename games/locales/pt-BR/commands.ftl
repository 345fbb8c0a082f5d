### Model-written. The notes on each message are in the English file.

command-talk = Fale com alguém daqui
command-talk-person = Qualquer pessoa que você veja, ou de quem tenha ouvido falar
help-talk = ouvir o que alguém aqui tem a dizer

command-investigate = Examine uma pista daqui
command-investigate-clue = Qualquer coisa que você veja, ou de que tenha ouvido falar
help-investigate = examinar uma pista

command-travel = Vá para outro lugar
command-travel-destination = Qualquer lugar aberto aonde chegue uma rota
help-travel = ir, em uma jogada, a qualquer lugar aberto aonde chegue uma rota

command-answer = Responda à última charada feita aqui
command-answer-text = Certa ou errada, custa uma jogada. Deixe em branco para ouvir a charada de novo
help-answer = responder à última charada feita aqui

command-warrant = Aponte quem você pretende capturar
command-warrant-suspect = Deixe em branco para comparar as suspeitas com as suas provas
help-warrant = ver as suspeitas, ou apontar quem você pretende capturar

command-catch = Capture Carmen aqui. No terceiro erro, o caso está perdido
help-catch = capturar Carmen aqui; no terceiro erro, o caso está perdido

command-look = Veja a cena de novo
help-look = a cena e a sua última jogada

command-notebook = Leia tudo o que você descobriu
help-notebook = tudo o que você descobriu

command-map = Veja o mundo que você conhece
help-map = o mundo que você conhece

command-hint = Peça um empurrãozinho por 1 jogada, depois o passo exato por mais 2
help-hint = um empurrãozinho por 1 jogada, depois o passo exato por mais 2

command-quit = Desista do seu caso
help-quit = desistir do caso

command-start = Escolha um jogo, ou continue o seu
command-start-case = Um caso escrito. Deixe em branco para ver a tela inicial
command-private = Mostrar o jogo só para você
help-start = a tela inicial, ou um caso escrito pelo nome

command-mystery = Comece uma perseguição inédita por cidades de verdade
command-mystery-difficulty = Se ficar em branco, é normal
help-mystery = uma perseguição inédita por cidades de verdade

command-daily = Jogue o caso do dia, o mesmo para todo mundo
help-daily = o caso do dia, o mesmo para todo mundo

command-almanac = Consulte uma cidade
command-almanac-city = Uma cidade ou um país
help-almanac = consultar uma cidade

command-squad = Entre na equipe deste canal, ou forme uma
command-squad-case = Se ficar em branco, um mistério novo
help-squad = um caso para o canal inteiro, decidido no voto

command-case = Gerencie os casos deste servidor
command-case-new = Receba um arquivo comentado para começar um caso
command-case-get = Receba de volta o arquivo de um caso deste servidor
command-case-add = Verifique o arquivo de um caso e adicione-o
command-case-add-file = O caso, que leva o nome do arquivo
command-case-add-draft = Só quem gerencia o servidor pode abri-lo, e a versão publicada, se houver, não muda
command-case-remove = Tire um caso da lista
command-case-name = O nome do caso
command-case-remove-purge = Apagar também todas as partidas dele. O bot pede confirmação
command-case-list = Liste os casos e a cota deste servidor
help-case = escrever e gerenciar os casos deste servidor

command-play = Jogue { $game }

command-profile = Veja a sua patente, a sua sequência e os seus recordes
help-profile = sua patente, sua sequência e seus recordes

command-leaderboard = Veja quem joga melhor neste servidor
command-leaderboard-game = Os dez primeiros de um ranking
help-leaderboard = os melhores deste servidor

command-forget-me = Apague tudo o que o bot guarda sobre você
help-forget-me = ver o que está guardado sobre você, e apagar

command-help = Como jogar

## The rest of the list of commands

help-title = 🕵️ Como jogar
help-introduction = Carmen roubou de novo. Pessoas e pistas abrem novos lugares; siga-as até o esconderijo no menor número de jogadas que puder. Leia com atenção: dá para procurar qualquer nome que você ouvir, mesmo que ele não esteja em lista nenhuma.
help-saving = Toda jogada fica salva. Os seus jogos acompanham você em qualquer servidor e nas mensagens diretas.
help-on-a-case = Durante um caso
help-finding-a-case = Para achar um caso
help-other-games = Outros jogos
help-about-you = Sobre você
help-line = `/{ $command }` { $purpose }
help-footer = Projeto de fãs, sem vínculo oficial. Relate problemas a quem hospeda este bot.
