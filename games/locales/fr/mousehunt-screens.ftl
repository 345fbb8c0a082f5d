### Model-written.

mousehunt-naming-title = 🐭 { mousehunt-title }
mousehunt-introduction = Le Royaume grouille de souris, et toutes ont de l’argent sur elles. Achetez du fromage, armez votre piège et sonnez du cor.
mousehunt-button-keep-name = Appelez-moi { $name }
mousehunt-button-type-name = Saisir un nom
mousehunt-button-change-name = Changer de nom
mousehunt-name-form-label = Nom
mousehunt-training-title = 🎓 L’école de chasse de Larry
mousehunt-training-reward = L’entraînement est court, et vous vaut un piège enchanté.
mousehunt-lesson = Leçon { $lesson } sur { $lessons }
mousehunt-ask-to-repeat = On remet ça, ou on y va pour de vrai ?
mousehunt-keep-last-trap = Vous gardez le dernier piège choisi.
mousehunt-button-start-training = S’entraîner
mousehunt-button-skip-training = Passer l’entraînement
mousehunt-button-travel = Aller à la Prairie
mousehunt-button-view-traps = Voir les pièges
mousehunt-button-finish-training = Passer à la chasse
mousehunt-button-train-again = S’entraîner encore

mousehunt-camp-title = ⛺ Le camp de { $name }
mousehunt-trained = Larry soulève son chapeau et vous laisse la Prairie.
mousehunt-disarmed = Vous laissez le piège désarmé.
mousehunt-regrouped = Vous raccrochez le cor et mettez la soupe à chauffer.
mousehunt-haul =
    { $horns ->
        [one] 📯 { $horns } sonnerie ({ $cheese }) : { $results }
       *[other] 📯 { $horns } sonneries ({ $cheese }) : { $results }
    }
mousehunt-enchantment-fades = <i>L’enchantement du piège se dissipe.</i>
mousehunt-log-complete = <b>🎉 Votre tableau de chasse est complet !</b>
mousehunt-no-cheese = Vous n’avez pas de fromage, et aucune souris ne se dérange pour moins.
mousehunt-discouraged = Bredouille cinq fois de suite. <b>{ mousehunt-ask-to-go-on }</b>
mousehunt-field-gold = 🪙 Écus
mousehunt-field-points = ⭐ Points
mousehunt-field-cheese = 🧀 Fromage
mousehunt-field-trap = 🪤 Piège
mousehunt-cheese-quantity = { $quantity } × { $cheese }
mousehunt-cheese-none = Aucun
mousehunt-trap-unarmed = { $trap }, sans appât
mousehunt-trap-armed = { $trap }, appât : <b>{ $cheese }</b>
mousehunt-trap-empty = { mousehunt-trap-armed } (il n’y en a plus)
mousehunt-button-horn = Sonner du cor
mousehunt-button-stop-hunt = Cesser la chasse
mousehunt-button-restock = Acheter { $quantity } × { $cheese } · { mousehunt-gold }
mousehunt-button-log = Tableau de chasse
mousehunt-button-camp = Retour au camp

mousehunt-shop = La Fromagerie
mousehunt-shop-title = 🧀 { mousehunt-shop }
mousehunt-shop-greeting = { mousehunt-shop-welcome } { mousehunt-shop-offer }
mousehunt-receipt = Le fromager emballe <b>{ mousehunt-cheese-quantity }</b> et encaisse { mousehunt-gold }.
mousehunt-cheese-facts =
    <b>{ mousehunt-gold }</b>
    { $percent } % de prises
    Vous en avez { $held }
mousehunt-shop-menu = Acheter du fromage…
mousehunt-button-buy = Acheter : { $cheese }…
mousehunt-quantity-form-title = Achat de { $cheese }
mousehunt-quantity-form-label = Combien de morceaux ?
mousehunt-quantity-form-example = Un nombre entier, par exemple 5

mousehunt-change-cheese = Changer de fromage
mousehunt-change-cheese-title = 🪤 { mousehunt-change-cheese }
mousehunt-attracts = 🐭 Le { $cheese } attire
mousehunt-mouse-odds = souris { $mouse } { $percent } %
mousehunt-disarm-warning = ⚠️ Si vous repartez maintenant, votre piège restera désarmé. Vous gardez tout votre fromage.
mousehunt-button-arm = Mettre le { $cheese }
mousehunt-button-keep-cheese = Garder le { $cheese }
mousehunt-button-yes = Oui
mousehunt-button-no = Non
mousehunt-button-disarm = Retour, sans appât
