### Model-written.

squad-option-private-witnesses = Chaque témoin ne parle qu’à qui l’interroge : la brigade doit recouper ses notes

squad-footer =
    { $size ->
        [one] Brigade : { $size } détective · { $title }
       *[other] Brigade : { $size } détectives · { $title }
    }
squad-join = Rejoindre
squad-leave = Quitter
squad-formed = 👥 <b>{ $name }</b> a formé une brigade. Rejoignez-la, et vos commandes dans ce salon s’appliqueront à son affaire.
squad-joined = 👥 <b>{ $name }</b> a rejoint la brigade.
squad-moved = 👥 <b>{ $name }</b> a joué ce coup.
squad-reopened = 👥 <b>{ $name }</b> a rouvert l’affaire.
squad-bought-hint = 👥 <b>{ $name }</b>, cette aide est aux frais de la brigade. Personne d’autre ne la voit : faites passer.
squad-left = Vous avez quitté la brigade. Ici, vos commandes s’appliquent de nouveau à votre propre affaire.
squad-stepped-out = <i>Vous avez pris congé de la brigade de ce salon. `/squad` vous y ramène.</i>
squad-not-a-member = Vous ne faites pas partie de la brigade de ce salon.
squad-join-first = Entrez d’abord dans la brigade, avec son bouton Rejoindre ou avec `/squad`.
squad-closed = L’affaire de la brigade est classée. `/squad` en ouvre une autre, et `/start` vous ramène à la vôtre.
squad-replaced = Cette brigade est dissoute. `/squad` permet de rejoindre la brigade actuelle de ce salon, ou d’en former une.
squad-still-at-work =
    La brigade de ce salon est encore sur son affaire. `/squad`, sans rien ajouter, permet de la rejoindre. { $minutes ->
        [one] Elle pourra être remplacée après une minute d’inactivité : { $when }.
       *[other] Elle pourra être remplacée après { $minutes } minutes d’inactivité : { $when }.
    }
squad-on-a-draft = Un brouillon est réservé aux admins. Publiez-le avec `/case add` avant de le confier à une brigade.
squad-soon = bientôt

squad-roster-name = Brigade
squad-member-away = { $name } (en pause)
squad-member-unnamed = quelqu’un
squad-more-members =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
squad-discoveries-name = Dernières découvertes
squad-found = { $heading } : { $words }
squad-fact = { $fact } <i>({ $topic })</i>
squad-found-person = 💬 <b>{ $lead }</b>, en réponse à { $name }
squad-found-clue = 🔎 <b>{ $lead }</b>, sous la loupe de { $name }
squad-found-in-private = 🤫 { $name } a eu un tête-à-tête avec <b>{ $lead }</b>. Demandez à { $name }.
squad-private-name = Témoins privés
squad-private = Chaque témoin ne parle qu’au premier membre qui l’interroge, et ses propos ne vont que dans le carnet de ce membre. Répartissez-vous les témoins, puis recoupez vos notes ici avant de voter.
squad-told-in-private = 🤫 <i>Personne d’autre ne voit ceci. Les autres n’en sauront que ce que vous leur direz.</i>
squad-won = La victoire s’inscrit au `/profile` de chaque membre.

squad-wants-to-travel = 👥 <b>{ $name }</b> veut aller à { $place }.
squad-wants-a-warrant = 👥 <b>{ $name }</b> veut un mandat contre { $suspect }.
squad-wants-to-rewind = 👥 <b>{ $name }</b> veut annuler le dernier voyage.
squad-wants-to-catch = 👥 <b>{ $name }</b> veut arrêter { $quarry } ici.
squad-wants-to-quit = 👥 <b>{ $name }</b> veut abandonner l’affaire.
squad-wants-to-concede = 👥 <b>{ $name }</b> veut voir le débriefing, ce qui classe l’affaire pour de bon.
squad-wants-to-wait = 👥 <b>{ $name }</b> préfère attendre.
squad-ask-travel = 🤝 Aller à { $place } ?
squad-ask-warrant = 🤝 Un mandat contre { $suspect } ?
squad-ask-rewind = 🤝 Faire demi-tour ?
squad-ask-catch = 🤝 Arrêter { $quarry } ici ?
squad-ask-quit = 🤝 Abandonner l’affaire ?
squad-ask-concede = 🤝 Voir le débriefing ?
squad-ask-several = 🤝 La brigade est partagée
squad-vote-travel = Aller à { $place }
squad-vote-warrant = Mandat contre { $suspect }
squad-vote-rewind = Oui au demi-tour
squad-vote-catch = Oui à l’arrestation
squad-vote-quit = Oui à l’abandon
squad-vote-concede = Oui au débriefing
squad-not-yet = Pas encore
squad-vote = Voter
squad-ballot-name = Vote en cours
squad-side = <b>{ $choice }</b> : { $names }
squad-side-ruled-out = <b>{ $choice }</b> (⚠️ piste déjà écartée) : { $names }
squad-side-going-back = <b>{ $choice }</b> (la brigade y est déjà passée) : { $names }
squad-terms =
    { $needed ->
        [one] Les autres sont en pause : un clic de plus, et c’est décidé.
        [2] Il faut l’accord d’un deuxième membre. Votez ici, ou proposez un autre coup en retournant sur les lieux. Vous pouvez changer d’avis.
       *[other] Il faut l’accord de { $needed } des { $active } membres actifs. Votez ici, ou proposez un autre coup en retournant sur les lieux. Vous pouvez changer d’avis.
    }
squad-terms-wait = Si ce choix est toujours en tête à { $when }, il suffira de réappuyer sur <b>{ $choice }</b> pour l’adopter.
squad-carried =
    { $votes ->
        [one] 👥 Adopté avec { $votes } voix. <b>{ $name }</b> a eu le dernier mot.
       *[other] 👥 Adopté par { $votes } voix. <b>{ $name }</b> a eu le dernier mot.
    }
squad-stays = Le vote est annulé, et la brigade en reste là.
squad-vote-over = Ce vote est clos. `/look` montre où en est la brigade.

squad-profile-name = Victoires en brigade : { $count }
squad-profile-win =
    { $moves ->
        [one] { $title } : { $moves } coup
       *[other] { $title } : { $moves } coups
    }
squad-profile-upload = Une affaire propre à un serveur
