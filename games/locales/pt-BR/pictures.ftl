### Model-written. The notes on each message are in the English file.

picture-failed = Não foi possível desenhar a imagem agora.

## The map of a leg, and of the whole route

journey-extent-leg =
    { $count ->
        [1] { $count } cidade possível
       *[other] { $count } cidades possíveis
    }
journey-extent-route =
    { $count ->
        [1] a rota dela: { $count } parada
       *[other] a rota dela: { $count } paradas
    }
journey-from = De { $place }
journey-legend-candidate = Possível
journey-legend-ruled-out = Descartada
journey-legend-departure = Vista por último
journey-legend-stop = Paradas dela

journey-description-leg = Mapa dos lugares para onde ela pode ter ido.
journey-description-from = Ela partiu de { $place }.
journey-description-live = Ainda pode ser: { $names }.
journey-description-ruled-out = Já não pode ser: { $names }.
journey-description-route = Mapa da rota dela.
journey-description-stops = As paradas, em ordem: { $names }.
journey-description-hideout = O esconderijo ficava em { $place }.

## The line-up

line-up-extent =
    { $count ->
        [1] { $count } suspeita
       *[other] { $count } suspeitas
    }
line-up-crossed-off =
    { $count ->
        [1] { $count } riscada
       *[other] { $count } riscadas
    }
line-up-warrant = Mandado
line-up-description =
    { $count ->
        [1] Retrato de { $count } suspeita.
       *[other] Retratos de { $count } suspeitas.
    }
line-up-description-warrant = O seu mandado é contra { $name }.
line-up-description-crossed-off = Você riscou { $names }.
line-up-description-suspect = { $name }: { $looks }.
line-up-description-plain = { $name }: nada de especial.
line-up-description-more = Há mais { $count }.
portrait-black-hair = cabelo preto
portrait-red-hair = cabelo ruivo
portrait-silver-hair = cabelo grisalho
portrait-beret = boina
portrait-sun-hat = chapéu de praia
portrait-bowler-hat = chapéu-coco
portrait-spectacles = óculos de grau
portrait-sunglasses = óculos escuros
portrait-monocle = monóculo
portrait-green-coat = casaco verde
portrait-blue-coat = casaco azul
portrait-yellow-coat = casaco amarelo
portrait-pearls = pérolas
portrait-striped-scarf = cachecol
portrait-bow-tie = gravata

## The passport

passport-heading = Passaporte de detetive
passport-new = Novo
passport-bearer = Titular
passport-tally =
    { $all ->
        [1] { $count } de { $all } país
       *[other] { $count } de { $all } países
    }
passport-empty = Nenhum carimbo. Limpo até demais.
passport-description = Passaporte de { $holder }, { $rank }, com carimbos de { $tally }.
passport-description-new = Carimbos novos: { $names }.
passport-description-stamps = Carimbos anteriores: { $names }.
