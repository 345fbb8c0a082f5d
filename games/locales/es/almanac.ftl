### Model-written. The almanac, in which a player looks a city up.

## Refusals

almanac-name-needed = Dime qué ciudad, país o dato quieres consultar.
almanac-unknown = El almanaque no tiene ninguna página con ese nombre.
almanac-coverage =
    { $count ->
        [one] Incluye { $count } ciudad, la única por la que puede pasar un misterio generado.
       *[other] Incluye las { $count } ciudades por las que puede pasar un misterio generado.
    }
almanac-misspelt = El almanaque no tiene ninguna página con ese nombre. ¿Quisiste decir <b>{ $name }</b>?
almanac-ambiguous = Podría ser { $cities }. ¿Cuál buscas?
almanac-other-cities =
    { $count ->
        [one] { $count } ciudad más
       *[other] { $count } ciudades más
    }

## A country's list of cities

almanac-country-footer = Consulta una ciudad para ver sus datos.

## The cities that have a fact

almanac-facts-title = 📖 Dónde se encuentra

## A city's page

almanac-city-title = { $city }, { $country }
almanac-heading-money = Dinero
almanac-heading-languages = Idiomas
almanac-heading-flag = Bandera
almanac-heading-whereabouts = Dónde
almanac-heading-water = Aguas
almanac-heading-traffic = Circulación
almanac-heading-time = Hora estándar
almanac-heading-note = Conviene saberlo
almanac-heading-city = La ciudad
almanac-heading-country = El país
almanac-heading-neighbours = Algunos países vecinos
almanac-heading-landmarks = Qué ver
almanac-heading-dish = Qué comer
almanac-heading-pastime = No te pierdas

almanac-km = { $km } km
almanac-utc = UTC{ $offset }
almanac-no-water = no figura ninguna
almanac-list = { $most }; { $last }
almanac-borders = entre sus vecinos: { $countries }

almanac-money = { $money } ({ $currency }, { $code })

almanac-flag = { $colours }, con { $emblems }
almanac-flag-black = negro
almanac-flag-blue = azul
almanac-flag-green = verde
almanac-flag-orange = naranja
almanac-flag-red = rojo
almanac-flag-white = blanco
almanac-flag-yellow = amarillo
almanac-flag-bird = un ave
almanac-flag-crescent = una media luna
almanac-flag-cross = una cruz
almanac-flag-star = al menos una estrella
almanac-flag-sun = el sol
almanac-flag-arms = un escudo

almanac-position = { $latitude }, { $longitude }
almanac-degrees-north = { $degrees }° N
almanac-degrees-south = { $degrees }° S
almanac-degrees-east = { $degrees }° E
almanac-degrees-west = { $degrees }° O
