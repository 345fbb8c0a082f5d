### Model-written.

picture-failed = Impossible de dessiner l’image pour le moment.

journey-extent-leg =
    { $count ->
        [one] { $count } ville possible
       *[other] { $count } villes possibles
    }
journey-extent-route =
    { $count ->
        [one] son parcours : { $count } escale
       *[other] son parcours : { $count } escales
    }
journey-from = Depuis { $place }
journey-legend-candidate = Possible
journey-legend-ruled-out = Écartée
journey-legend-departure = Dernière trace
journey-legend-stop = Ses escales

journey-description-leg = Une carte des villes où elle a pu aller.
journey-description-from = Elle a décollé de { $place }.
journey-description-live = Villes encore possibles : { $names }.
journey-description-ruled-out = Villes écartées : { $names }.
journey-description-route = Une carte de son parcours.
journey-description-stops = Ses escales, dans l’ordre : { $names }.
journey-description-hideout = Son repaire était à { $place }.

line-up-extent =
    { $count ->
        [one] { $count } suspecte
       *[other] { $count } suspectes
    }
line-up-crossed-off =
    { $count ->
        [one] { $count } rayée
       *[other] { $count } rayées
    }
line-up-warrant = Mandat
line-up-description =
    { $count ->
        [one] { $count } suspecte, en portrait.
       *[other] Portraits de { $count } suspectes.
    }
line-up-description-warrant = Votre mandat vise { $name }.
line-up-description-crossed-off = Noms rayés : { $names }.
line-up-description-suspect = { $name } : { $looks }.
line-up-description-plain = { $name } : rien à signaler.
line-up-description-more =
    { $count ->
        [one] Et { $count } autre.
       *[other] Et { $count } autres.
    }
portrait-black-hair = cheveux noirs
portrait-red-hair = cheveux roux
portrait-silver-hair = cheveux argentés
portrait-beret = béret
portrait-sun-hat = chapeau de soleil
portrait-bowler-hat = melon
portrait-spectacles = lunettes de vue
portrait-sunglasses = lunettes de soleil
portrait-monocle = monocle
portrait-green-coat = manteau vert
portrait-blue-coat = manteau bleu
portrait-yellow-coat = manteau jaune
portrait-pearls = perles
portrait-striped-scarf = écharpe rayée
portrait-bow-tie = nœud papillon

passport-heading = Passeport de détective
passport-new = Nouveau
passport-bearer = Titulaire
passport-tally = { $count } pays sur { $all }
passport-empty = Aucun tampon. Trop propre pour être honnête.
passport-description = Un passeport : { $holder }, { $rank }, avec les tampons de { $tally }.
passport-description-new = Nouveaux tampons : { $names }.
passport-description-stamps = Anciens tampons : { $names }.
