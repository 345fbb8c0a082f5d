### Model-written. The notes on each message are in the English file.

map-more-names = mais { $count }

## The heading

map-untitled =
    { $villain ->
        [carmen] Cadê a Carmen?
       *[other] A perseguição
    }
map-extent-player =
    { $count ->
        [1] { $count } lugar aberto
       *[other] { $count } lugares abertos
    }
map-extent-player-nearest = { $shown } de { $count } lugares abertos, os mais próximos
map-extent-author =
    { $count ->
        [1] { $count } lugar
       *[other] { $count } lugares
    }
map-extent-author-nearest =
    { $villain ->
        [carmen] { $shown } de { $count } lugares: o de Carmen e os mais próximos do início
       *[other] { $shown } de { $count } lugares: o esconderijo e os mais próximos do início
    }
map-metres-across = { $distance } m de largura
map-kilometres-across = { $distance } km de largura
map-routes-left-out = algumas rotas omitidas

## The legend

map-legend-here = Você
map-legend-missed-here =
    { $villain ->
        [carmen] Você (sem Carmen)
       *[other] Você (alarme falso)
    }
map-legend-start = Início
map-legend-carmen =
    { $villain ->
        [carmen] Carmen
       *[other] Esconderijo
    }
map-legend-unvisited = A visitar
map-legend-visited = Visitado
map-legend-missed = Alarme falso
map-legend-open = Aberto
map-legend-locked = Fechado
map-legend-person = Pessoa
map-legend-clue = Pista
map-legend-route = Rota
map-legend-travelled = Percorrida
map-legend-unlocking-route = Rota que libera
map-legend-unlock = Libera

## The cards under an author's map

map-card-start = O caso começa aqui.
map-card-locked = Começa fechado.
map-card-continued = Continuação.
map-card-more = … e mais { $count }
map-card-hidden-person = { $name } (pessoa oculta)
map-card-hidden-clue = { $name } (pista oculta)
map-card-unlocks = libera { $names }
map-card-helps-unlock = ajuda a liberar { $names }
map-card-unlocks-later = depois libera { $names }
map-card-riddle = propõe uma charada
map-card-evidence = fornece provas
map-card-reveals = revela { $names }

## The description, for those who cannot see the picture

map-description-player =
    { $count ->
        [1] Mapa de { $count } lugar aberto.
       *[other] Mapa de { $count } lugares abertos.
    }
map-description-player-nearest = Mapa dos { $shown } lugares mais próximos, entre { $count } abertos.
map-description-author =
    { $count ->
        [1] Mapa de { $count } lugar.
       *[other] Mapa de { $count } lugares.
    }
map-description-author-nearest =
    { $villain ->
        [carmen] Mapa de { $shown } dos { $count } lugares: o de Carmen e os mais próximos do início.
       *[other] Mapa de { $shown } dos { $count } lugares: o esconderijo e os mais próximos do início.
    }
map-description-here = Você está em { $place }.
map-description-routes = De lá saem rotas para { $names }.
map-description-unvisited = Falta visitar: { $names }.
map-description-start = O caso começa em { $place }.
map-description-hideout =
    { $villain ->
        [carmen] Carmen está em { $place }.
       *[other] O esconderijo fica em { $place }.
    }
map-description-locked = Lugares que começam fechados: { $names }.
