### Model-written. Endings and refusals. The head of case.ftl has the rules for names.

## Endings

case-won-title = 🏆 ¡Atrapaste a { $quarry }!
case-won =
    { $villain ->
        [carmen] La persecución termina en { $place }. Ella saluda con el sombrero y te tiende las muñecas.
       *[other] La persecución termina en { $place }. { $quarry } hace una reverencia y se entrega sin rechistar.
    }
case-won-unmasked = Tu orden de arresto dio en el clavo: detrás de <b>{ $name }</b> siempre estuvo { $quarry }.
case-lost-title = 💨 { $quarry } se escapó
case-lost-catches =
    { $villain ->
        [carmen] No está en { $place }, y era tu último intento de captura. Cuando terminas el papeleo, ella ya está muy lejos. Caso perdido.
       *[other] { $quarry } no está en { $place }, y era tu último intento de captura. Cuando terminas el papeleo, el rastro ya se enfrió. Caso perdido.
    }
case-lost-time = Esa era tu última jugada: se acabó el plazo. Caso perdido.
case-lost-warrant = Acertaste el lugar, pero tu orden de arresto es contra <b>{ $name }</b>, que es inocente. Mientras te disculpas, { $quarry } sale por la puerta sin ninguna prisa. Caso perdido.
case-gave-up-title = 🏳️ Abandonaste el caso
case-gave-up = Devuelves el expediente. En algún lugar, { $quarry } brinda a tu salud.
case-button-reopen = Reabrir el caso

case-solved = Resuelto en <b>{ $moves }</b>.
case-solved-far-over = Resuelto en <b>{ $moves }</b>. Sin dar un paso de más, se puede en { $par }.
case-solved-over = Resuelto en <b>{ $moves }</b>, { $count } sobre par.
case-solved-par = Resuelto en <b>{ $moves }</b>: justo el par. Impecable.
case-solved-under = Resuelto en <b>{ $moves }</b>, { $count } bajo par. ¿Cómo lo supiste?
case-par = Par
case-par-unproven = { $par } (quizá se pueda en menos)

## A result to share

case-card-caught = Captura en { $moves }
case-card-lost = Derrota tras { $moves }
case-card-gave-up = Abandono tras { $moves }
case-card-par = { $result } (par { $par })

## Refusals

case-refusal-unknown = Desde aquí, ese nombre no lleva a nada. `/look` muestra lo que tienes a mano, y `/notebook`, lo que te han contado.
case-refusal-ambiguous = ¿Cuál buscas: { $names }?
case-refusal-others = algún otro nombre (hay { $count } más)
case-refusal-elsewhere = Para dar con { $name } hay que ir a { $place }, y estás en { $here }.
case-refusal-not-here = No hay ni rastro de { $name } en { $here }.
case-refusal-is-person = { $name }: es una persona. Prueba con `/talk`.
case-refusal-is-clue = { $name }: es una pista. Prueba con `/investigate`.
case-refusal-already-here = Ya estás en { $here }.
case-refusal-no-route = No hay ninguna ruta abierta de { $here } a { $place }.
case-refusal-searched =
    { $villain ->
        [carmen] Ya buscaste en { $here }, y ella no está aquí.
       *[other] Ya buscaste en { $here }, y { $quarry } no está aquí.
    }
case-refusal-no-riddle = En { $here } no hay ningún acertijo pendiente.
case-refusal-blank-answer = Eso no es una respuesta, así que no gastas jugada. `/answer`, sin más, repite el acertijo.
case-refusal-no-suspects = En este caso no hay sospechosos, así que no necesitas orden de arresto.
case-refusal-unknown-suspect = Nadie bajo sospecha se llama así. `/warrant`, sin más, muestra la lista.
case-refusal-same-warrant = Ya tienes una orden de arresto contra { $name }.
case-refusal-no-warrant = No puedes atrapar a nadie sin una orden de arresto. Pídela antes con `/warrant`.
case-refusal-not-on-last-leg = Todavía faltan pruebas. Podrás comprar su nombre en la última etapa.
case-refusal-not-a-mystery = Eso solo existe en los misterios generados.
case-refusal-not-stranded = No hay ningún viaje que deshacer.
case-refusal-stranded = De un callejón sin salida no te saca ninguna ayuda. Mejor retrocede, por { $moves }.
case-refusal-hopeless = Desde aquí, nada de lo que sabes lleva hasta { $quarry }. Adivina un nombre o abandona con `/quit`.
case-refusal-no-hint = El caso está demasiado enredado para darte una ayuda segura desde aquí. No te costó nada.
case-refusal-given-up = Este caso está abandonado. Puedes reabrirlo desde `/look`, mientras no se abra otro.
case-refusal-over = Este caso está cerrado. Con `/start` abres o retomas otro.
