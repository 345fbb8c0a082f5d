### Model-written. The words on a mystery's pictures, and their descriptions.

picture-failed = Ahora mismo no se pudo dibujar la imagen.

## The map of a leg, and of the whole route

journey-extent-leg =
    { $count ->
        [one] { $count } ciudad posible
       *[other] { $count } ciudades posibles
    }
journey-extent-route =
    { $count ->
        [one] su ruta: { $count } escala
       *[other] su ruta: { $count } escalas
    }
journey-from = Desde { $place }
journey-legend-candidate = Posible
journey-legend-ruled-out = Descartada
journey-legend-departure = Último rastro
journey-legend-stop = Sus escalas

journey-description-leg = Un mapa de los lugares a los que pudo ir.
journey-description-from = Voló desde { $place }.
journey-description-live = Ciudades aún posibles: { $names }.
journey-description-ruled-out = Ciudades descartadas: { $names }.
journey-description-route = Un mapa de su ruta.
journey-description-stops = Hizo escala, por este orden, en { $names }.
journey-description-hideout = Su escondite estaba en { $place }.

## The line-up

line-up-extent =
    { $count ->
        [one] { $count } sospechosa
       *[other] { $count } sospechosas
    }
line-up-crossed-off =
    { $count ->
        [one] { $count } tachada
       *[other] { $count } tachadas
    }
line-up-warrant = Se busca
line-up-description =
    { $count ->
        [one] El retrato de { $count } sospechosa.
       *[other] Los retratos de { $count } sospechosas.
    }
line-up-description-warrant = Tu orden de arresto es contra { $name }.
line-up-description-crossed-off = Tachaste a { $names }.
line-up-description-suspect = { $name }: { $looks }.
line-up-description-plain = { $name }: nada especial.
line-up-description-more = Hay { $count } más.
portrait-black-hair = pelo negro
portrait-red-hair = pelo rojo
portrait-silver-hair = pelo plateado
portrait-beret = boina
portrait-sun-hat = sombrero de paja
portrait-bowler-hat = bombín
portrait-spectacles = gafas de lectura
portrait-sunglasses = gafas de sol
portrait-monocle = monóculo
portrait-green-coat = abrigo verde
portrait-blue-coat = abrigo azul
portrait-yellow-coat = abrigo amarillo
portrait-pearls = perlas
portrait-striped-scarf = bufanda a rayas
portrait-bow-tie = corbatín

## The passport

passport-heading = Pasaporte de detective
passport-new = Nuevo
passport-bearer = Titular
passport-tally =
    { $all ->
        [one] { $count } de { $all } país
       *[other] { $count } de { $all } países
    }
passport-empty = Ni un sello. Sospechosamente limpio.
passport-description = El pasaporte de { $holder }, { $rank }, con sellos de { $tally }.
passport-description-new = Sellos nuevos: { $names }.
passport-description-stamps = Sellos anteriores: { $names }.
