### Model-written.

almanac-name-needed = Indiquez une ville, un pays ou un fait à chercher.
almanac-unknown = L’almanach n’a aucune page à ce nom.
almanac-coverage =
    { $count ->
        [one] Il couvre { $count } ville, où peut passer un mystère généré.
       *[other] Il couvre les { $count } villes où peut passer un mystère généré.
    }
almanac-misspelt = L’almanach n’a aucune page à ce nom. Vouliez-vous dire <b>{ $name }</b> ?
almanac-ambiguous = Ce pourrait être { $cities }. Laquelle ?
almanac-other-cities =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

almanac-country-footer = Cherchez une ville pour lire sa fiche.

almanac-facts-title = 📖 Où trouver cela

almanac-city-title = { $city }, { $country }
almanac-heading-money = Monnaie
almanac-heading-languages = Langues
almanac-heading-flag = Drapeau
almanac-heading-whereabouts = Situation
almanac-heading-water = Mers, lacs et cours d’eau
almanac-heading-traffic = Circulation
almanac-heading-time = Fuseau horaire (hors heure d’été)
almanac-heading-note = Bon à savoir
almanac-heading-city = La ville
almanac-heading-country = Le pays
almanac-heading-neighbours = Parmi les pays voisins
almanac-heading-landmarks = À voir
almanac-heading-dish = À goûter
almanac-heading-pastime = À ne pas manquer

almanac-km = { $km } km
almanac-utc = UTC{ $offset }
almanac-no-water = rien de répertorié
almanac-list = { $most } ; { $last }
almanac-borders = parmi ses voisins : { $countries }

almanac-money = { $money } ({ $currency }, { $code })

almanac-flag = { $colours }, avec { $emblems }
almanac-flag-black = noir
almanac-flag-blue = bleu
almanac-flag-green = vert
almanac-flag-orange = orange
almanac-flag-red = rouge
almanac-flag-white = blanc
almanac-flag-yellow = jaune
almanac-flag-bird = un oiseau
almanac-flag-crescent = un croissant
almanac-flag-cross = une croix
almanac-flag-star = au moins une étoile
almanac-flag-sun = un soleil
almanac-flag-arms = des armoiries

almanac-position = { $latitude }, { $longitude }
almanac-degrees-north = { $degrees }° N
almanac-degrees-south = { $degrees }° S
almanac-degrees-east = { $degrees }° E
almanac-degrees-west = { $degrees }° O
