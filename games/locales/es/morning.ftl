### Model-written. The morning post ("el parte diario") and the reminder.

daily-invitation = Jugar el caso del día

hour-utc = { $hour }:00 UTC
refusal-no-such-hour = La hora debe ser un número entero de 0 a 23, en UTC.

## The post

morning-title = 🌅 Parte diario, { $day }
recap-no-one = Aquí nadie terminó el caso de ayer. La ladrona tuvo un día de lo más descansado.
recap-no-winner =
    { $played ->
        [one] Una sola persona llevó el caso de ayer hasta el final, y la ladrona se le escapó.
       *[other] { $played } detectives llevaron el caso de ayer hasta el final, y la ladrona se les escapó igual.
    }
recap-all-won =
    { $won ->
        [one] Una persona resolvió el caso de ayer.
       *[other] { $won } detectives resolvieron el caso de ayer.
    }
recap-some-won =
    { $won ->
        [one] { $won } de { $played } detectives resolvió el caso de ayer.
       *[other] { $won } de { $played } detectives resolvieron el caso de ayer.
    }
recap-row = { $mark } <b>{ $score }</b>: { $names }
recap-slower =
    { $count ->
        [one] Alguien más llegó por la ruta panorámica.
       *[other] { $count } más llegaron por la ruta panorámica.
    }
recap-lost = 💨 <b>Rastro perdido</b>: { $names }
recap-others = { $count } más
recap-unnamed =
    { $count ->
        [one] { $count } detective
       *[other] { $count } detectives
    }
morning-streak =
    { $days ->
        [one] 🔥 Este servidor lleva una racha de 1 día. Basta una victoria hoy para mantenerla.
       *[other] 🔥 Este servidor lleva una racha de { $days } días. Basta una victoria hoy para mantenerla.
    }
morning-streak-ended = La racha de este servidor se quedó en { $days } días. Con una victoria hoy empieza otra.
morning-no-streak = Con una victoria hoy, este servidor empieza una racha.
morning-footer = El mismo caso para todo el mundo, con un solo intento y en privado.

## The greeting

greeting-title = 🌅 La agencia abre oficina en este canal
greeting-text = Una vez al día informará de quién resolvió el caso de ayer y repartirá el nuevo. El primer parte sale a las { $first }. No hace falta esperarlo.

## /remind

command-remind = Activa o quita un mensaje directo diario que te avisa si no has jugado el caso del día
command-remind-hour = De 0 a 23, en UTC. Omítela para quitar el aviso o activarlo a la hora actual
help-remind = un mensaje diario, si no has jugado
remind-on = Cada día, a las { $hour }, recibirás un mensaje directo si aún no has hecho ninguna jugada en el caso del día. El próximo, si hace falta, te llega a las { $next }.
remind-needs-messages = Si Discord no deja que el bot te escriba, los recordatorios se desactivan solos.
remind-was-refused = Discord rechazó tu último recordatorio, y por eso se habían desactivado. Tienes que compartir un servidor con el bot y permitir los mensajes directos de ese servidor.
remind-stop = No avisarme más
remind-off = Recordatorios desactivados. Vuelve a activarlos con `/remind`.
reminder-title = 🌅 Te espera el caso del { $day }
reminder-text =
    { $days ->
        [0] Pediste que te avisáramos, y la ladrona no va a presentarse en recepción. A medianoche UTC, otro caso reemplaza a este.
        [one] Resolviste el caso de ayer. Resuelve este antes de la medianoche UTC y la gente empezará a hablar de racha.
       *[other] Tu racha de { $days } días caduca a medianoche UTC.
    }
