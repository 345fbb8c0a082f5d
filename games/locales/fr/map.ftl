### Model-written.

map-more-names =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

map-untitled =
    { $villain ->
        [carmen] Où est Carmen ?
       *[other] La poursuite
    }
map-extent-player =
    { $count ->
        [one] { $count } lieu ouvert
       *[other] { $count } lieux ouverts
    }
map-extent-player-nearest = les { $shown } lieux ouverts les plus proches, sur { $count }
map-extent-author =
    { $count ->
        [one] { $count } lieu
       *[other] { $count } lieux
    }
map-extent-author-nearest =
    { $villain ->
        [carmen] { $shown } lieux sur { $count } : celui de Carmen et les abords du départ
       *[other] { $shown } lieux sur { $count } : le repaire et les abords du départ
    }
map-metres-across = { $distance } m de large
map-kilometres-across = { $distance } km de large
map-routes-left-out = certains trajets omis

map-legend-here = Vous
map-legend-missed-here =
    { $villain ->
        [carmen] Vous (pas Carmen)
       *[other] Vous (fausse alerte)
    }
map-legend-start = Départ
map-legend-carmen =
    { $villain ->
        [carmen] Carmen
       *[other] Repaire
    }
map-legend-unvisited = À visiter
map-legend-visited = Visité
map-legend-missed = Fausse alerte
map-legend-open = Ouvert
map-legend-locked = Fermé
map-legend-person = Personne
map-legend-clue = Indice
map-legend-route = Trajet
map-legend-travelled = Parcouru
map-legend-unlocking-route = Trajet, et débloque
map-legend-unlock = Débloque

map-card-start = L’affaire commence ici.
map-card-locked = Fermé au départ.
map-card-continued = Suite.
map-card-more = … et { $count } de plus
map-card-hidden-person = { $name } (incognito)
map-card-hidden-clue = { $name } (indice caché)
map-card-unlocks = débloque { $names }
map-card-helps-unlock = aide à débloquer { $names }
map-card-unlocks-later = débloque plus tard { $names }
map-card-riddle = pose une énigme
map-card-evidence = fournit une preuve
map-card-reveals = révèle { $names }

map-description-player =
    { $count ->
        [one] Une carte montrant { $count } lieu ouvert.
       *[other] Une carte montrant { $count } lieux ouverts.
    }
map-description-player-nearest = Une carte montrant les { $shown } lieux ouverts les plus proches, sur { $count }.
map-description-author =
    { $count ->
        [one] Une carte montrant { $count } lieu.
       *[other] Une carte montrant { $count } lieux.
    }
map-description-author-nearest =
    { $villain ->
        [carmen] Une carte montrant { $shown } lieux sur { $count } : celui de Carmen, et les plus proches du départ.
       *[other] Une carte montrant { $shown } lieux sur { $count } : le repaire, et les plus proches du départ.
    }
map-description-here = Vous êtes à { $place }.
map-description-routes = De là, on peut rejoindre : { $names }.
map-description-unvisited = À visiter : { $names }.
map-description-start = L’affaire commence à { $place }.
map-description-hideout =
    { $villain ->
        [carmen] Carmen est à { $place }.
       *[other] Le repaire est à { $place }.
    }
map-description-locked = Lieux fermés au départ : { $names }.
