### Model-written. The notes on each message are in the English file.

## Refusals

almanac-name-needed = Diga que cidade, país ou fato você quer consultar.
almanac-unknown = O almanaque não tem nenhuma página com esse nome.
almanac-coverage =
    { $count ->
        [one] Ele cobre { $count } cidade, a única por onde um mistério gerado pode passar.
       *[other] Ele cobre as { $count } cidades por onde um mistério gerado pode passar.
    }
almanac-misspelt = O almanaque não tem nenhuma página com esse nome. Você quis dizer <b>{ $name }</b>?
almanac-ambiguous = Pode ser { $cities }. Qual delas?
almanac-other-cities =
    { $count ->
        [one] mais { $count }
       *[other] outras { $count }
    }

## A country's list of cities

almanac-country-footer = Consulte uma cidade para ver os dados dela.

## The cities that have a fact

almanac-facts-title = 📖 Onde encontrar

## A city's page

almanac-city-title = { $city }, { $country }
almanac-heading-money = Dinheiro
almanac-heading-languages = Idiomas
almanac-heading-flag = Bandeira
almanac-heading-whereabouts = Onde fica
almanac-heading-water = Águas
almanac-heading-traffic = Trânsito
almanac-heading-time = Fuso horário
almanac-heading-note = Vale saber
almanac-heading-city = A cidade
almanac-heading-country = O país
almanac-heading-neighbours = Alguns países vizinhos
almanac-heading-landmarks = Veja
almanac-heading-dish = Prove
almanac-heading-pastime = Não perca

almanac-km = { $km } km
almanac-utc = UTC{ $offset }
almanac-no-water = nada consta
almanac-list = { $most }; { $last }
almanac-borders = alguns vizinhos: { $countries }

almanac-money = { $money } ({ $currency }, { $code })

almanac-flag = { $colours }, com { $emblems }
almanac-flag-black = preto
almanac-flag-blue = azul
almanac-flag-green = verde
almanac-flag-orange = laranja
almanac-flag-red = vermelho
almanac-flag-white = branco
almanac-flag-yellow = amarelo
almanac-flag-bird = uma ave
almanac-flag-crescent = uma lua crescente
almanac-flag-cross = uma cruz
almanac-flag-star = pelo menos uma estrela
almanac-flag-sun = um sol
almanac-flag-arms = um brasão

almanac-position = { $latitude }, { $longitude }
almanac-degrees-north = { $degrees }° N
almanac-degrees-south = { $degrees }° S
almanac-degrees-east = { $degrees }° L
almanac-degrees-west = { $degrees }° O
