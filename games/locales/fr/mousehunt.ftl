### Model-written. A mouse's name follows the word "souris", and is the same in the plural.

mousehunt-title = Chasse aux souris
mousehunt-board-rule = Au total des points marqués lors des 20 premières sonneries de cor du jour (UTC).

mousehunt-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
mousehunt-gold = { $gold } écus
mousehunt-loot = { mousehunt-gold }, { mousehunt-points }
mousehunt-kinds =
    { $caught ->
        [one] { $caught } espèce de souris sur { $kinds }
       *[other] { $caught } espèces de souris sur { $kinds }
    }

mousehunt-trap =
    { $trap ->
        [steel] Piège en acier trempé
        [hot-tub] Piège à bain moussant
       *[cardboard] Piège en carton à crochet
    }
mousehunt-enchanted-trap = { mousehunt-trap } (enchanté)
mousehunt-enchantment = { $trap } : vous avez droit à un bonus à usage unique, à savoir { $gains }.
mousehunt-gain-points = +{ $points } points sur la prochaine souris { $mouse }
mousehunt-gain-gold = +{ $gold } écus sur la prochaine souris { $mouse }
mousehunt-gain-odds = +0,{ $decimals } d’attrait pour la souris { $mouse }

mousehunt-larry-says = <b>Larry : </b>{ $words }
mousehunt-ask-name = Comment qu’on vous appelle, jeunesse ?
mousehunt-name-rule = Un nom compte de 1 à 9 caractères, commence par une lettre et n’a pas d’espace.
mousehunt-name-replaced = { mousehunt-name-rule } J’vas vous appeler { $name }.
mousehunt-welcome = Bienvenue au Royaume, { $name } !
mousehunt-training-offer = Avant toute chose, on va vous dégourdir un brin !
mousehunt-larry-introduction = Moi, c’est Larry. J’vas vous apprendre la chasse.
mousehunt-to-the-meadow = En route pour la Prairie, c’est là qu’on s’entraîne !
mousehunt-travelling = En chemin vers la Prairie…
mousehunt-this-is-camp = V’là votre camp. C’est ici que vous poserez votre piège à souris.
mousehunt-first-trap = Voyons voir pour votre premier piège…
mousehunt-larry-holds =
    Larry vous tend…
    À gauche : { $left }
    À droite : { $right }
mousehunt-good-choice = Fameux choix.
mousehunt-trap-set = { $trap } en place !
mousehunt-needs-cheese = Pour attirer une souris, faut du fromage.
mousehunt-larry-places-cheese = Larry pose un morceau de { $cheese } sur le piège !
mousehunt-no-trap = Commande inconnue ! Aucun piège n’est choisi.
mousehunt-slim-odds = Sans piège, c’est point gagné !
mousehunt-needs-both = Pour prendre une souris, faut le piège et le fromage !
mousehunt-training-complete =
    Félicitations, vous v’là au bout de l’entraînement.
    Bonne chasse !

mousehunt-what-now = Et maintenant, { $name }, qu’est-ce qu’on fait ?
mousehunt-call-mouse = Sonnez du cor pour appeler la souris…
mousehunt-caught =
    { $count ->
        [one]
            { $initial ->
                [vowel] Vous attrapez une souris { $mouse } !
               *[consonant] Vous attrapez une souris { $mouse } !
            }
       *[other] Vous attrapez { $count } souris { $mouse } !
    }
mousehunt-nothing-happens = Il ne se passe rien.
mousehunt-no-bait = Il ne se passe rien. Vous n’avez plus de fromage !
mousehunt-fumbled = Vous ne faites rien.
mousehunt-ask-to-go-on = Voulez-vous continuer la chasse ?
mousehunt-charity = Point de fromage, et point de sous pour en acheter ? Prenez donc ce morceau de { $cheese }, et motus.

mousehunt-shop-welcome = Bienvenue à la Fromagerie !
mousehunt-shop-offer = Qu’est-ce que j’vous sers ?
mousehunt-funds = Écus dans votre bourse : <b>{ $gold }</b>.
mousehunt-bought = Vous achetez { $quantity } × { $cheese }.
mousehunt-cheese-heading = { $name }, voici vos réserves :
mousehunt-cheese-line = <b>{ $cheese }</b> : { $quantity }
mousehunt-ask-to-arm = Armer votre piège avec un morceau de { $cheese } ?
mousehunt-armed = { $trap } armé d’un morceau de { $cheese } !

mousehunt-refused-no-order = On ne vend point de vent, ici !
mousehunt-refused-not-sold = On ne vend point de { $typed }, ici !
mousehunt-refused-missing-quantity = Il manque la quantité.
mousehunt-refused-invalid-quantity = Cette quantité n’est pas valable.
mousehunt-refused-not-positive = Il faut acheter au moins un morceau.
mousehunt-refused-too-dear = Vous n’avez pas assez d’écus.
mousehunt-refused-no-room = Vous ne porterez jamais tout ce fromage, pardi !
mousehunt-refused-no-such-cheese = Ce fromage n’existe pas !
mousehunt-refused-out-of-cheese = Vous n’en avez plus !
mousehunt-refused-horn-count = Personne n’a assez de souffle pour ça.
mousehunt-refused-still-training = Chaque chose en son temps, jeunesse.
mousehunt-refused-training-is-over = Votre entraînement est terminé.

mousehunt-remedy-cheeses = La Fromagerie propose : { $cheeses }.
mousehunt-remedy-quantity = Indiquez un nombre entier en chiffres, par exemple 5.
mousehunt-remedy-too-dear = À { $price } écus le morceau, votre bourse ({ $gold }) permet d’en acheter { $most }.
mousehunt-remedy-no-room = Votre sac contient au plus { $most } morceaux de chaque sorte.
mousehunt-remedy-out-of-cheese = La Fromagerie en a encore.
mousehunt-remedy-horn-count = Sonnez du cor de 1 à { $most } fois.
mousehunt-remedy-still-training = Larry attend toujours votre réponse.
mousehunt-remedy-training-is-over = Les souris vous attendent au camp.

mousehunt-log-title = 📖 Le tableau de chasse de { $name }
mousehunt-log-progress = Vous avez attrapé { mousehunt-kinds }.
mousehunt-log-missing-title = ❔ Souris { $mouse }
mousehunt-log-missing = Elle court toujours.
mousehunt-log-caught-title = 🐭 Souris { $mouse } × { $caught }
mousehunt-log-drops = Rapporte { $loot }.
mousehunt-log-best-bait = Meilleur appât : { $cheese } ({ $percent } %).
mousehunt-log-no-bait = Aucun fromage ordinaire ne la tente.
mousehunt-score-title = 🏆 Votre score au classement du jour
mousehunt-score =
    { $horns ->
        [one] <b>{ mousehunt-points }</b> en { $horns } sonnerie sur { $most }
       *[other] <b>{ mousehunt-points }</b> en { $horns } sonneries sur { $most }
    }
mousehunt-final-score =
    { mousehunt-score }, et c’est définitif. Continuez pour le butin !
    Prochaine manche : { $time }
mousehunt-midnight = minuit UTC

mousehunt-summary-unnamed = Une silhouette inconnue aux portes du Royaume
mousehunt-summary-training = { $name }, à l’entraînement avec Larry
mousehunt-summary = { $name } : { $loot }, { mousehunt-kinds }
