### Model-written.

case-riddle-how = Tapez `/answer`, puis la réponse seule. Chaque essai coûte un coup.
case-riddle-again = <i>On vous avait déjà posé la question : cela ne vous a rien coûté.</i>
case-riddle-wrong = ❌ <b>Mauvaise réponse.</b>
case-riddle-right = ✅ <b>Bonne réponse.</b>
case-riddle-unsolved = <i>Énigme :</i> { $question }
case-menu-answer = Répondre…
case-button-answer = Répondre
case-button-not-now = Plus tard
case-form-answer-title = Répondre à l’énigme
case-form-answer-label = Quelle est votre réponse ?
case-form-answer-placeholder = Juste ou fausse, elle coûte un coup

case-suspects-title = 🎭 Suspects
case-suspects-terms = { $quarry } se cache derrière l’un de ces noms. Désignez-en un avec `/warrant`, ce qui coûte un coup. Une arrestation avec le mauvais mandat, et l’affaire est perdue.
case-trait = { $trait_name } : { $value }
case-trait-not = { $trait_name } : tout sauf { $value }
case-new-evidence = 🧾 Nouvelle preuve → <b>{ $evidence }</b>
case-evidence = Preuves
case-evidence-none = Aucune pour l’instant
case-warrant = Mandat
case-warrant-none = Aucun pour l’instant
case-warrant-title = 📜 Un mandat contre { $name }
case-warrant-issued = Le juge signe sans lever le nez. Le mandat est valable partout, et en changer coûte un coup de plus.
case-menu-warrant = Demander un mandat contre…
case-menu-cross-off = Rayer ou rétablir…
case-suspects-crossing = <i>Choisissez un nom pour le rayer : c’est gratuit et réversible.</i>
case-evidence-withheld = <i>Quelqu’un d’autre détient des preuves que vous n’avez pas vues.</i>
case-suspects-left = Encore sur votre liste : { $names }.
case-suspects-none-left = Vous avez rayé tout le monde. Dans le lot, quelqu’un sourit.
case-suspect-crossed-off = ❌ { $name }
case-menu-suspect = Regarder de plus près…
case-button-suspects = Suspects
case-button-warrant = Mandat (+1)

case-hint-offer-title = 💡 Besoin d’aide ?
case-hint-offer = Un tuyau coûte { $nudge }, et la marche à suivre { $exact } de plus.
case-hint-nudge-title = 💡 Un tuyau
case-hint-nudge-price = Cela vous a coûté { $nudge }. Redemandez pour obtenir la marche à suivre, qui coûte { $exact } de plus.
case-hint-exact-title = 💡 La marche à suivre
case-hint-exact-price = Cela vous a coûté { $exact }. La relecture est offerte.
case-button-nudge = Tuyau (+{ $cost })
case-button-exact = Marche à suivre (+{ $cost })

case-nudge-hidden = Ce qu’il vous faut est ici, mais sur aucune liste. Son nom est dans votre carnet : à vous de le demander.
case-nudge-person = Quelqu’un ici sait quelque chose que vous ignorez.
case-nudge-clue = Quelque chose ici mérite d’être vu de plus près.
case-nudge-riddle = Il vous faut la réponse à l’énigme de { $name }. Elle commence par <b>{ $start }</b>.
case-nudge-choice = Il vous faut la réponse à l’énigme de { $name }. Ce n’est pas <b>{ $choice }</b>.
case-nudge-warrant = Vos preuves ne désignent qu’une seule personne : c’est elle que votre mandat doit viser.
case-nudge-go-back = Vous en avez fini ici, mais quelque chose vous a échappé en chemin.
case-nudge-go-on = Vous en avez fini ici. La piste continue là où vous n’avez pas encore mis les pieds.
case-nudge-catch = Reposez cette valise. Vous brûlez.

case-exact-talk = Parlez à <b>{ $name }</b>.
case-exact-investigate = Penchez-vous sur <b>{ $name }</b>.
case-exact-answer = Répondez <b>{ $answer }</b>.
case-exact-answer-other = Réécoutez l’énigme de <b>{ $name }</b>, c’est gratuit, puis répondez <b>{ $answer }</b>.
case-exact-warrant = Demandez un mandat contre <b>{ $name }</b>.
case-exact-travel = Rendez-vous à <b>{ $place }</b>.
case-exact-catch = Arrêtez { $quarry } ici même, à <b>{ $place }</b>.
