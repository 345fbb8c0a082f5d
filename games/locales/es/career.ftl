### Model-written. A detective's career, which is "trayectoria", since "carrera" is a race.

career-long-trails = los rastros largos
career-epic-trails = los rastros épicos
career-the-finale = el gran final

career-locked =
    { $points ->
        [one] Para { $trail } necesitas el rango de { $rank }, y te falta { $points } punto.
       *[other] Para { $trail } necesitas el rango de { $rank }, y te faltan { $points } puntos.
    }

## What a win has earned

career-title = Tu trayectoria
career-points =
    { $points ->
        [one] ⭐ <b>{ $points } punto</b>, y ya llevas { $total }
       *[other] ⭐ <b>{ $points } puntos</b>, y ya llevas { $total }
    }
career-hinted = Este caso se ganó a base de ayudas, así que no da puntos.
career-won-before = Ya habías ganado este caso, así que no da más puntos.
career-promoted = 🎖️ <b>¡Asciendes a { $rank }!</b>
career-promoted-opens = 🎖️ <b>¡Asciendes a { $rank }!</b> Eso desbloquea { $trail }: { $command }
career-stamps =
    { $count ->
        [one] 🛂 Un sello nuevo: { $flags }
       *[other] 🛂 Sellos nuevos: { $flags }
    }
career-treasure =
    { $count ->
        [1] 💎 Tu primer tesoro devuelto: { $treasure }
       *[other] 💎 Tesoro devuelto número { $count }: { $treasure }
    }
career-arrest = 🚔 Metes entre rejas a { $name }: llevas { $count } de los { $all } cómplices de Carmen
career-last-arrest = 🚔 Metes entre rejas a { $name }, y con él ya está toda la banda. Si te cruzas con alguno, es que salió bajo fianza.

## What is next

career-next =
    { $points ->
        [one] Con { $points } punto más asciendes a { $rank }.
       *[other] Con { $points } puntos más asciendes a { $rank }.
    }
career-next-opens =
    { $points ->
        [one] Con { $points } punto más asciendes a { $rank } y desbloqueas { $trail }.
       *[other] Con { $points } puntos más asciendes a { $rank } y desbloqueas { $trail }.
    }
career-finale-open = No hay rango más alto. Ella ya pregunta por ti con nombre y apellido, y te manda una invitación: `/mystery length:finale`.
career-complete = 🏁 Ganaste el gran final y tu trayectoria está completa. Sus casos antiguos te darán trabajo todo el tiempo que quieras.

## The passport

career-collection = 🛂 Países: { $stamps } de { $countries } · 💎 Tesoros: { $treasures } · 🚔 Cómplices: { $arrests } de { $accomplices }
command-mystery-length = Los rangos altos desbloquean rastros más largos, que dan más puntos
command-passport = Muestra tus sellos, tesoros y arrestos
help-passport = tus sellos, tesoros y arrestos
passport-button = Pasaporte
passport-title = 🛂 El pasaporte de { $name }
passport-unstamped = Ni un sello todavía. Cada `/mystery` o `/daily` que ganes te da el de todos los países de su rastro.
passport-stamps = <b>Sellos, empezando por el último</b>
passport-arrests = <b>Entre rejas</b>
passport-treasures = <b>Tesoros devueltos</b>
