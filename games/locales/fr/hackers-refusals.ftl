### Model-written.

hackers-refused-game-over = Cette partie est terminée. Lancez-en une autre pour continuer.
hackers-refused-name-first = Donnez d’abord votre nom.
hackers-refused-fight-first = Un hacker vous barre la route. Attaquez, ou déclarez forfait.
hackers-refused-puzzle-first = Répondez d’abord à l’énigme. Même au hasard.
hackers-refused-bad-name = Un nom doit compter de 1 à { $most } caractères.
hackers-refused-already-named = Vous avez déjà un nom, et la réputation qui va avec.

hackers-refused-no-shop = Best Buy ne livre pas. Allez-y à pied.
hackers-refused-nothing-ordered = Choisissez au moins un article.
hackers-refused-no-space =
    { $space ->
        [0] Vous pouvez porter { hackers-count-items } au maximum : il n’y a plus de place.
       *[other] Vous pouvez porter { hackers-count-items } au maximum : n’en prenez pas plus de { $space }.
    }
hackers-refused-too-dear = Vous n’avez pas assez d’argent : cela coûte { $cost } Ð, et il vous reste { $dogecoin } Ð. Prenez-en moins, ou visez moins cher.
hackers-refused-best-internet = Vous avez Internet niveau { $level } : on ne fait pas mieux.
hackers-refused-no-upgrade = Vous avez Internet niveau { $level }. Choisissez un niveau supérieur, jusqu’à { $best }.

hackers-refused-wall =
    { $step ->
        [1] Impossible d’aller { hackers-direction } : c’est un mur. Essayez ailleurs.
       *[other] Le pas nº { $step } de ce trajet, { hackers-direction }, finit dans un mur : vous restez sur place. Essayez plus court.
    }
hackers-refused-route-length = Un trajet compte de 1 à { $most } pas.
hackers-refused-hackers-remain =
    { $left ->
        [one] La porte est verrouillée : il reste { $left } hacker à battre dans cette salle.
       *[other] La porte est verrouillée : il reste { $left } hackers à battre dans cette salle.
    }

hackers-refused-no-hacker = Il n’y a pas de hacker ici. Faites un tour pour en débusquer un.
hackers-refused-no-npc = Il n’y a personne à qui parler ici. Allez d’abord voir un PNJ.
hackers-refused-no-puzzle = Aucune énigme n’est en cours. StackOverflow en déborde.
hackers-refused-not-a-line = Répondez par un numéro de ligne, de 1 à { $last }.
hackers-refused-not-a-letter = Répondez par une lettre, de A à { $last }.

hackers-refused-infected = On ne répare pas un ordinateur infecté. Passez d’abord l’antivirus.
hackers-refused-nothing-to-repair = Votre ordinateur est en parfait état. Surtout, ne touchez à rien.
hackers-refused-no-parts = Vous n’avez aucune pièce pour réparer. Best Buy en vend.
hackers-refused-repair-size = Une réparation demande de 1 à { $most } pièces.
hackers-refused-too-few = Vous avez { hackers-count-items }. Utilisez-en moins, ou changez de pièce.
hackers-refused-no-virus = Votre ordinateur n’a aucun virus : gardez votre clé.
hackers-refused-no-antivirus = Vous n’avez pas de clé antivirus. Best Buy en vend.
