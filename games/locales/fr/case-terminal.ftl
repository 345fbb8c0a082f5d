### Model-written.

case-terminal-footer = Tapez help pour voir les commandes.
case-terminal-leaving = À la prochaine, détective.
case-terminal-start = Pour ouvrir une autre affaire, sortez avec `quit`, puis lancez `carmen play CASE`.
case-terminal-only-discord = Cette commande n’existe que sur Discord.
case-terminal-unknown = Ce n’est pas une commande. Tapez `help` pour en voir la liste.
case-terminal-routes = <b>{ $place }</b> → { $onward }
case-terminal-routes-here = <b>{ $place }</b> (vous êtes ici) → { $onward }
case-terminal-no-route = aucun itinéraire ouvert

case-help-title = Commandes
case-help-name = NOM
case-help-text = TEXTE
case-help-talk = écouter ce que quelqu’un d’ici a à dire
case-help-investigate = examiner un indice sur place
case-help-go = voyager en un seul coup, même en traversant plusieurs lieux ouverts
case-help-answer = répondre à la dernière énigme posée ici
case-help-warrant = désigner la personne que vous comptez arrêter
case-help-catch = tenter une arrestation ici ; au troisième échec, l’affaire est perdue
case-help-people = les personnes présentes, et ce qu’elles ont dit
case-help-clues = les indices sur place, et ce qu’ils ont révélé
case-help-locations = les lieux ouverts
case-help-suspects = les suspects, face à vos preuves
case-help-suspect = la fiche d’un suspect, avec son image et son lien s’il y en a
case-help-cross-off = rayer gratuitement des suspects, séparés par des virgules
case-help-uncross = rétablir un nom rayé
case-help-compare = comparer dans l’almanach les villes de cette étape
case-help-hint-who = apprendre qui elle est, à la dernière étape, pour { $exact }
case-help-look = les lieux
case-help-notebook = tout ce que vous avez appris
case-help-map = les itinéraires que vous connaissez
case-help-almanac = la fiche d’une vraie ville
case-help-hint = un tuyau pour { $nudge }, puis la marche à suivre pour { $exact } de plus
case-help-rewind = annuler un voyage qui finit en impasse, pour { $moves }
case-help-give-up = abandonner, et perdre l’affaire
case-help-quit = quitter le jeu ; avec --save, l’affaire vous attendra
case-help-more = Les commandes comme /talk et /map fonctionnent aussi, et Tab complète la ligne. Même absents des listes, les gens et les choses répondent à leur nom.
