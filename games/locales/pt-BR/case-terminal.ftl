### Model-written. The notes on each message are in the English file.

case-terminal-footer = Digite help para ver os comandos.
case-terminal-crossing = Digite cross off NOME para riscar, ou uncross NOME para desfazer.
case-terminal-leaving = Até a próxima, detetive.
case-terminal-start = Para abrir outro caso, saia com `quit` e execute `carmen play CASE`.
case-terminal-only-discord = Esse comando só existe no Discord.
case-terminal-unknown = Isso não é um comando. Digite `help` para ver a lista.
case-terminal-routes = <b>{ $place }</b> → { $onward }
case-terminal-routes-here = <b>{ $place }</b> (você está aqui) → { $onward }
case-terminal-no-route = nenhuma rota aberta

## The list of commands

case-help-title = Comandos
case-help-name = NOME
case-help-text = TEXTO
case-help-talk = ouvir o que alguém aqui tem a dizer
case-help-investigate = examinar uma pista daqui
case-help-go = viajar, passando por quantos lugares abertos for preciso, em uma jogada
case-help-answer = responder à última charada feita aqui
case-help-warrant = apontar quem você pretende capturar
case-help-catch = dar voz de prisão aqui; no terceiro erro, o caso está perdido
case-help-people = quem está aqui, e o que disse
case-help-clues = o que há aqui, e o que revelou
case-help-locations = os lugares abertos
case-help-suspects = as suspeitas, ao lado das suas provas
case-help-suspect = uma pessoa suspeita, com imagem e link, se houver
case-help-cross-off = riscar nomes da sua lista, de graça, separados por vírgulas
case-help-uncross = devolver um nome à lista
case-help-compare = comparar no almanaque as cidades desta etapa
case-help-hint-who = saber quem ela é, na última etapa, por { $exact }
case-help-look = a cena
case-help-notebook = tudo o que você descobriu
case-help-map = as rotas que você conhece
case-help-almanac = fatos sobre uma cidade de verdade
case-help-hint = um empurrãozinho por { $nudge }, depois o passo exato por mais { $exact }
case-help-rewind = desfazer a viagem que deu num beco sem saída, por { $moves }
case-help-give-up = desistir do caso
case-help-quit = parar de jogar; com --save, o caso fica à sua espera
case-help-more = Comandos com barra, como /talk e /map, também funcionam, e Tab completa a linha. Mesmo fora da lista, uma pessoa ou pista atende pelo nome.
