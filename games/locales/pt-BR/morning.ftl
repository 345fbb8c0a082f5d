### Model-written. The notes on each message are in the English file.

daily-invitation = Jogar o caso do dia

hour-utc = { $hour }:00 UTC
refusal-no-such-hour = A hora deve ser um número inteiro de 0 a 23, em UTC.

## The post

morning-title = 🌅 Boletim matinal, { $day }
recap-no-one = Ninguém aqui terminou o caso de ontem. A ladra tirou o dia de folga.
recap-no-winner =
    { $played ->
        [1] Uma pessoa levou o caso de ontem até o fim, e a ladra escapou.
       *[other] { $played } detetives levaram o caso de ontem até o fim, e a ladra passou a perna em todo mundo.
    }
recap-all-won =
    { $won ->
        [1] Uma pessoa resolveu o caso de ontem.
       *[other] { $won } detetives resolveram o caso de ontem.
    }
recap-some-won =
    { $won ->
        [1] { $won } de { $played } detetives resolveu o caso de ontem.
       *[other] { $won } de { $played } detetives resolveram o caso de ontem.
    }
recap-row = { $mark } <b>{ $score }</b>: { $names }
recap-slower =
    { $count ->
        [1] Mais uma pessoa chegou lá, depois de fazer turismo.
       *[other] Mais { $count } chegaram lá, depois de fazer turismo.
    }
recap-lost = 💨 <b>Quem perdeu o rastro</b>: { $names }
recap-others = mais { $count }
recap-unnamed =
    { $count ->
        [1] { $count } detetive
       *[other] { $count } detetives
    }
morning-streak =
    { $days ->
        [1] 🔥 A sequência deste servidor é de 1 dia. Basta uma vitória hoje para mantê-la.
       *[other] 🔥 A sequência deste servidor é de { $days } dias. Basta uma vitória hoje para mantê-la.
    }
morning-streak-ended = A sequência deste servidor parou em { $days } dias. Basta uma vitória hoje para começar outra.
morning-no-streak = Basta uma vitória hoje para este servidor começar uma sequência.
morning-footer = Todo mundo recebe o mesmo caso e tem uma tentativa, em particular.

## The message that shows whether the bot can post in a channel

greeting-title = 🌅 A agência abriu um balcão neste canal
greeting-text = Uma vez por dia, ela conta quem resolveu o caso da véspera e distribui o novo. Primeiro boletim: { $first }. Não precisa esperar por ele.

## /remind

command-remind = Receba uma mensagem direta por dia se não tiver jogado o caso do dia, ou cancele o lembrete
command-remind-hour = De 0 a 23, em UTC. Em branco, desativa o lembrete, ou o ativa para este horário
help-remind = uma mensagem por dia, se você não tiver jogado
remind-on = Todo dia, às { $hour }, você recebe uma mensagem direta se ainda não tiver feito nenhuma jogada no caso do dia. Próxima checagem: { $next }.
remind-needs-messages = Se o Discord não deixar o bot escrever para você, os lembretes param sozinhos.
remind-was-refused = O Discord recusou o seu último lembrete, e por isso eles tinham sido desativados. Você precisa estar em um servidor com o bot e permitir mensagens diretas desse servidor.
remind-stop = Parar os lembretes
remind-off = Os lembretes estão desativados. Reative com `/remind`.
reminder-title = 🌅 O caso de { $day } está à sua espera
reminder-text =
    { $days ->
        [0] Você pediu para avisar, e a ladra não vai se apresentar na portaria. À meia-noite UTC, este caso dá lugar a outro.
        [1] Você resolveu o caso de ontem. Resolva este até a meia-noite UTC, e já dá para chamar de sequência.
       *[other] A sua sequência de { $days } dias expira à meia-noite UTC.
    }
