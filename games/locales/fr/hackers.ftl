### Model-written.

hackers-title = Panique dans le code
hackers-board-rule = Les victoires obtenues avec le moins de pas et d’actions.

# French alone has this message, since "salle" takes no capital inside a sentence.
hackers-room-name =
    { $room ->
        [1] Turing
        [2] Ellis
        [3] Johnson
        [4] Hopper
       *[5] Moore
    }
hackers-room = Salle { hackers-room-name }
hackers-room-title = { hackers-room } ({ $room } sur 5)
hackers-shop = Best Buy
hackers-overflow = StackOverflow
hackers-money = { $amount } Ð
hackers-direction =
    { $direction ->
        [left] à gauche
        [up] vers le haut
        [down] vers le bas
       *[right] à droite
    }
hackers-hand =
    { $hand ->
        [rock] Pierre
        [paper] Feuille
       *[scissors] Ciseaux
    }
hackers-item =
    { $item ->
        [cpu] CPU
        [gpu] GPU
        [psu] Alimentation
        [case] Boîtier
        [card] Carte réseau
        [keyboard] Clavier et souris
        [computer] PC de secours
        [antivirus] Clé USB antivirus
       *[vpn] VPN
    }

hackers-count-items =
    { $item ->
        [cpu] { $count } CPU
        [gpu] { $count } GPU
        [psu]
            { $count ->
                [one] { $count } alimentation
               *[other] { $count } alimentations
            }
        [case]
            { $count ->
                [one] { $count } boîtier
               *[other] { $count } boîtiers
            }
        [card]
            { $count ->
                [one] { $count } carte réseau
               *[other] { $count } cartes réseau
            }
        [keyboard]
            { $count ->
                [one] { $count } clavier
               *[other] { $count } claviers
            }
        [computer] { $count } PC de secours
        [antivirus]
            { $count ->
                [one] { $count } clé antivirus
               *[other] { $count } clés antivirus
            }
       *[vpn] { $count } VPN
    }
hackers-count-vpns = { $vpns } VPN
hackers-count-parts =
    { $parts ->
        [one] { $parts } pièce
       *[other] { $parts } pièces
    }
hackers-count-steps = { $steps } pas
hackers-count-actions =
    { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }
hackers-count-viruses = { $viruses } virus

hackers-mission = carmensandiego101 siphonne les serveurs, et { $hackers } de ses hackers se cachent dans cinq salles. Trouvez-les et battez-les avant qu’elle ait tous les fichiers, que votre ordinateur rende l’âme, ou que vous le jetiez vous-même par la fenêtre.
hackers-ask-name = Comment vous appelez-vous ?
hackers-shop-introduction =
    Bienvenue, { $name }. Vous avez { $dogecoin } Dogecoin (Ð), 1 ordinateur et { hackers-count-vpns }. Il vous faudra :
    <b>Internet et des VPN</b> avant tout, car ils multiplient votre jet de dé à chaque duel.
    <b>Des pièces détachées,</b> au moins une de chaque. Toute pièce améliore de { $repair } l’état de votre machine, un GPU mine { $mined } Ð par pas, et un PC de secours prend le relais si le vôtre lâche.
    <b>Un antivirus,</b> car une seule clé élimine tous les virus.
    Chaque salle a son magasin Best Buy, mais plus on avance, plus les prix grimpent.

hackers-rules-title = Comment jouer
hackers-rules-win-by-signal = <b>Vous gagnez</b> en battant les hackers cachés dans les cinq salles. Le signal indique à combien de pas se trouve le plus proche.
hackers-rules-win-by-search = <b>Vous gagnez</b> en battant les hackers cachés dans les cinq salles. Arpentez les lieux jusqu’à marcher sur l’un d’eux.
hackers-rules-lose = <b>Vous perdez</b> si l’état de votre machine tombe à 0, ou si votre frustration ou la progression de Carmen atteint 100.
hackers-rules-action = <b>Chaque action</b> augmente la frustration de { $frustration }, et dégrade l’état de { $damage } par virus. Un trajet compte pour une action, quel que soit le nombre de pas. Faire ses achats ou regarder ne compte pas.
hackers-rules-step = <b>Chaque pas</b> mine du Dogecoin, avec { $percent } % de risque de griller une pièce détachée ou, à défaut, de dégrader l’état de { $damage }. Emportez des pièces bon marché.
hackers-rules-fight = <b>Un duel</b> oppose votre dé × niveau d’Internet × VPN au dé adverse × numéro de la salle. Une victoire rapporte { $bounty } Ð. Une défaite dégrade l’état de { $damage } et fait progresser Carmen de { $progress }.
hackers-rules-misfortune = <b>Une tuile</b> vous tombe dessus après { $percent } % des trajets, duels, énigmes et rencontres. Elle peut faire chuter l’état à { $maintenance } : un PC de secours n’est pas du luxe.

hackers-signal-here = { $bars } un hacker est ici même
hackers-signal-away = { $bars } hacker le plus proche : à { hackers-count-steps }
hackers-progress =
    { $left ->
        [0] Hackers battus : { $beaten } sur { $dealt }, salle nettoyée
       *[other] Hackers battus : { $beaten } sur { $dealt }, encore { $left } dans cette salle
    }
