### Model-written. The words on a map, which have little room.

map-more-names = { $count } más

## The heading

map-untitled =
    { $villain ->
        [carmen] ¿Dónde está Carmen?
       *[other] La persecución
    }
map-extent-player =
    { $count ->
        [one] { $count } lugar abierto
       *[other] { $count } lugares abiertos
    }
map-extent-player-nearest = los { $shown } más cercanos de { $count } lugares abiertos
map-extent-author =
    { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }
map-extent-author-nearest =
    { $villain ->
        [carmen] { $shown } de { $count } lugares: el de Carmen y los cercanos al inicio
       *[other] { $shown } de { $count } lugares: el escondite y los cercanos al inicio
    }
map-metres-across = { $distance } m de ancho
map-kilometres-across = { $distance } km de ancho
map-routes-left-out = se omiten rutas

## The legend

map-legend-here = Tú
map-legend-missed-here =
    { $villain ->
        [carmen] Tú (Carmen no)
       *[other] Tú (captura fallida)
    }
map-legend-start = Inicio
map-legend-carmen =
    { $villain ->
        [carmen] Carmen
       *[other] Escondite
    }
map-legend-unvisited = Sin visitar
map-legend-visited = Visitado
map-legend-missed = Captura fallida
map-legend-open = Abierto
map-legend-locked = Cerrado
map-legend-person = Persona
map-legend-clue = Pista
map-legend-route = Ruta
map-legend-travelled = Recorrido
map-legend-unlocking-route = Ruta que abre
map-legend-unlock = Abre

## The cards under an author's map

map-card-start = El caso empieza aquí.
map-card-locked = Cerrado al principio.
map-card-continued = Continuación.
map-card-more = … y { $count } más
map-card-hidden-person = { $name } (no se ve)
map-card-hidden-clue = { $name } (no se ve)
map-card-unlocks = desbloquea { $names }
map-card-helps-unlock = ayuda a desbloquear { $names }
map-card-unlocks-later = luego desbloquea { $names }
map-card-riddle = plantea un acertijo
map-card-evidence = aporta pruebas
map-card-reveals = revela { $names }

## The description

map-description-player =
    { $count ->
        [one] Un mapa de { $count } lugar abierto.
       *[other] Un mapa de { $count } lugares abiertos.
    }
map-description-player-nearest = Un mapa de los { $shown } lugares más cercanos, de { $count } abiertos.
map-description-author =
    { $count ->
        [one] Un mapa de { $count } lugar.
       *[other] Un mapa de { $count } lugares.
    }
map-description-author-nearest =
    { $villain ->
        [carmen] Un mapa de { $shown } de los { $count } lugares: el de Carmen y los más cercanos al inicio.
       *[other] Un mapa de { $shown } de los { $count } lugares: el escondite y los más cercanos al inicio.
    }
map-description-here = Estás en { $place }.
map-description-routes = De allí salen rutas a { $names }.
map-description-unvisited = Sin visitar: { $names }.
map-description-start = El caso empieza en { $place }.
map-description-hideout =
    { $villain ->
        [carmen] Carmen está en { $place }.
       *[other] El escondite está en { $place }.
    }
map-description-locked = Lugares cerrados al principio: { $names }.
