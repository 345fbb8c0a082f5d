### Model-written. The notes on each message are in the English file.

case-default-title = Cadê { $quarry }?

## The scene

case-default-introduction =
    { $villain ->
        [carmen] Carmen está à solta. Fale com as pessoas, investigue as pistas, siga o rastro e capture a ladra.
       *[other] { $quarry } está à solta. Fale com as pessoas, investigue as pistas, siga o rastro e faça a captura.
    }
case-opening-suspects = { $quarry } viaja sob disfarce. Junte provas, compare-as com a lista de suspeitas e peça um mandado com `/warrant` antes da captura.
case-opening-deadline =
    { $count ->
        [1] Você tem <b>{ $count } jogada</b>.
       *[other] Você tem <b>{ $count } jogadas</b>, e a captura é uma delas.
    }
case-opening-place = Você está em <b>{ $place }</b>. { $description }
case-last-move = <i>Última jogada: </i><b>{ $title }</b>
case-reread = <i>Isso já estava no seu caderno, então não custou jogada.</i>
case-withheld = <i>Isso foi contado a outra pessoa da equipe. Pergunte o que ela ouviu.</i>
case-silent-person = <i>Nem um pio.</i>
case-silent-clue = <i>Não há nada para ver.</i>
case-rewound-title = ⏪ De volta a { $place }
case-rewound =
    { $count ->
        [1] Você mexe uns pauzinhos e volta para onde estava, ao preço de { $count } jogada. As anotações vieram junto.
       *[other] Você mexe uns pauzinhos e volta para onde estava, ao preço de { $count } jogadas. As anotações vieram junto.
    }
case-missed-title = 🚨 { $quarry } não está em { $place }
case-missed =
    { $count ->
        [1] Você dá o bote e algema o vento. Mais um alarme falso e você está fora do caso.
       *[other] Você dá o bote e algema o vento. A polícia local tem a gentileza de não rir. Desta vez.
    }
case-stranded = <b>Você está num beco sem saída.</b> Nenhum rastro leva daqui até { $quarry }.
case-stranded-suspects = <b>Você está num beco sem saída.</b> Daqui não dá para desmascarar e também alcançar { $quarry }.
case-stranded-rewind =
    { $count ->
        [1] Você pode voltar para <b>{ $place }</b> por { $count } jogada.
       *[other] Você pode voltar para <b>{ $place }</b> por { $count } jogadas.
    }
case-deadline-near =
    { $count ->
        [1] ⏳ <b>Esta é a sua última jogada.</b>
       *[other] ⏳ <b>Restam só { $count } jogadas.</b>
    }

## What a move has brought to light

case-new-destination = 🔓 Novo destino: <b>{ $place }</b>
case-new-person = 👤 Novo contato: <b>{ $name }</b>
case-new-person-here = 👤 Novo contato: <b>{ $name }</b>, aqui
case-new-person-in = 👤 Novo contato: <b>{ $name }</b>, em { $place }
case-new-clue = 🧩 Nova pista: <b>{ $name }</b>
case-new-clue-here = 🧩 Nova pista: <b>{ $name }</b>, aqui
case-new-clue-in = 🧩 Nova pista: <b>{ $name }</b>, em { $place }
case-more-person-here = 🔔 Tem mais a dizer: <b>{ $name }</b>
case-more-person-in = 🔔 Tem mais a dizer: <b>{ $name }</b>, em { $place }
case-more-clue-here = 🔔 Vale outra olhada: <b>{ $name }</b>
case-more-clue-in = 🔔 Vale outra olhada: <b>{ $name }</b>, em { $place }

## Labels and figures

case-people-here = Pessoas aqui
case-clues-here = Pistas aqui
case-destinations = Destinos
case-location = Local
case-moves = Jogadas
case-moves-of-deadline =
    { $left ->
        [1] { $moves } de { $deadline } (resta { $left })
       *[other] { $moves } de { $deadline } (restam { $left })
    }
case-catches-left = Tentativas restantes
case-hints-taken = Dicas usadas
case-picture = Imagem: { $address }
case-link = Link: { $address }
case-noted = { $name } ({ $note })
case-note-riddle = charada
case-note-more-person = tem mais a dizer
case-note-more-clue = há mais para ver
case-entry = <b>{ $name }</b>: { $text }

## Lists

case-people-title = 💬 Pessoas em { $place }
case-clues-title = 🔎 Pistas em { $place }
case-person-unread = <i>Falta conversar</i>
case-clue-unread = <i>Falta investigar</i>
case-no-people = Ninguém se apresentou por aqui. Se você ouviu algum nome, ainda pode procurar por ele.
case-no-clues = Nada aqui chama a sua atenção. Se você ouviu algum nome, ainda pode procurar por ele.
case-locations-title = ✈️ Lugares abertos
case-way-here = você está aqui
case-way-none = sem rota aberta daqui
case-way-via = passando por { $place }
case-way-direct = direto
case-map-title = 🗺️ Seu mapa

## The notebook

case-notebook-title = 📓 Caderno
case-notebook-brief = <b>A missão</b>
case-notebook-waiting = Falta apurar
case-notebook-unvisited = Falta visitar
case-notebook-missed =
    { $villain ->
        [carmen] Onde ela não estava
       *[other] Onde { $quarry } não estava
    }

## The catch

case-catch-title = 🚨 Capturar { $quarry } em { $place }?
case-catch-last =
    { $villain ->
        [carmen] Esta é a sua última tentativa. Se ela não estiver aqui, o caso está perdido.
       *[other] Esta é a sua última tentativa. Se { $quarry } não estiver aqui, o caso está perdido.
    }
case-catch-stakes =
    { $villain ->
        [carmen] { $count ->
            [1] Se ela não estiver aqui, vai restar { $count } tentativa.
           *[other] Se ela não estiver aqui, vão restar { $count } tentativas.
        }
       *[other] { $count ->
            [1] Se { $quarry } não estiver aqui, vai restar { $count } tentativa.
           *[other] Se { $quarry } não estiver aqui, vão restar { $count } tentativas.
        }
    }
case-catch-warrant = O seu mandado é contra <b>{ $name }</b>. Se { $quarry } estiver aqui com outro disfarce, o caso está perdido.

## Buttons and menus

case-menu-talk = Falar com…
case-menu-investigate = Investigar…
case-menu-leads = Falar ou investigar…
case-menu-travel = Viajar para…
case-detail-reread = Reler, de graça
case-detail-riddle = Ouvir a charada de novo, de graça
case-detail-more-person = Tem mais a dizer
case-detail-more-clue = Vale outra olhada
case-detail-via = Passando por { $place }
case-detail-direct = Direto
case-button-ask = Procurar pelo nome
case-button-notebook = Caderno
case-button-map = Mapa
case-button-hint = Dica
case-button-buy-hint = Dica (+{ $cost })
case-button-rewind = Voltar atrás (+{ $cost })
case-button-catch = Capturar
case-button-confirm-catch =
    { $villain ->
        [carmen] Sim, capturar Carmen
       *[other] Sim, capturar
    }
case-button-not-yet = Ainda não
case-button-back = Voltar à cena
case-form-name-title = Procurar pelo nome
case-form-name-label = Quem ou o que você procura?
case-form-name-placeholder = Uma pessoa, uma pista ou um lugar de que você ouviu falar
