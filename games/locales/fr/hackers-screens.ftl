### Model-written.

hackers-button-keep-name = Jouer sous le nom de { $name }
hackers-button-type-name = Saisir un nom
hackers-name-form-title = Qui va là ?
hackers-name-form-label = Votre nom
hackers-name-form-example = xX_Ctrl_Alt_Suppr_Xx
hackers-button-help = Règles
hackers-confirm-quit-title = Abandonner la partie ?
hackers-confirm-quit = Un abandon est une défaite. Pour faire une pause, partez sans rien dire : la partie vous attendra.
hackers-button-keep-playing = Continuer à jouer
hackers-button-confirm-quit = Oui, j’abandonne
hackers-button-play-again = Rejouer

hackers-meter-maintenance = 🔧 État
hackers-meter-frustration = 😤 Frustration
hackers-meter-carmen = 💃 Carmen
hackers-kit = 🎒 Matériel
hackers-kit-money = <b>{ $dogecoin } Ð</b>
hackers-kit-internet = Internet { $level }
hackers-kit-viruses = 🦠 <b>{ hackers-count-viruses }</b>

hackers-legend-signal = 😎, c’est vous ; 🏪, Best Buy ; 🧙, un PNJ. Chaque 🟨 est à la même distance que le hacker le plus proche : cherchez par là.
hackers-legend-search = 😎, c’est vous ; 🏪, Best Buy ; 🧙, un PNJ. Les hackers se cachent.
hackers-still-here = { $hacker } est toujours là, et jubile.
hackers-button-next-room = Salle suivante
hackers-button-attack-again = Réattaquer ({ $percent } %)
hackers-button-antivirus = Passer l’antivirus
hackers-button-shop = Magasin
hackers-button-pick-parts = Choisir les pièces
hackers-routes = Faire plusieurs pas…
hackers-route-to-shop = Vers Best Buy : { hackers-count-steps }
hackers-route-to-hacker = Vers { $hacker } : { hackers-count-steps }
hackers-route-to-npc = Vers un PNJ : { hackers-count-steps }
hackers-route-straight = { hackers-count-steps } { hackers-direction }
hackers-route-leg = { $steps } { hackers-direction }

hackers-fight-title = Hacker détecté !
hackers-button-attack = Attaquer ({ $percent } %)
hackers-button-forfeit = Céder toutes vos pièces
hackers-button-type-line = Indiquer la ligne
hackers-line-form-label = Le numéro de la ligne fautive
hackers-npc-reward = Une bonne réponse rapporte une pièce détachée.
hackers-overflow-reward = Une bonne réponse fait baisser votre frustration.

hackers-shop-title = Best Buy, salle { hackers-room-name }
hackers-shop-odds = Vos chances en duel ici : <b>{ $percent } %</b>
hackers-column-item = Article
hackers-column-price = Prix
hackers-column-owned = Sac
hackers-row-internet = Internet niveau { $level }
hackers-buy-internet = Internet { $level } · { $cost } Ð
hackers-buy-item =
    { $item ->
        [computer] PC de secours · { $cost } Ð
        [antivirus] Antivirus · { $cost } Ð
       *[other] { hackers-item } · { $cost } Ð
    }
hackers-buy-most-parts = Le plein : { hackers-count-parts } · { $cost } Ð
hackers-buy-one-of-each = Une pièce de chaque · { $cost } Ð
hackers-shop-menu = Pièces à l’unité, Internet moins rapide…
hackers-internet-odds = Vos chances ici passeraient à { $percent } %
hackers-part-use = Répare : état +{ $repair }
hackers-gpu-use = Répare : état +{ $repair }. Mine aussi { $mined } Ð par pas
hackers-button-leave-shop = Quitter le magasin

hackers-repair-title = Établi
hackers-repair-terms = Choisissez jusqu’à { hackers-count-parts }. Chacune améliore l’état de { $repair }, quelle qu’elle soit. Ne demandez pas comment.
hackers-repair-none-picked = L’établi est vide.
hackers-repair-picked = Sur l’établi : { $goods }.
hackers-button-pick-part = { hackers-item } ({ $left })
hackers-button-repair = Réparer jusqu’à { $maintenance } ({ hackers-count-parts })
