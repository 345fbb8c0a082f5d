### Model-written. The notes on each message are in the English file.

## Riddles

case-riddle-how = Use `/answer` e escreva só a resposta. Cada tentativa é uma jogada.
case-riddle-again = <i>Você já tinha ouvido esta pergunta, então não custou jogada.</i>
case-riddle-wrong = ❌ <b>Não é essa a resposta.</b>
case-riddle-right = ✅ <b>É essa a resposta.</b>
case-riddle-unsolved = <i>Charada:</i> { $question }
case-menu-answer = Responder…
case-button-answer = Responder
case-button-not-now = Agora não
case-form-answer-title = Responda à charada
case-form-answer-label = Qual é a sua resposta?
case-form-answer-placeholder = Certa ou errada, custa uma jogada

## Suspects. The feminine stands for "pessoa suspeita", since a written case's may be anyone.

case-suspects-title = 🎭 Suspeitas
case-suspects-terms = Uma destas pessoas é { $quarry }. Aponte uma com `/warrant`, o que custa uma jogada. Capturar com o mandado errado põe o caso a perder.
case-trait = { $trait_name }: { $value }
case-trait-not = { $trait_name }: não é { $value }
case-new-evidence = 🧾 Nova prova → <b>{ $evidence }</b>
case-evidence = Provas
case-evidence-none = Nenhuma ainda
case-warrant = Mandado
case-warrant-none = Nenhum ainda
case-warrant-title = 📜 Mandado contra { $name }
case-warrant-issued = O juiz assina sem levantar os olhos. Vale em qualquer lugar, e trocar o nome custa outra jogada.
case-menu-warrant = Pedir mandado contra…
case-menu-cross-off = Riscar ou devolver à lista…
case-suspects-crossing = <i>Escolha um nome para riscar. É de graça e dá para desfazer.</i>
case-evidence-withheld = <i>Alguém da equipe tem provas que você não viu.</i>
case-suspects-left = Ainda na sua lista: { $names }.
case-suspects-none-left = Você riscou todo mundo. Alguém ali está sorrindo.
case-suspect-crossed-off = ❌ { $name }
case-menu-suspect = Olhar mais de perto…
case-button-suspects = Suspeitas
case-button-warrant = Mandado (+1)

## Hints

case-hint-offer-title = 💡 Quer uma dica?
case-hint-offer = Um empurrãozinho custa { $nudge }, e o passo exato, mais { $exact }.
case-hint-nudge-title = 💡 Um empurrãozinho
case-hint-nudge-price = Isso custou { $nudge }. Peça de novo para saber o passo exato, que custa mais { $exact }.
case-hint-exact-title = 💡 O passo exato
case-hint-exact-price = Isso custou { $exact }. Reler é de graça.
case-button-nudge = Empurrãozinho (+{ $cost })
case-button-exact = Passo exato (+{ $cost })

case-nudge-hidden = O que você procura está aqui, mas em nenhuma lista. O nome está no seu caderno: procure por ele.
case-nudge-person = Alguém aqui sabe de algo que você não sabe.
case-nudge-clue = Algo aqui merece ser visto mais de perto.
case-nudge-riddle = Você precisa da resposta à charada de { $name }. Ela começa com <b>{ $start }</b>.
case-nudge-choice = Você precisa da resposta à charada de { $name }. Não é <b>{ $choice }</b>.
case-nudge-warrant = As suas provas só batem com uma pessoa, e é o nome dela que deve estar no mandado.
case-nudge-go-back = Aqui você já terminou, mas deixou uma ponta solta lá atrás.
case-nudge-go-on = Aqui você já terminou. O rastro continua num lugar aonde você ainda não foi.
case-nudge-catch = Pode desfazer as malas. Você está mais perto do que pensa.

case-exact-talk = Fale com <b>{ $name }</b>.
case-exact-investigate = Investigue esta pista: <b>{ $name }</b>.
case-exact-answer = Responda <b>{ $answer }</b>.
case-exact-answer-other = Ouça de novo a charada de <b>{ $name }</b>, o que é de graça, e responda <b>{ $answer }</b>.
case-exact-warrant = Peça um mandado contra <b>{ $name }</b>.
case-exact-travel = Viaje para <b>{ $place }</b>.
case-exact-catch = Capture { $quarry } aqui mesmo, em <b>{ $place }</b>.
