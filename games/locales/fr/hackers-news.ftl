### Model-written.

hackers-news-bought = Vous achetez { $goods } pour { $cost } Ð. Sous-total : { $total } Ð.
hackers-news-upgraded = Vous passez à Internet niveau { $level } pour { $cost } Ð. Sous-total : { $total } Ð.
hackers-news-repaired = Vous scotchez { $goods } dans la machine. Son état remonte à { $maintenance }.
hackers-news-cleaned = L’antivirus pulvérise { hackers-count-viruses }.
hackers-news-mined = Vous minez { $mined } Ð.
hackers-news-drained = L’infection grignote : état −{ $damage }.
hackers-news-spare-booted = Votre ordinateur rend l’âme. Celui de secours démarre, propre comme un sou neuf.

hackers-news-walked = Vous faites { hackers-count-steps } et minez { $mined } Ð.
hackers-news-dropped = Vous vous prenez les pieds dans un câble et perdez { $goods }.
hackers-news-bumped = Faute de pièce à faire tomber, vous faites tomber l’ordinateur : état −{ $damage }.
hackers-news-paused = Vous vous arrêtez pour faire le point. Si vous repartez, c’est le même trajet.
hackers-news-entered = Un coup de badge, et vous voilà en salle { hackers-room-name } ({ $room } sur 5).

hackers-news-fought =
    { $result ->
        [won] <b>Vous battez { $hacker } !</b>
        [tied] <b>Égalité, et l’égalité profite à { $hacker }.</b>
       *[lost] <b>{ $hacker } vous bat.</b>
    } Votre jet : { $roll } × { $internet } × { $vpns } = <b>{ $score }</b>. Le sien : { $their_roll } × { $room } = <b>{ $their_score }</b>.
hackers-news-bounty = Vous videz son portefeuille : +{ $bounty } Ð.
hackers-news-hacked = Piratage en règle : état −{ $damage }, progression de Carmen +{ $progress }.
hackers-news-infected = Vous avez attrapé un virus. Il est livré avec trois barres d’outils.
hackers-news-forfeited = Vous déclarez forfait. { $hacker } rafle toutes vos pièces et tape « gg ez ».
hackers-news-worn = Votre ordinateur surchauffe : état −{ $damage }.
hackers-news-fried = Le duel fait griller { hackers-count-items }.
hackers-news-room-cleared = La salle est nettoyée, et la porte suivante s’ouvre dans un déclic.

hackers-news-npc-solved = Exact ! En face, on écrase une larme.
hackers-news-npc-missed = « Pas tout à fait. » La réponse était `{ $answer }`
hackers-news-gift = Une bonne âme ! Elle vous offre { hackers-count-items }.
hackers-news-no-room-for-gift = Une bonne âme ! Hélas, vous n’avez plus de place pour une pièce.
hackers-news-ignored = « Vous avez essayé de l’éteindre et de le rallumer ? » Ce sera tout.
hackers-news-pickpocketed = Une fripouille ! Elle file avec { hackers-count-items }.
hackers-news-nothing-to-steal = Une fripouille ! Elle ne trouve aucune pièce à voler, et repart gênée pour vous.

hackers-news-overflow-solved = Exact ! Votre réponse est acceptée.
hackers-news-overflow-missed = Pluie de votes négatifs. La réponse était `{ $answer }`
hackers-news-threw =
    { $theirs ->
        [rock] { hackers-hand } contre la pierre du modérateur.
        [paper] { hackers-hand } contre la feuille du modérateur.
       *[scissors] { hackers-hand } contre les ciseaux du modérateur.
    } { $result ->
        [won] Gagné !
        [tied] Égalité : manche fermée pour cause de doublon. Rejouez, c’est gratuit.
       *[lost] Perdu, et l’on vous prie de lire la FAQ.
    }
hackers-news-calmed =
    { $relief ->
        [0] On ne saurait être plus zen.
       *[other] Ah, les points de réputation : frustration −{ $relief }.
    }

hackers-news-parts-robbed = <b>OH NON !</b> Les infâmes hackers de Carmen ont dévalisé votre équipe ! Il ne vous reste plus une seule pièce !
hackers-news-antivirus-robbed = <b>OH NON !</b> Les infâmes hackers de Carmen ont dévalisé votre équipe ! Il ne vous reste plus un seul antivirus !
hackers-news-damaged = <b>OH NON !</b> Votre ordinateur a pris un coup ! Son état tombe à { $maintenance }.
hackers-news-frustrated = <b>OH NON !</b> Mais pourquoi ça ne marche pas !!!! Votre frustration monte. (+{ $frustration })
