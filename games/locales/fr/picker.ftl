### Model-written.

notice-welcome = <b>Bienvenue, détective !</b> Voici le tutoriel, une affaire de cinq minutes pour vous faire la main. `/start` en propose d’autres.
notice-now-private = <i>Cette affaire est désormais privée.</i>
notice-now-public = <i>Cette affaire est désormais publique.</i>

picker-title = 📁 Choisissez une affaire
picker-introduction = Carmen n’a pas chômé. Prenez une affaire écrite, ou un mystère auquel personne n’a encore joué.
picker-menu = Ouvrir une affaire…
picker-upload = Une affaire propre à ce serveur
picker-draft = Un brouillon, que seuls les admins peuvent lancer
picker-mystery = Mystère, niveau { $difficulty }
picker-mystery-easy = Une courte piste à travers de vraies villes, et des indices limpides
picker-mystery-normal = Une poursuite toujours inédite : devinez où elle s’est envolée
picker-mystery-hard = Une longue piste, et des leurres qui se ressemblent
picker-progress =
    { $moves ->
        [0] Vous venez d’ouvrir l’affaire « <b>{ $title }</b> ».
        [one] Vous avez joué { $moves } coup dans « <b>{ $title }</b> ».
       *[other] Vous avez joué { $moves } coups dans « <b>{ $title }</b> ».
    }
picker-resume = Reprendre
picker-another = Une autre affaire

replace-question = Remplacer votre affaire en cours ?
replace-warning = En ouvrir une autre, c’est abandonner celle-ci pour de bon.
replace-yes = La remplacer
replace-no = Continuer à jouer
