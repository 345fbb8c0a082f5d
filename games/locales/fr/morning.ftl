### Model-written.

daily-invitation = Jouer l’affaire du jour

hour-utc = { $hour } h 00 UTC
refusal-no-such-hour = L’heure doit être un nombre entier de 0 à 23, en UTC.

morning-title = 🌅 Le bulletin du matin, { $day }
recap-no-one = Personne ici n’a terminé l’affaire d’hier. Carmen a passé une journée reposante.
recap-no-winner =
    { $played ->
        [one] Une seule personne a mené l’affaire d’hier à son terme, et Carmen lui a filé entre les doigts.
       *[other] { $played } détectives ont mené l’affaire d’hier à son terme, et Carmen leur a filé entre les doigts.
    }
recap-all-won =
    { $won ->
        [one] Une personne a résolu l’affaire d’hier.
       *[other] { $won } détectives ont résolu l’affaire d’hier.
    }
recap-some-won =
    { $won ->
        [one] { $won } détective sur { $played } a résolu l’affaire d’hier.
       *[other] { $won } détectives sur { $played } ont résolu l’affaire d’hier.
    }
recap-row = { $mark } <b>{ $score }</b> : { $names }
recap-slower =
    { $count ->
        [one] Une autre personne a réussi, par le chemin des écoliers.
       *[other] { $count } autres ont réussi, par le chemin des écoliers.
    }
recap-lost = 💨 <b>Piste perdue</b> : { $names }
recap-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
recap-unnamed =
    { $count ->
        [one] { $count } détective
       *[other] { $count } détectives
    }
morning-streak =
    { $days ->
        [one] 🔥 Ce serveur en est à { $days } jour de série. Une victoire aujourd’hui, et elle continue.
       *[other] 🔥 Ce serveur en est à { $days } jours de série. Une victoire aujourd’hui, et elle continue.
    }
morning-streak-ended = La série de ce serveur s’est arrêtée à { $days } jours. Une victoire aujourd’hui, et c’est reparti.
morning-no-streak = Une victoire aujourd’hui, et ce serveur entame une série.
morning-footer = La même affaire pour tout le monde, et un seul essai, en privé.

greeting-title = 🌅 L’agence ouvre un bureau dans ce salon
greeting-text = Une fois par jour, elle annoncera qui a résolu l’affaire de la veille, et distribuera la nouvelle. Premier bulletin : { $first }. Rien ne vous oblige à l’attendre.

command-remind = Activer ou couper le message privé quotidien qui vous rappelle l’affaire du jour
command-remind-hour = De 0 à 23, en UTC. Laissez vide pour couper les rappels, ou les activer à l’heure qu’il est
help-remind = un message par jour, si vous n’avez pas joué
remind-on = Chaque jour à { $hour }, vous recevrez un message privé si vous n’avez encore joué aucun coup dans l’affaire du jour. Prochaine vérification : { $next }.
remind-needs-messages = Si Discord empêche le bot de vous écrire, les rappels s’arrêtent d’eux-mêmes.
remind-was-refused = Discord a refusé votre dernier rappel, ce qui les avait désactivés. Il faut avoir un serveur en commun avec le bot, et autoriser les messages privés venant de ce serveur.
remind-stop = Couper les rappels
remind-off = Les rappels sont désactivés. `/remind` les réactive.
reminder-title = 🌅 L’affaire du { $day } vous attend
reminder-text =
    { $days ->
        [0] Vous vouliez qu’on vous prévienne, et Carmen ne va pas se présenter d’elle-même à l’accueil. Une nouvelle affaire remplacera celle-ci à minuit UTC.
        [one] Vous avez résolu l’affaire d’hier. Résolvez celle-ci avant minuit UTC, et l’on pourra parler de série.
       *[other] Votre série de { $days } jours expire à minuit UTC.
    }
