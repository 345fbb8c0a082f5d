### Model-written.

hackers-type-help = Tapez help à tout moment.
hackers-welcome-back = Vous revoilà, { $name }.
hackers-farewell = Déconnexion. Une partie lancée avec --save FICHIER vous y attendra.
hackers-commands =
    `w a s d` : un pas vers le haut, à gauche, vers le bas, à droite. Enchaînez les lettres pour aller plus loin, comme dans ddds.
    `cpu 3` en achète ou en choisit trois d’un coup, chez Best Buy ou pour une réparation.
    `map` réaffiche la salle : { hackers-map-player }, c’est vous ; { hackers-map-shop }, Best Buy ; { hackers-map-npc }, un PNJ.
    `status` affiche tous vos chiffres.
    `quit` abandonne la partie.
    `exit` quitte sans abandonner.

hackers-map-player = x
hackers-map-shop = B
hackers-map-npc = P
hackers-signal = Signal
hackers-figures = état { $maintenance }, frustration { $frustration }, Carmen { $carmen }, virus { $viruses }, pièces { $parts }, { $dogecoin } Ð
hackers-direction-key = { $key } ({ hackers-direction })
hackers-directions = Tapez { $keys }. Plusieurs lettres font plusieurs pas.

hackers-ask-line = Entrez un numéro de ligne, de 1 à { $last } :
hackers-ask-letter = Entrez une lettre, de A à { $last } :
hackers-ask-quantity =
    { $item ->
        [cpu] Combien de CPU (0 pour aucun) ?
        [gpu] Combien de GPU (0 pour aucun) ?
        [psu] Combien d’alimentations (0 pour aucune) ?
        [case] Combien de boîtiers (0 pour aucun) ?
        [card] Combien de cartes réseau (0 pour aucune) ?
        [keyboard] Combien de claviers (0 pour aucun) ?
        [computer] Combien de PC de secours (0 pour aucun) ?
        [antivirus] Combien de clés antivirus (0 pour aucune) ?
       *[vpn] Combien de VPN (0 pour aucun) ?
    }
hackers-ask-walk-or-choose = Marchez (w/a/s/d) ou choisissez :
hackers-ask-part = Entrez le nom de la pièce à utiliser :
hackers-ask-choose = Votre choix :
hackers-not-a-quantity = Tapez un nombre entier, ou 0 pour revenir en arrière.
hackers-not-a-choice = Tapez { $numbers } (ou help).
hackers-not-a-choice-or-route = { hackers-not-a-choice } Pour marcher, tapez w, a, s ou d, ou plusieurs de ces lettres, comme dans ddds.

hackers-menu-attack = Attaquer
hackers-menu-forfeit = Déclarer forfait, et perdre toutes vos pièces
hackers-menu-fight-again = Réattaquer le hacker ({ $percent } %)
hackers-menu-speak = Parler au PNJ
hackers-menu-repair = Réparer votre ordinateur
hackers-menu-antivirus = Passer l’antivirus
hackers-menu-travel = Parcourir la salle des serveurs
hackers-menu-browse = Traîner sur StackOverflow
hackers-menu-status = Faire le bilan
hackers-menu-shop = Faire des achats chez Best Buy
hackers-menu-next-room = Passer à la salle suivante
hackers-menu-funds = Vous avez { $dogecoin } Ð.
hackers-menu-held = vous en avez { $held } sur { $most }
hackers-menu-internet = Abonnement Internet
hackers-menu-internet-held = vous êtes au niveau { $level }
hackers-menu-leave = Sortir
hackers-menu-keep-level = Rester au niveau { $level }
hackers-menu-buy-level = Niveau { $level } pour { $cost } Ð
hackers-menu-inventory = INVENTAIRE (jusqu’à { hackers-count-parts }, état +{ $repair } par pièce) :
hackers-menu-repair-with = Réparer jusqu’à { $maintenance } avec { $goods }
