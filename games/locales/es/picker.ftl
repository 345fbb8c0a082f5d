### Model-written. Choosing a case.

notice-welcome = <b>¡Te damos la bienvenida, detective!</b> Este es el tutorial, un caso de cinco minutos para aprender el oficio. Hay más en `/start`.
notice-now-private = <i>Desde ahora, este caso es privado.</i>
notice-now-public = <i>Desde ahora, este caso es público.</i>

picker-title = 📁 Elige un caso
picker-introduction = Carmen no ha parado. Elige un caso escrito o un misterio que nadie ha jugado todavía.
picker-menu = Abrir un caso…
picker-upload = Un caso propio de este servidor
picker-draft = Un borrador, solo para administradores
picker-mystery = Misterio { $difficulty }
picker-mystery-easy = Un rastro corto por ciudades reales, con pistas claras
picker-mystery-normal = Una persecución nueva cada vez: deduce adónde voló
picker-mystery-hard = Un rastro largo, con destinos que se parecen demasiado
picker-progress =
    { $moves ->
        [0] Acabas de abrir <b>{ $title }</b>.
        [one] Llevas { $moves } jugada en <b>{ $title }</b>.
       *[other] Llevas { $moves } jugadas en <b>{ $title }</b>.
    }
picker-resume = Retomar
picker-another = Otro caso

replace-question = ¿Reemplazar el caso que tienes a medias?
replace-warning = Si abres otro, lo abandonas para siempre.
replace-yes = Reemplazarlo
replace-no = Seguir jugando

