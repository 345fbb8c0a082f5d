### Model-written. The notes on each message are in the English file.

## The scene

chase-briefing = Ela tem { $legs } voos de vantagem e trocou de disfarce: agora é uma de { $suspects } viajantes suspeitas. Descubra <b>para onde ela foi</b> e <b>quem ela é</b>.
chase-briefing-time = Você tem <b>{ $moves } jogadas</b>. Como no golfe, quanto menor a pontuação, melhor. Uma vitória sem erros dá { $par }, o chamado par; cidades erradas, dicas e jogadas acima do par aumentam a conta.
chase-right-city = ✅ <b>Ela veio mesmo para { $place }.</b>
chase-wrong-city = ❌ <b>Ela nem pisou em { $place }.</b>
chase-next-ask = <i>Esse fato só bate com algumas das cidades abaixo. Pergunte a alguém cujo assunto sirva de desempate, e só então voe. `/compare` é de graça e mostra as diferenças entre elas.</i>
chase-next-warrant = <i>Se o lugar é este, diga quem ela é com `/warrant` e faça a captura.</i>
chase-next-catch = <i>Se ela estiver aqui e não for { $name }, a captura põe o caso a perder.</i>

chase-facts = O que você sabe do voo que saiu de { $place }
chase-fact = <b>{ $topic }:</b> { $fact }
chase-fact-with-source = <b>{ $topic }:</b> { $fact } ({ $name })
chase-fact-withheld = <b>{ $topic }:</b> <i>contado a outra pessoa da equipe</i>
chase-plant-warning = ⚠️ <b>Uma testemunha daqui, e só uma, está mentindo.</b> O primeiro fato é verdadeiro, e a cidade certa bate com tudo, menos com a mentira.
chase-candidates = Ela voou para uma destas cidades
chase-candidates-last = O esconderijo fica em uma destas cidades
chase-city = <b>{ $city }</b>, { $country }
chase-city-here = { $city } (você está aqui)
chase-leads = Testemunhas e pistas
chase-leg = Etapa
chase-leg-of = { $leg } de { $legs }
chase-moves = { $moves } de { $deadline } (par { $par })
chase-look-not = sem { $look }

chase-button-catch = Capturar aqui
chase-button-back = Voltar para { $place }
chase-button-compare = Comparar
chase-button-debrief = Ver o relatório

## Comparing the candidates

command-compare = Compare as cidades para onde ela pode ter voado
help-compare = as cidades de um mistério, lado a lado
chase-compare-title = 📖 As opções dela, segundo o almanaque
chase-compare-early = Ainda não há o que comparar. Primeiro, apure o que há por aqui.
chase-compare-unheard = <b>{ $topic }</b> (descubra com { $name })
chase-compare-line = • { $cities }: { $entry }
chase-compare-origin = <i>{ $place }, de onde ela partiu: { $entry }</i>

## Hints

chase-hint-title = 💡 Dicas
chase-hint-nudge-offer = Nesta etapa, um empurrãozinho custa { $nudge }.
chase-hint-city-offer = A próxima dica revela a cidade e custa { $exact }.
chase-hint-terms = <i>O preço de uma dica também pesa na sua pontuação, e um caso ganho à base de dicas não conta para a sua carreira.</i>
chase-hint-suspect-offer = Já chegaram todas as provas sobre quem ela é. O nome custa { $exact }.
chase-hint-talk-first = Fale com <b>{ $name }</b>, que sabe se ela passou por aqui. Esta dica é de graça.
chase-hint-look-first = Dê uma olhada em <b>{ $name }</b> para saber se ela passou por aqui. Esta dica é de graça.
chase-hint-ask = Pelo que você ouviu, ainda sobram estas cidades: { $cities }. Para desempatar, procure por <b>{ $name }</b>, em { $place }.
chase-hint-rule-out = Você já ouviu o bastante: só uma cidade se encaixa. Ela não foi para <b>{ $place }</b>, que não bate com { $facts }.
chase-quoted = “{ $fact }”
chase-hint-withheld = o que outra pessoa da equipe ouviu de { $name }
chase-hint-city = Ela voou para <b>{ $place }</b>.
chase-hint-suspect = Ela está viajando como <b>{ $name }</b>.
chase-button-city = Revelar a cidade (+{ $cost })
chase-button-suspect = Revelar o nome (+{ $cost })

## The score

chase-score-par = <b>Pontuação: { $score }, par cravado.</b> Melhor que isso não existe. Você a capturou em { $moves } jogadas, sem penalidade.
chase-score-over = <b>Pontuação: { $score }.</b> É o par ({ $par }), mais { $penalties }.
chase-penalty-flights = { $count } por voar para o lugar errado
chase-penalty-misses = { $count } por algemar o vento
chase-penalty-hints = { $count } por dicas
chase-penalty-moves = { $count } por passar do par
chase-gave-up = Você pode mudar de ideia enquanto não abrir o relatório, que entrega o caso inteiro.

## The first line of a result to share

chase-card-par = Capturada no par ({ $score })
chase-card-over = Capturada, { $over } acima do par ({ $score })
chase-card-lost = Ela escapou
chase-card-gave-up = Desistência

## The debrief

debrief-title = 📋 <b>O relatório</b>
debrief-suspect = Ela era <b>{ $name }</b>, a única viajante que batia com tudo isto: { $evidence }.
debrief-start = <b>Ponto de partida: { $place }</b>
debrief-leg = <b>Voo { $number } → { $place }</b>
debrief-fact = { $topic }: { $fact } → { $meaning }
debrief-fact-unheard = { $topic } (faltou apurar): { $fact } → { $meaning }
debrief-idle = nada de novo
debrief-lie = <b>mentira</b> de { $name }, que trabalhava para ela
debrief-wrong = ❌ Viagem perdida: { $cities }.
