### Model-written. Generated cases, and the facts that the frames in story/ cite.

difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil

length-standard = estándar
length-long = largo
length-epic = épico
length-finale = el gran final

mystery-sights = La gente viene a ver { $sights }.

mystery-note = { $object } «{ $hint } { $sign_off }»

## What a lead knows about

topic-trail = su rastro
topic-money = dinero
topic-language = idioma
topic-landmark = qué ver
topic-dish = comida
topic-pastime = qué hacer
topic-water = aguas
topic-flag = bandera
topic-traffic = circulación
topic-whereabouts = parte del mundo
topic-country = costas y fronteras
topic-city = tipo de ciudad
topic-distance = distancia
topic-direction = rumbo
topic-time = hora estándar

## Facts that are worked out. A distance or a direction follows "queda" or a noun; a time is a clause.

claim-further = a más de { $km } km de aquí
claim-nearer = a menos de { $km } km de aquí
claim-direction =
    { $way ->
        [north] más al norte que { $city }
        [south] más al sur que { $city }
        [east] más al este que { $city }
       *[west] más al oeste que { $city }
    }
claim-direction-here =
    { $way ->
        [north] más al norte que aquí
        [south] más al sur que aquí
        [east] más al este que aquí
       *[west] más al oeste que aquí
    }
claim-at-noon = son las { $hour }:{ $minute } cuando aquí es mediodía
claim-same-time = es la misma hora que aquí
claim-clocks-ahead = son como mínimo { $hours } horas más que aquí
claim-clocks-behind = son como mínimo { $hours } horas menos que aquí
claim-clocks-within = hay como máximo { $hours } horas de diferencia con la hora de aquí
claim-not = cualquier cosa menos { $fact }
claim-either = o bien { $fact }, o bien { $other }

## How travellers differ. Plain "gafas" would take in sunglasses, so spectacles are "gafas de lectura".

trait-hair = pelo
trait-hat = sombrero
trait-eyewear = lentes
trait-coat = abrigo
trait-neckwear = cuello
look-black-hair = pelo negro
look-red-hair = pelo rojo
look-silver-hair = pelo plateado
look-beret = boina
look-sun-hat = sombrero de paja
look-bowler-hat = bombín
look-spectacles = gafas de lectura
look-sunglasses = gafas de sol
look-monocle = monóculo
look-green-coat = abrigo verde
look-blue-coat = abrigo azul
look-yellow-coat = abrigo amarillo
look-pearls = perlas
look-striped-scarf = bufanda a rayas
look-bow-tie = corbatín

## The same looks in story/looks.toml, whose frames take them with no article

cited-black-hair = pelo negro
cited-red-hair = pelo rojo
cited-silver-hair = pelo plateado
cited-beret = boina
cited-sun-hat = sombrero de paja
cited-bowler-hat = bombín
cited-spectacles = gafas de lectura
cited-sunglasses = gafas de sol
cited-monocle = monóculo
cited-green-coat = abrigo verde
cited-blue-coat = abrigo azul
cited-yellow-coat = abrigo amarillo
cited-pearls = perlas
cited-striped-scarf = bufanda a rayas
cited-bow-tie = corbatín

## Flags, all feminine singular

fact-flag-black = una bandera con algo de negro
fact-flag-blue = una bandera con algo de azul
fact-flag-green = una bandera con algo de verde
fact-flag-orange = una bandera con algo de naranja
fact-flag-red = una bandera con algo de rojo
fact-flag-white = una bandera con algo de blanco
fact-flag-yellow = una bandera con algo de amarillo o dorado
fact-flag-bird = una bandera con un ave
fact-flag-crescent = una bandera con una media luna
fact-flag-cross = una bandera con una cruz
fact-flag-star = una bandera con al menos una estrella
fact-flag-sun = una bandera con el sol
fact-flag-no-blue = una bandera sin nada de azul
fact-flag-no-green = una bandera sin nada de verde
fact-flag-no-red = una bandera sin nada de rojo
fact-flag-no-white = una bandera sin nada de blanco
fact-flag-no-yellow = una bandera sin nada de amarillo ni dorado
fact-flag-no-star = una bandera sin una sola estrella

## Traffic

fact-traffic-left = se circula por la izquierda
fact-traffic-right = se circula por la derecha

## Countries, all masculine singular

fact-country-eu = un país de la Unión Europea
fact-country-island = un país insular
fact-country-landlocked = un país sin salida al mar
fact-country-coastal = un país con salida al mar
fact-country-border = un país que limita con { $country }

## Cities, all feminine singular

fact-city-capital = la capital de un país
fact-city-not-capital = una ciudad que no es la capital de su país
fact-city-high = una ciudad a más de 1000 metros de altitud
fact-city-olympics = una ciudad que ha sido sede olímpica de verano

## Whereabouts

fact-in-africa = en África
fact-in-asia = en Asia
fact-in-europe = en Europa
# In Spanish, "América del Norte" alone leaves out the isthmus and the Antilles, which the atlas counts in.
fact-in-north-america = en América del Norte o Central
fact-in-oceania = en Oceanía
fact-in-south-america = en América del Sur
fact-north-of-equator = al norte del ecuador
fact-south-of-equator = al sur del ecuador
fact-in-tropics = en la zona tropical
fact-outside-tropics = fuera de la zona tropical
