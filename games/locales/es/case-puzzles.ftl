### Model-written. Riddles, suspects and hints. The head of case.ftl has the rules for names.

## Riddles

case-riddle-how = Contesta con `/answer` y la respuesta, sin nada más. Cada intento es una jugada.
case-riddle-again = <i>Ya te lo habían preguntado, así que no gastas jugada.</i>
case-riddle-wrong = ❌ <b>Esa no es la respuesta.</b>
case-riddle-right = ✅ <b>Esa es la respuesta.</b>
case-riddle-unsolved = <i>Acertijo:</i> { $question }
case-menu-answer = Responder…
case-button-answer = Responder
case-button-not-now = Ahora no
case-form-answer-title = Responde al acertijo
case-form-answer-label = ¿Cuál es tu respuesta?
case-form-answer-placeholder = Aciertes o no, cuesta una jugada

## Suspects

case-suspects-title = 🎭 Bajo sospecha
case-suspects-terms = Una de estas personas es { $quarry }. Señálala con `/warrant`, que cuesta una jugada. Si haces la captura con la orden equivocada, pierdes el caso.
case-trait = { $trait_name }: { $value }
case-trait-not = { $trait_name }: no es { $value }
case-new-evidence = 🧾 Nueva prueba → <b>{ $evidence }</b>
case-evidence = Pruebas
case-evidence-none = Ninguna todavía
case-warrant = Orden de arresto
case-warrant-none = Ninguna todavía
case-warrant-title = 📜 Orden de arresto contra { $name }
case-warrant-issued = El juez firma sin levantar la vista. La orden vale en todas partes, y cambiarla cuesta otra jugada.
case-menu-warrant = Pedir una orden de arresto contra…
case-menu-cross-off = Tachar o devolver a la lista…
case-suspects-crossing = <i>Elige un nombre para tacharlo. Es gratis y se puede deshacer.</i>
case-evidence-withheld = <i>Alguien de tu brigada tiene pruebas que no has visto.</i>
case-suspects-left = Aún en tu lista: { $names }.
case-suspects-none-left = Tachaste todos los nombres. Alguien está sonriendo.
case-suspect-crossed-off = ❌ { $name }
case-menu-suspect = Mirar más de cerca a…
case-button-suspects = Bajo sospecha
case-button-warrant = Pedir la orden (+1)

## Hints

case-hint-offer-title = 💡 ¿Necesitas ayuda?
case-hint-offer = Un empujoncito cuesta { $nudge }, y la jugada exacta, { $exact } más.
case-hint-nudge-title = 💡 Un empujoncito
case-hint-nudge-price = Te costó { $nudge }. Si vuelves a pedir ayuda, tendrás la jugada exacta por { $exact } más.
case-hint-exact-title = 💡 La jugada exacta
case-hint-exact-price = Te costó { $exact }. Releerla es gratis.
case-button-nudge = Empujoncito (+{ $cost })
case-button-exact = Jugada exacta (+{ $cost })

case-nudge-hidden = Lo que necesitas está aquí, pero no sale en ninguna lista. Busca su nombre en tu libreta y pregunta.
case-nudge-person = Aquí hay alguien que sabe algo que tú no.
case-nudge-clue = Aquí hay algo que merece un buen vistazo.
case-nudge-riddle = Necesitas la respuesta al acertijo de { $name }. Empieza por <b>{ $start }</b>.
case-nudge-choice = Necesitas la respuesta al acertijo de { $name }. No es <b>{ $choice }</b>.
case-nudge-warrant = Tus pruebas solo encajan con una persona, y la orden de arresto debería llevar su nombre.
case-nudge-go-back = Aquí ya terminaste, pero dejaste un cabo suelto por el camino.
case-nudge-go-on = Aquí ya terminaste. El rastro sigue en un lugar donde no has estado.
case-nudge-catch = Deja la maleta. Estás más cerca de lo que crees.

case-exact-talk = Habla con <b>{ $name }</b>.
case-exact-investigate = Investiga esta pista: <b>{ $name }</b>.
case-exact-answer = Responde <b>{ $answer }</b>.
case-exact-answer-other = Vuelve a oír el acertijo de <b>{ $name }</b>, que es gratis, y responde <b>{ $answer }</b>.
case-exact-warrant = Pide una orden de arresto contra <b>{ $name }</b>.
case-exact-travel = Viaja a <b>{ $place }</b>.
case-exact-catch = Atrapa a { $quarry } aquí mismo, en <b>{ $place }</b>.
