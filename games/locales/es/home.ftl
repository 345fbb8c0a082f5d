### Model-written. The home screen.

home-title = 🕵️ ¿Dónde está Carmen?
home-introduction = Carmen ha vuelto a robar. Interroga a los testigos, sigue su rastro y atrápala en el menor número de jugadas posible.
home-plain-line = ¿No ves una tarjeta aquí abajo? Activa las <b>vistas previas de enlaces</b> en los ajustes de usuario de Discord: sin ellas no se ve el juego.

home-newcomer = 🎓 <b>¿Es tu primera vez?</b> Empieza por el tutorial. Dura cinco minutos y se explica sobre la marcha.
home-two-cases =
    { $current }
    <i>También te espera tu propio caso.</i> { $own }
home-carry-on = Continuar
home-own-case = Tu propio caso

home-way = { $emoji } <b>{ $label }</b>: { $detail }
home-daily = Caso del día
home-daily-detail = el mismo para todo el mundo, con un solo intento
home-mystery = Un misterio
home-mystery-detail = una persecución nueva por ciudades reales
home-race = Una carrera
home-race-detail = un mismo caso, contra quien ande por aquí
home-written = Casos escritos
home-written-detail = historias de cinco minutos o de toda una tarde
home-commands = Todos los comandos

tutorial-button = Empezar el tutorial
tutorial-footer = Tutorial · { $title }
tutorial-entry = Tutorial. { $blurb }
tutorial-passed = 🎓 Hasta aquí el tutorial. El <b>caso del día</b> ya va en serio: es el mismo para todo el mundo y solo hay un intento.
tutorial-not-passed = 🎓 Era solo el tutorial, y puedes repetirlo con `/start`. Cuando te animes, el <b>caso del día</b> ya va en serio.
