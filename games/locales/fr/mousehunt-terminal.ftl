### Model-written.

mousehunt-credit = Inspiré de MouseHunt, de HitGrab.
mousehunt-tips = Échap puis Entrée quitte l’entraînement, « back » quitte le comptoir et « stop hunt » met fin à la chasse. Au menu principal, « log » ouvre votre tableau de chasse.
mousehunt-welcome-back = Vous r’voilà, { $name } !

mousehunt-ask-to-train = Appuyez sur Entrée pour vous entraîner, ou tapez « skip » pour jouer tout de suite :
mousehunt-ask-to-travel = Appuyez sur Entrée pour aller à la Prairie…
mousehunt-ask-to-view-traps = Appuyez sur Entrée pour voir les pièges que tient Larry…
mousehunt-ask-trap = Choisissez un piège en tapant « left » (gauche) ou « right » (droite) :
mousehunt-ask-to-train-again = Appuyez sur Entrée pour continuer l’entraînement, ou tapez « no » pour l’arrêter :

mousehunt-main-menu =
    { mousehunt-what-now }
    1. Quitter le jeu
    2. Partir à la chasse
    3. La Fromagerie
    4. Changer de fromage
mousehunt-not-in-main-menu = Je n’ai pas compris. Tapez 1, 2, 3, 4 ou « log ».
mousehunt-ask-horn = Sonnez du cor en tapant « yes » :
mousehunt-purse = Mon or : { $gold }, mes points : { $points }
mousehunt-arm-first = Au fond du sac, le fromage n’attrape rien. Tapez « stop hunt », puis 4 pour le mettre sur le piège.

mousehunt-price-line = { $cheese } : { mousehunt-gold }
mousehunt-shop-choices =
    { mousehunt-shop-offer }
    1. Acheter du fromage
    2. Voir l’inventaire
    3. Quitter la boutique
mousehunt-not-in-shop-menu = Je n’ai pas compris. Tapez 1, 2 ou 3.
mousehunt-ask-order = Votre commande [fromage quantité] :
mousehunt-inventory =
    Or : { $gold }
    { $cheeses }
    Piège : { $trap }

mousehunt-ask-cheese = Tapez le nom du fromage à mettre sur le piège :
mousehunt-not-yes-or-no = Je n’ai pas compris. Tapez « yes » (oui), « no » (non) ou « back » (retour).
