### Model-written. The ways to play, and the daily case.

refusal-no-case = No tienes ningún caso abierto. Abre uno con `/start`.
refusal-no-such-case = Aquí no hay ningún caso con ese nombre. La lista está en `/start`, en <b>Casos escritos</b>.
refusal-case-gone = Ese caso cambió o fue retirado. Los demás están en `/start`, en <b>Casos escritos</b>.

daily-footer = Caso del día, { $day } · { $title }
daily-rules-name = El caso del día
daily-rules = Hoy todo el mundo tiene este caso, y este es tu único intento. Puedes terminarlo aunque pase la medianoche UTC.
daily-week = Este es de nivel { $difficulty }: el lunes toca el más suave de la semana, y el sábado, el más duro.
daily-next = Próximo caso del día
daily-midnight = { $day }, 00:00 UTC
daily-open-now = <b>El de hoy ya está abierto</b>, con `/daily`. Cierre: { $midnight }.
daily-todays = El caso de hoy
daily-replace-warning =
    Es el caso del día { $day }. { $days ->
        [0] Si lo reemplazas, desaparece para siempre y no suma nada.
        [one] Si lo reemplazas, no suma nada y se corta tu racha de { $days } día.
       *[other] Si lo reemplazas, no suma nada y se corta tu racha de { $days } días.
    } Si lo terminas primero, aún podrás jugar el de hoy.
daily-share = Compartir
daily-just-shared = Acabas de compartirlo. Podrás repetir en un minuto.
daily-card-title = 🕵️ Caso del día, { $day }
daily-card-footer = ¿Puedes superarlo? /daily
daily-streak =
    { $days ->
        [one] 🔥 Racha de { $days } día
       *[other] 🔥 { $days } días seguidos
    }