hackers-warning-infection = L’infection achèvera cet ordinateur à votre prochaine action, sauf si vous passez l’antivirus.
hackers-warning-stumble = Vous n’avez plus de pièces, et le prochain faux pas achèvera cet ordinateur.
hackers-warning-rage = Encore une contrariété, et vous envoyez tout valser. StackOverflow peut vous calmer.
hackers-warning-virus = Un virus empêche les réparations et fait des dégâts à chaque action. Best Buy vend des antivirus.
hackers-warning-fragile = Cet ordinateur risque de ne pas survivre à un autre duel.
hackers-warning-odds = Ici, vous risquez fort de perdre un duel. Un Internet plus rapide et des VPN améliorent vos chances.
hackers-prices =
    { $percent ->
        [0] Tout est au prix catalogue, pour l’instant.
       *[other] Ici, tout coûte { $percent } % de plus. Le vendeur accuse la pénurie de composants.
    }

hackers-ran-into = Vous tombez nez à nez avec <b>{ $hacker }</b> ! Pensez-vous faire le poids ?
hackers-taunt =
    { $variant ->
        [0] J’ai deviné votre mot de passe. Et le prochain aussi.
        [1] Joli pare-feu. Vous l’avez eu dans une pochette-surprise ?
        [2] J’ai lu tous vos commits. Ils s’appellent tous « correction ».
        [3] Une seconde, je tape sur deux claviers.
        [4] Votre thème clair nous fait du mal à tous les deux.
        [5] J’ai glissé une espace dans votre code. Une insécable.
       *[6] Carmen vous passe le bonjour. Depuis votre compte.
    }
hackers-fight-odds = <b>Vos chances : { $percent } %</b> ({ $wins } sur { $throws }). Votre dé × Internet { $internet } × { hackers-count-vpns } doit battre son dé × salle { $room }.
hackers-npc =
    { $variant ->
        [0] Une admin système qui n’a pas vu le jour depuis la dernière seconde intercalaire vous fait signe.
        [1] Un stagiaire qui essaie de quitter Vim depuis mardi vous fait signe.
        [2] Une consultante vous fait signe. Le geste vous est déjà facturé.
        [3] Un testeur qui fonce dix fois dans la même armoire, pour être sûr, vous fait signe.
        [4] Un vieux barbu chargé de cartes perforées vous fait signe.
        [5] Une cheffe de projet vous fait signe. C’est juste pour un petit point.
       *[6] Quelqu’un vous fait signe, du fond d’un costume de canard en plastique.
    } Résolvez son énigme pour gagner une pièce détachée, ou tentez votre chance : vous tomberez sur une bonne âme, un simple badaud ou une fripouille.
hackers-npc-puzzle = Résoudre son énigme
hackers-npc-chance = Tenter votre chance
hackers-overflow-terms = Résolvez une énigme ou battez un modérateur à pierre-feuille-ciseaux, et votre frustration baisse de { $relief }. Chaque essai est une action (+{ $frustration }). Une tuile peut suivre une énigme, mais jamais une manche.
hackers-overflow-puzzle = Résoudre une énigme
hackers-puzzle-bug = Trouvez l’erreur
hackers-puzzle-choice = Choix multiple

hackers-back = Retour
hackers-quit = Abandonner
hackers-status = Bilan

hackers-status-title = Bilan : salle { hackers-room-name } ({ $room } sur 5)
hackers-status-maintenance = État de la machine
hackers-status-frustration = Frustration
hackers-status-carmen = Progression de Carmen
hackers-status-viruses = Virus
hackers-status-antivirus = Clés USB antivirus
hackers-status-vpns = VPN
hackers-status-internet = Niveau d’Internet
hackers-status-dogecoin = Dogecoin
hackers-status-defeated = Hackers battus
hackers-status-defeated-figure = { $beaten } sur { $dealt }
hackers-status-parts = Pièces détachées
hackers-inventory-line = { hackers-item } : { $count }
hackers-effort = { hackers-count-steps } et { hackers-count-actions }

hackers-won-title = Victoire !
hackers-won = Le dernier hacker se déconnecte, et les fichiers sont sauvés. Carmen ne laisse derrière elle qu’un chapeau rouge et un message de commit bien senti.
hackers-gave-up-title = Partie perdue : vous avez abandonné
hackers-gave-up = Ce ne sera pas pour cette fois. Carmen vous envoie un mot de remerciement.
hackers-files-stolen-title = Partie perdue : Carmen a les fichiers
hackers-files-stolen = Sa progression a atteint 100. Elle a pris tous les fichiers secrets, et les sauvegardes des sauvegardes.
hackers-computer-died-title = Partie perdue : votre ordinateur a rendu l’âme
hackers-computer-died = Son état est tombé à 0, et vous n’aviez pas de PC de secours. Vous ne pourrez plus dire « chez moi, ça marche ».
hackers-rage-quit-title = Partie perdue : frustration à 100
hackers-rage-quit = OH NON ! Vous avez tout envoyé valser ! Les hackers de Carmen ont eu raison de vos nerfs.
hackers-ending-player = Nom
hackers-ending-effort = { hackers-effort } : { count-moves } en tout

hackers-summary-unnamed = Se cherche encore un nom.
hackers-summary =
    { $standing ->
        [won] { $name } a gagné : { hackers-summary-figures }.
        [quit] { $name } a abandonné en salle { hackers-room-name } : { hackers-summary-figures }.
        [files-stolen] { $name } a laissé les fichiers à Carmen en salle { hackers-room-name } : { hackers-summary-figures }.
        [computer-died] { $name } a perdu son ordinateur en salle { hackers-room-name } : { hackers-summary-figures }.
        [rage-quit] { $name } a tout envoyé valser en salle { hackers-room-name } : { hackers-summary-figures }.
       *[playing] { $name } est en salle { hackers-room-name } : { hackers-summary-figures }.
    }
hackers-summary-figures =
    { $beaten ->
        [one] { $beaten } hacker battu
       *[other] { $beaten } hackers battus
    } sur { $dealt }, { $dogecoin } Dogecoin, { hackers-effort }
