### A generated mystery's scene, hints, score and debrief. $place is a city, and $name a lead or a
### suspect. $topic is a heading such as "Money", and $fact is something like "not euros".

## The scene

chase-briefing = She is { $legs } flights ahead, and has become one of { $suspects } travellers. Work out <b>where she went</b> and <b>who she is</b>.
chase-briefing-time = You have <b>{ $moves } moves</b>. The lowest score is best. A clean win scores par, which is { $par }; wrong cities, hints and moves over par add to it.
chase-right-city = ✅ <b>She did come to { $place }.</b>
chase-wrong-city = ❌ <b>She never came to { $place }.</b>
chase-next-ask = <i>That fact fits only some of the cities below. Ask someone whose topic tells those apart, and then fly. `/compare` is free, and shows how they differ.</i>
chase-next-warrant = <i>If this is the place, name her with a `/warrant` and make the catch.</i>
chase-next-catch = <i>If she is here and is not { $name }, a catch loses the case.</i>

chase-facts = What you know of her flight from { $place }
chase-fact = <b>{ $topic }:</b> { $fact }
chase-fact-with-source = <b>{ $topic }:</b> { $fact } ({ $name })
chase-fact-withheld = <b>{ $topic }:</b> <i>told to another detective</i>
chase-plant-warning = ⚠️ <b>Exactly one witness here is lying.</b> The first fact is true, and the right city fits every fact but the lie.
chase-candidates = She flew to one of these
chase-candidates-last = Her hideout is one of these
chase-city = <b>{ $city }</b>, { $country }
chase-city-here = { $city } (you are here)
chase-leads = Leads
chase-leg = Leg
chase-leg-of = { $leg } of { $legs }
chase-moves = { $moves } of { $deadline } (par { $par })
# $look is something like "red hair" or "beret".
chase-look-not = no { $look }

chase-button-catch = Catch her here
chase-button-back = Back to { $place }
chase-button-compare = Compare
chase-button-debrief = Show the debrief

## Comparing the candidates. $entry is what the almanac says, such as "euros".

command-compare = Compare the cities that she may have flown to
help-compare = a mystery's cities, side by side
chase-compare-title = 📖 The almanac on her choices
chase-compare-early = There is nothing to compare yet. Follow up the lead here first.
chase-compare-unheard = <b>{ $topic }</b> (ask { $name })
chase-compare-line = • { $cities }: { $entry }
chase-compare-origin = <i>{ $place }, where she set out: { $entry }</i>

## Hints. $nudge and $exact are prices, such as "2 moves".

chase-hint-title = 💡 Hints
chase-hint-nudge-offer = A nudge on this leg costs { $nudge }.
chase-hint-city-offer = One more hint names her city, and costs { $exact }.
chase-hint-terms = <i>A hint's price is also a penalty on your score, and a case won mostly on hints does nothing for your career.</i>
chase-hint-suspect-offer = All the evidence on who she is has come in. Her name costs { $exact }.
chase-hint-talk-first = Talk to <b>{ $name }</b>, who knows whether she came this way. This hint is free.
chase-hint-look-first = Investigate <b>{ $name }</b>, which will show whether she came this way. This hint is free.
chase-hint-ask = What you have heard still fits { $cities }. <b>{ $name }</b>, in { $place }, can help to tell them apart.
# $facts is a list of the two below.
chase-hint-rule-out = You have heard enough: just one city fits. It is not <b>{ $place }</b>, which disagrees with { $facts }.
chase-quoted = "{ $fact }"
chase-hint-withheld = what { $name } told another detective
chase-hint-city = She flew to <b>{ $place }</b>.
chase-hint-suspect = She is travelling as <b>{ $name }</b>.
chase-button-city = Name her city (+{ $cost })
chase-button-suspect = Name her (+{ $cost })

## The score. Lower is better, and par is the best there is. $count is what a penalty adds.

chase-score-par = <b>Score: { $score }, exactly par.</b> That is the best there is. You caught her in { $moves } moves, with no penalty.
chase-score-over = <b>Score: { $score }.</b> That is par ({ $par }), plus { $penalties }.
chase-penalty-flights = { $count } for flying to the wrong place
chase-penalty-misses = { $count } for catching thin air
chase-penalty-hints = { $count } for hints
chase-penalty-moves = { $count } for going over par
chase-gave-up = You can take this back until you see the debrief, which gives the whole case away.

## The first line of a result to share

chase-card-par = Caught her at par ({ $score })
chase-card-over = Caught her, { $over } over par ({ $score })
chase-card-lost = She got away
chase-card-gave-up = Gave up

## The debrief

debrief-title = 📋 <b>The debrief</b>
debrief-suspect = She was <b>{ $name }</b>, the only traveller who fitted all of this: { $evidence }.
# $place begins with a flag, so no article or contraction can be joined to it.
debrief-start = <b>It began in { $place }</b>
debrief-leg = <b>Flight { $number }: to { $place }</b>
# $meaning is a list of the cities that the fact left, or one of the two below.
debrief-fact = { $topic }: { $fact } → { $meaning }
debrief-fact-unheard = { $topic } (not heard): { $fact } → { $meaning }
debrief-idle = nothing new
debrief-lie = <b>a lie</b>, for { $name } was her plant
debrief-wrong = ❌ You tried { $cities }.
