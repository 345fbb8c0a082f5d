### Model-written.

career-long-trails = les pistes longues
career-epic-trails = les pistes épiques
career-the-finale = la finale

career-locked =
    { $points ->
        [one] Pour { $trail }, il faut le grade de { $rank }, et il vous manque { $points } point.
       *[other] Pour { $trail }, il faut le grade de { $rank }, et il vous manque { $points } points.
    }

career-title = Votre carrière
career-points =
    { $points ->
        [one] ⭐ <b>{ $points } point</b>, soit { $total } au total
       *[other] ⭐ <b>{ $points } points</b>, soit { $total } au total
    }
career-hinted = Cette affaire a surtout été gagnée grâce aux aides : elle ne rapporte aucun point.
career-won-before = Vous aviez déjà résolu cette affaire : elle ne rapporte plus de points.
career-promoted = 🎖️ <b>Vous voilà { $rank } !</b>
career-promoted-opens = 🎖️ <b>Vous voilà { $rank } !</b> Ce grade débloque { $trail } : { $command }
career-stamps =
    { $count ->
        [one] 🛂 Nouveau tampon : { $flags }
       *[other] 🛂 Nouveaux tampons : { $flags }
    }
career-treasure =
    { $count ->
        [1] 💎 Votre premier trésor restitué : { $treasure }
       *[other] 💎 Trésor nº { $count } restitué : { $treasure }
    }
career-arrest = 🚔 Vous avez mis { $name } sous les verrous. Complices de Carmen arrêtés : { $count } sur { $all }
career-last-arrest = 🚔 Vous avez mis { $name } sous les verrous, et toute la bande y est. Ceux que vous croiserez désormais sont en liberté sous caution.

career-next =
    { $points ->
        [one] Encore { $points } point, et vous passez { $rank }.
       *[other] Encore { $points } points, et vous passez { $rank }.
    }
career-next-opens =
    { $points ->
        [one] Encore { $points } point, et vous passez { $rank }, ce qui débloque { $trail }.
       *[other] Encore { $points } points, et vous passez { $rank }, ce qui débloque { $trail }.
    }
career-finale-open = Il n’y a pas de grade plus élevé. Elle demande de vos nouvelles, et vous envoie une invitation : `/mystery length:finale`.
career-complete = 🏁 Vous avez remporté la finale, et votre carrière est accomplie. Ses vieux dossiers vous occuperont aussi longtemps qu’il vous plaira.

career-collection = 🛂 Pays : { $stamps } sur { $countries } · 💎 Trésors : { $treasures } · 🚔 Complices : { $arrests } sur { $accomplices }
command-mystery-length = Monter en grade débloque des pistes plus longues, qui rapportent plus
command-passport = Voir vos tampons, vos trésors et vos arrestations
help-passport = vos tampons, vos trésors et vos arrestations
passport-button = Passeport
passport-title = 🛂 Le passeport de { $name }
passport-unstamped = Pas encore le moindre tampon. Chaque victoire dans `/mystery` ou `/daily` vous vaut ceux de tous les pays de la piste.
passport-stamps = <b>Tampons, du plus récent au plus ancien</b>
passport-arrests = <b>Sous les verrous</b>
passport-treasures = <b>Trésors restitués</b>
