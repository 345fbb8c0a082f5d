### Model-written. A generated mystery's scene, hints, score and debrief.

## The scene

chase-briefing = Carmen te lleva { $legs } vuelos de ventaja y se hace pasar por una de { $suspects } viajeras. Averigua <b>adónde fue</b> y <b>quién es</b>.
chase-briefing-time = Tienes <b>{ $moves } jugadas</b>. Se puntúa como en el golf: cuanto menos, mejor. Una victoria limpia te deja en el par, que es { $par }; las ciudades equivocadas, las ayudas y las jugadas sobre par penalizan.
chase-right-city = ✅ <b>Sí pasó por { $place }.</b>
chase-wrong-city = ❌ <b>No pasó por { $place }.</b>
chase-next-ask = <i>Ese dato solo encaja con algunas de las ciudades de abajo. Pregunta a alguien cuyo tema sirva para distinguirlas, y luego vuela. `/compare` es gratis y muestra en qué se diferencian.</i>
chase-next-warrant = <i>Si este es el lugar, pide la orden de arresto con `/warrant` y atrápala.</i>
chase-next-catch = <i>Si está aquí y no es { $name }, al intentar atraparla pierdes el caso.</i>

chase-facts = Lo que sabes de su vuelo desde { $place }
chase-fact = <b>{ $topic }:</b> { $fact }
chase-fact-with-source = <b>{ $topic }:</b> { $fact } ({ $name })
chase-fact-withheld = <b>{ $topic }:</b> <i>se lo contaron a alguien de tu brigada</i>
chase-plant-warning = ⚠️ <b>Aquí miente un testigo, y solo uno.</b> El primer dato es cierto, y la ciudad correcta encaja con todos los datos, menos con el falso.
chase-candidates = Voló a una de estas ciudades
chase-candidates-last = Se esconde en una de estas ciudades
chase-city = <b>{ $city }</b>, { $country }
chase-city-here = { $city } (estás aquí)
chase-leads = Testigos y pistas
chase-leg = Etapa
chase-leg-of = { $leg } de { $legs }
chase-moves = { $moves } de { $deadline } (par { $par })
chase-look-not = sin { $look }

chase-button-catch = Atraparla aquí
chase-button-back = Volver a { $place }
chase-button-compare = Comparar
chase-button-debrief = Ver el informe final

## Comparing the candidates

command-compare = Compara las ciudades a las que pudo volar
help-compare = las ciudades de un misterio, frente a frente
chase-compare-title = 📖 Sus posibles destinos, según el almanaque
chase-compare-early = Aún no hay nada que comparar. Primero sigue la pista que tienes aquí.
chase-compare-unheard = <b>{ $topic }</b> (pregunta a { $name })
chase-compare-line = • { $cities }: { $entry }
chase-compare-origin = <i>{ $place }, de donde salió: { $entry }</i>

## Hints

chase-hint-title = 💡 Ayudas
chase-hint-nudge-offer = En esta etapa, un empujoncito cuesta { $nudge }.
chase-hint-city-offer = La siguiente ayuda te dice la ciudad y cuesta { $exact }.
chase-hint-terms = <i>El precio de cada ayuda se suma además a tu puntuación, y un caso ganado a base de ayudas no cuenta para tu trayectoria.</i>
chase-hint-suspect-offer = Ya no quedan más pruebas sobre su identidad. Saber su nombre cuesta { $exact }.
chase-hint-talk-first = Habla con <b>{ $name }</b>, que sabe si ella pasó por aquí. Esta ayuda es gratis.
chase-hint-look-first = Investiga esta pista y sabrás si ella pasó por aquí: <b>{ $name }</b>. Esta ayuda es gratis.
chase-hint-ask = Lo que has oído aún encaja con { $cities }. Para salir de dudas, acude a <b>{ $name }</b>, en { $place }.
chase-hint-rule-out = Ya has oído bastante: solo encaja una ciudad. No es <b>{ $place }</b>, que no cuadra con { $facts }.
chase-quoted = «{ $fact }»
chase-hint-withheld = lo que alguien de tu brigada supo por { $name }
chase-hint-city = Voló a <b>{ $place }</b>.
chase-hint-suspect = Viaja bajo el nombre de <b>{ $name }</b>.
chase-button-city = Saber la ciudad (+{ $cost })
chase-button-suspect = Saber quién es (+{ $cost })

## The score

chase-score-par = <b>Puntuación: { $score }, justo el par.</b> Mejor, imposible. La atrapaste en { $moves } jugadas y sin penalización.
chase-score-over = <b>Puntuación: { $score }.</b> Es el par ({ $par }), más { $penalties }.
chase-penalty-flights = { $count } por volar a donde no era
chase-penalty-misses = { $count } por esposar al aire
chase-penalty-hints = { $count } por pedir ayuda
chase-penalty-moves = { $count } por pasarte del par
chase-gave-up = Puedes reabrir el caso mientras no veas el informe final, que lo revela todo.

## A result to share

chase-card-par = Atrapada en el par ({ $score })
chase-card-over = Atrapada, { $over } sobre par ({ $score })
chase-card-lost = Se escapó
chase-card-gave-up = Caso abandonado

## The debrief

debrief-title = 📋 <b>El informe final</b>
debrief-suspect = Era <b>{ $name }</b>, la única viajera que encajaba con todo esto: { $evidence }.
debrief-start = <b>Punto de partida: { $place }</b>
debrief-leg = <b>Vuelo { $number } → { $place }</b>
debrief-fact = { $topic }: { $fact } → { $meaning }
debrief-fact-unheard = { $topic } (no lo oíste): { $fact } → { $meaning }
debrief-idle = nada nuevo
debrief-lie = <b>mentira</b>: Carmen había comprado a { $name }
debrief-wrong = ❌ Probaste suerte en { $cities }.
