### Model-written. The notes on each message are in the English file.

difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil

length-standard = padrão
length-long = longo
length-epic = épico
length-finale = o grande final

mystery-sights = Os turistas vêm para ver { $sights }.

mystery-note = { $object } “{ $hint } { $sign_off }”

## What a lead knows about

topic-trail = rastro dela
topic-money = dinheiro
topic-language = idioma
topic-landmark = pontos turísticos
topic-dish = comida
topic-pastime = o que fazer
topic-water = águas
topic-flag = bandeira
topic-traffic = trânsito
topic-whereabouts = parte do mundo
topic-country = litoral e fronteiras
topic-city = tipo de cidade
topic-distance = distância
topic-direction = direção
topic-time = fuso horário

## Facts that are worked out. Distances and directions follow "fica" or a noun, and times are clauses.

claim-further = a mais de { $km } km daqui
claim-nearer = a menos de { $km } km daqui
claim-direction =
    { $way ->
        [north] mais ao norte do que { $city }
        [south] mais ao sul do que { $city }
        [east] mais a leste do que { $city }
       *[west] mais a oeste do que { $city }
    }
claim-direction-here =
    { $way ->
        [north] mais ao norte do que aqui
        [south] mais ao sul do que aqui
        [east] mais a leste do que aqui
       *[west] mais a oeste do que aqui
    }
claim-at-noon = os relógios marcam { $hour }:{ $minute } quando aqui é meio-dia
claim-same-time = o horário é o mesmo daqui
claim-clocks-ahead = são no mínimo { $hours } horas a mais do que aqui
claim-clocks-behind = são no mínimo { $hours } horas a menos do que aqui
claim-clocks-within = a diferença de horário para cá não passa de { $hours } horas
claim-not = tudo menos { $fact }
claim-either = ou { $fact }, ou { $other }

## How travellers differ. A look is listed as it is here, and after "sem".

trait-hair = cabelo
trait-hat = chapéu
trait-eyewear = óculos
trait-coat = casaco
trait-neckwear = no pescoço
look-black-hair = cabelo preto
look-red-hair = cabelo ruivo
look-silver-hair = cabelo grisalho
look-beret = boina
look-sun-hat = chapéu de praia
look-bowler-hat = chapéu-coco
look-spectacles = óculos de grau
look-sunglasses = óculos escuros
look-monocle = monóculo
look-green-coat = casaco verde
look-blue-coat = casaco azul
look-yellow-coat = casaco amarelo
look-pearls = colar de pérolas
look-striped-scarf = cachecol listrado
look-bow-tie = gravata-borboleta

## The same looks, as they stand for {fact} in story/looks.toml. They take no article: "sem boina", "de monóculo".

cited-black-hair = cabelo preto
cited-red-hair = cabelo ruivo
cited-silver-hair = cabelo grisalho
cited-beret = boina
cited-sun-hat = chapéu de praia
cited-bowler-hat = chapéu-coco
cited-spectacles = óculos de grau
cited-sunglasses = óculos escuros
cited-monocle = monóculo
cited-green-coat = casaco verde
cited-blue-coat = casaco azul
cited-yellow-coat = casaco amarelo
cited-pearls = colar de pérolas
cited-striped-scarf = cachecol listrado
cited-bow-tie = gravata-borboleta

## Flags. Each begins with "uma bandeira".

fact-flag-black = uma bandeira com a cor preta
fact-flag-blue = uma bandeira com a cor azul
fact-flag-green = uma bandeira com a cor verde
fact-flag-orange = uma bandeira com a cor laranja
fact-flag-red = uma bandeira com a cor vermelha
fact-flag-white = uma bandeira com a cor branca
fact-flag-yellow = uma bandeira com a cor amarela ou dourada
fact-flag-bird = uma bandeira com uma ave
fact-flag-crescent = uma bandeira com uma lua crescente
fact-flag-cross = uma bandeira com uma cruz
fact-flag-star = uma bandeira com pelo menos uma estrela
fact-flag-sun = uma bandeira com um sol
fact-flag-no-blue = uma bandeira sem nada de azul
fact-flag-no-green = uma bandeira sem nada de verde
fact-flag-no-red = uma bandeira sem nada de vermelho
fact-flag-no-white = uma bandeira sem nada de branco
fact-flag-no-yellow = uma bandeira sem nada de amarelo nem de dourado
fact-flag-no-star = uma bandeira sem nenhuma estrela

## Traffic

fact-traffic-left = os carros andam pela esquerda
fact-traffic-right = os carros andam pela direita

## Countries. Each begins with "um país".

fact-country-eu = um país da União Europeia
fact-country-island = um país insular
fact-country-landlocked = um país sem saída para o mar
fact-country-coastal = um país com saída para o mar
fact-country-border = um país que faz fronteira com { $country }

## Cities. Each is feminine and singular.

fact-city-capital = uma capital nacional
fact-city-not-capital = uma cidade que não é a capital do país
fact-city-high = uma cidade a mais de 1.000 metros de altitude
fact-city-olympics = uma cidade que já sediou os Jogos Olímpicos de Verão

## Whereabouts

fact-in-africa = na África
fact-in-asia = na Ásia
fact-in-europe = na Europa
# Brazilian schools count Central America, with the Caribbean, apart from North America.
fact-in-north-america = na América do Norte ou Central
fact-in-oceania = na Oceania
fact-in-south-america = na América do Sul
fact-north-of-equator = ao norte da linha do equador
fact-south-of-equator = ao sul da linha do equador
fact-in-tropics = na zona tropical
fact-outside-tropics = fora da zona tropical
