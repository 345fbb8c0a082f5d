### Model-written. The notes on each message are in the English file.

career-long-trails = rastros longos
career-epic-trails = rastros épicos
career-the-finale = o grande final

career-locked =
    { $points ->
        [1] Para liberar { $trail }, você precisa da patente de { $rank }. Falta { $points } ponto.
       *[other] Para liberar { $trail }, você precisa da patente de { $rank }. Faltam { $points } pontos.
    }

## What a win has earned

career-title = Sua carreira
career-points =
    { $points ->
        [1] ⭐ <b>{ $points } ponto</b>, e o total vai a { $total }
       *[other] ⭐ <b>{ $points } pontos</b>, e o total vai a { $total }
    }
career-hinted = Este caso foi ganho à base de dicas, então não rende pontos.
career-won-before = Você já tinha vencido este caso, então ele não rende mais pontos.
career-promoted = 🎖️ <b>Promoção! Agora você é { $rank }!</b>
career-promoted-opens = 🎖️ <b>Promoção! Agora você é { $rank }!</b> Isso libera { $trail }: { $command }
career-stamps =
    { $count ->
        [1] 🛂 Carimbo novo: { $flags }
       *[other] 🛂 Carimbos novos: { $flags }
    }
career-treasure =
    { $count ->
        [1] 💎 Seu primeiro tesouro devolvido: { $treasure }
       *[other] 💎 Seu { $count }º tesouro devolvido: { $treasure }
    }
career-arrest = 🚔 Você pôs { $name } atrás das grades: { $count } de { $all } cúmplices
career-last-arrest = 🚔 Você pôs { $name } atrás das grades, e agora a quadrilha inteira está presa. Se cruzar com algum deles, é porque pagou fiança.

## What is next

career-next =
    { $points ->
        [1] Falta { $points } ponto para a patente de { $rank }.
       *[other] Faltam { $points } pontos para a patente de { $rank }.
    }
career-next-opens =
    { $points ->
        [1] Falta { $points } ponto para a patente de { $rank }, que libera { $trail }.
       *[other] Faltam { $points } pontos para a patente de { $rank }, que libera { $trail }.
    }
career-finale-open = Não existe patente mais alta. Ela já pergunta por você pelo nome, e mandou um convite: `/mystery length:finale`.
career-complete = 🏁 Você venceu o grande final, e a sua carreira está completa. Os velhos casos dela vão dar trabalho pelo tempo que você quiser.

## The passport

career-collection = 🛂 Países: { $stamps } de { $countries } · 💎 Tesouros: { $treasures } · 🚔 Cúmplices: { $arrests } de { $accomplices }
command-mystery-length = Patentes mais altas liberam rastros mais longos, que valem mais
command-passport = Veja os seus carimbos, tesouros e prisões
help-passport = seus carimbos, tesouros e prisões
passport-button = Passaporte
passport-title = 🛂 Passaporte de { $name }
passport-unstamped = Nenhum carimbo ainda. Cada vitória em `/mystery` ou `/daily` rende o carimbo de todos os países do rastro.
passport-stamps = <b>Carimbos, do mais novo ao mais antigo</b>
passport-arrests = <b>Atrás das grades</b>
passport-treasures = <b>Tesouros devolvidos</b>
