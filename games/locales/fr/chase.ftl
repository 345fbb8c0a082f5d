### Model-written.

chase-briefing = Elle a { $legs } avions d’avance, et se cache parmi { $suspects } voyageuses. À vous de découvrir <b>où elle est allée</b> et <b>qui elle est</b>.
chase-briefing-time = Vous disposez de <b>{ $moves } coups</b>. Comme au golf, le meilleur score est le plus bas. Un sans-faute vaut { $par } : c’est le « par ». Chaque erreur de ville, chaque aide et chaque coup au-delà du par alourdit le score.
chase-right-city = ✅ <b>Elle est bien venue à { $place }.</b>
chase-wrong-city = ❌ <b>Elle n’est jamais venue à { $place }.</b>
chase-next-ask = <i>Ce fait ne vaut que pour certaines des villes ci-dessous. Interrogez quelqu’un dont le sujet permet de les départager, puis prenez l’avion. `/compare` montre gratuitement ce qui les distingue.</i>
chase-next-warrant = <i>Si c’est le bon endroit, désignez-la avec `/warrant`, puis arrêtez-la.</i>
chase-next-catch = <i>Si elle est ici et n’est pas { $name }, une arrestation vous fera perdre l’affaire.</i>

chase-facts = Ce que vous savez de son vol au départ de { $place }
chase-fact = <b>{ $topic } :</b> { $fact }
chase-fact-with-source = <b>{ $topic } :</b> { $fact } ({ $name })
chase-fact-withheld = <b>{ $topic } :</b> <i>confié à quelqu’un d’autre</i>
chase-plant-warning = ⚠️ <b>Ici, un témoin ment, et un seul.</b> Le premier fait est vrai, et la bonne ville concorde avec tous les faits, sauf le mensonge.
chase-candidates = Elle s’est envolée pour l’une de ces villes
chase-candidates-last = Son repaire est dans l’une de ces villes
chase-city = <b>{ $city }</b>, { $country }
chase-city-here = { $city } (vous êtes ici)
chase-leads = Témoins et indices
chase-leg = Étape
chase-leg-of = { $leg } sur { $legs }
chase-moves = { $moves } sur { $deadline } (par : { $par })
chase-look-not = pas de { $look }

chase-button-catch = L’arrêter ici
chase-button-back = Retour à { $place }
chase-button-compare = Comparer
chase-button-debrief = Voir le débriefing

command-compare = Comparer les villes où elle a pu s’envoler
help-compare = les villes d’un mystère, côte à côte
chase-compare-title = 📖 Ses destinations possibles, selon l’almanach
chase-compare-early = Il n’y a encore rien à comparer. Commencez par vous renseigner ici.
chase-compare-unheard = <b>{ $topic }</b> (demandez à { $name })
chase-compare-line = • { $cities } : { $entry }
chase-compare-origin = <i>{ $place }, son point de départ : { $entry }</i>

chase-hint-title = 💡 Aides
chase-hint-nudge-offer = Un tuyau sur cette étape coûte { $nudge }.
chase-hint-city-offer = L’aide suivante révèle sa destination, et coûte { $exact }.
chase-hint-terms = <i>Le prix d’une aide s’ajoute aussi à votre score, et une affaire gagnée surtout grâce aux aides ne fait pas avancer votre carrière.</i>
chase-hint-suspect-offer = Toutes les preuves sur son identité sont réunies. Son nom coûte { $exact }.
chase-hint-talk-first = Parlez à <b>{ $name }</b>, qui sait si elle est passée par ici. Cette aide est offerte.
chase-hint-look-first = Penchez-vous sur <b>{ $name }</b> : vous saurez si elle est passée par ici. Cette aide est offerte.
chase-hint-ask = Plusieurs villes concordent encore avec ce que vous savez : { $cities }. Pour les départager, tournez-vous vers <b>{ $name }</b>, à { $place }.
chase-hint-rule-out = Vous en savez assez : une seule ville concorde. Elle n’est pas partie pour <b>{ $place }</b>, car cela contredirait { $facts }.
chase-quoted = « { $fact } »
chase-hint-withheld = ce que quelqu’un d’autre a appris de { $name }
chase-hint-city = Elle s’est envolée pour <b>{ $place }</b>.
chase-hint-suspect = Elle voyage sous le nom de <b>{ $name }</b>.
chase-button-city = Révéler la ville (+{ $cost })
chase-button-suspect = Révéler son nom (+{ $cost })

chase-score-par = <b>Score : { $score }, pile le par.</b> On ne fait pas mieux. Vous l’avez arrêtée en { $moves } coups, sans pénalité.
chase-score-over = <b>Score : { $score }.</b> C’est le par ({ $par }), plus { $penalties }.
chase-penalty-flights = { $count } pour erreur de destination
chase-penalty-misses = { $count } pour arrestation manquée
chase-penalty-hints = { $count } pour les aides
chase-penalty-moves = { $count } pour dépassement du par
chase-gave-up = Vous pouvez vous raviser tant que vous n’avez pas vu le débriefing, qui dévoile toute l’affaire.

chase-card-par = Arrêtée dans le par ({ $score })
chase-card-over = Arrêtée, { $over } au-dessus du par ({ $score })
chase-card-lost = Elle court toujours
chase-card-gave-up = Abandon

debrief-title = 📋 <b>Le débriefing</b>
debrief-suspect = C’était <b>{ $name }</b>, la seule voyageuse à répondre à tout ce signalement : { $evidence }.
debrief-start = <b>Point de départ : { $place }</b>
debrief-leg = <b>Vol nº { $number } → { $place }</b>
debrief-fact = { $topic } : { $fact } → { $meaning }
debrief-fact-unheard = { $topic } (indice non recueilli) : { $fact } → { $meaning }
debrief-idle = rien de nouveau
debrief-lie = <b>un mensonge</b> : elle était de mèche avec { $name }
debrief-wrong = ❌ Détour inutile : { $cities }.
