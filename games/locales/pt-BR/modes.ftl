### Model-written. The notes on each message are in the English file.

refusal-no-case = Você não tem nenhum caso aberto. Abra um com `/start`.
refusal-no-such-case = Não há nenhum caso com esse nome aqui. Veja a lista em `/start`, no botão <b>Casos escritos</b>.
refusal-case-gone = Esse caso foi alterado ou removido. Veja os outros em `/start`, no botão <b>Casos escritos</b>.

## The daily case

daily-footer = Caso do dia, { $day } · { $title }
daily-rules-name = O caso do dia
daily-rules = Hoje todo mundo tem este caso, e esta é a sua única tentativa. Dá para terminá-lo mesmo depois da meia-noite UTC.
daily-week = Este é de nível { $difficulty }: a semana pega leve na segunda e pesado no sábado.
daily-next = Próximo caso do dia
daily-midnight = { $day }, 00:00 UTC
daily-open-now = <b>O de hoje já está aberto</b>: use `/daily`. Encerramento: { $midnight }.
daily-todays = Caso de hoje
daily-replace-warning =
    Esse é o caso do dia { $day }. { $days ->
        [0] Se você o substituir, ele some de vez e não rende nada.
        [1] Se você o substituir, ele não rende nada e a sua sequência de { $days } dia acaba.
       *[other] Se você o substituir, ele não rende nada e a sua sequência de { $days } dias acaba.
    } Termine-o primeiro, e ainda dá para jogar o de hoje.
daily-share = Compartilhar
daily-just-shared = Você acabou de compartilhar isso. Daqui a um minuto pode de novo.
daily-card-title = 🕵️ Caso do dia, { $day }
daily-card-footer = Consegue fazer melhor? /daily
daily-streak =
    { $days ->
        [1] 🔥 { $days } dia de sequência
       *[other] 🔥 { $days } dias seguidos
    }
