### Model-written. Squads. The bot speaks of "la brigada" or to one member, never to a plural "you".

squad-option-private-witnesses = Cada testigo habla solo con quien le pregunta, y la brigada tiene que comparar notas

squad-footer =
    { $size ->
        [one] Brigada de { $size } detective · { $title }
       *[other] Brigada de { $size } detectives · { $title }
    }
squad-join = Unirme
squad-leave = Salir
squad-formed = 👥 <b>{ $name }</b> formó una brigada. Si te unes, tus comandos en este canal se aplican a su caso.
squad-joined = 👥 <b>{ $name }</b> se unió a la brigada.
squad-moved = 👥 <b>{ $name }</b> hizo esta jugada.
squad-reopened = 👥 <b>{ $name }</b> reabrió el caso.
squad-bought-hint = 👥 <b>{ $name }</b>, esta ayuda la paga la brigada. Solo tú puedes verla, así que corre la voz.
squad-left = Dejaste la brigada. Aquí tus comandos vuelven a aplicarse a tu propio caso.
squad-stepped-out = <i>Te apartaste de la brigada de este canal. Puedes volver con `/squad`.</i>
squad-not-a-member = No estás en la brigada de este canal.
squad-join-first = Primero únete a la brigada, con el botón Unirme o con `/squad`.
squad-closed = El caso de la brigada está cerrado. `/squad` abre otro, y `/start` te devuelve al tuyo.
squad-replaced = Esa brigada ya no existe. Con `/squad` te unes a la que haya ahora en este canal, o formas una.
squad-still-at-work =
    La brigada de este canal sigue con su caso. Para unirte, usa `/squad` sin más. { $minutes ->
        [one] Se podrá reemplazar tras un minuto sin actividad: { $when }.
       *[other] Se podrá reemplazar tras { $minutes } minutos sin actividad: { $when }.
    }
squad-on-a-draft = Un borrador es solo para administradores. Publícalo con `/case add` antes de jugarlo en brigada.
squad-soon = pronto

## What a scene says of the squad

squad-roster-name = Brigada
squad-member-away = { $name } (ausente)
squad-member-unnamed = alguien
squad-more-members = { $count } más
squad-discoveries-name = Últimos hallazgos
squad-found = { $heading }: { $words }
squad-fact = { $fact } <i>({ $topic })</i>
squad-found-person = 💬 <b>{ $lead }</b>, a { $name }
squad-found-clue = 🔎 <b>{ $lead }</b>, bajo la lupa de { $name }
squad-found-in-private = 🤫 { $name } habló a solas con <b>{ $lead }</b>. Pregunta a { $name }.
squad-private-name = Testigos privados
squad-private = Cada testigo habla solo con quien le pregunta primero, y lo que dice queda solo en su libreta. Conviene repartirse los testigos y comparar notas aquí antes de votar.
squad-told-in-private = 🤫 <i>Solo tú puedes ver esto. El resto sabrá lo que tú le cuentes.</i>
squad-won = La victoria queda en el `/profile` de cada miembro.

## Votes

squad-wants-to-travel = 👥 <b>{ $name }</b> quiere ir a { $place }.
squad-wants-a-warrant = 👥 <b>{ $name }</b> quiere una orden de arresto contra { $suspect }.
squad-wants-to-rewind = 👥 <b>{ $name }</b> quiere deshacer el último viaje.
squad-wants-to-catch = 👥 <b>{ $name }</b> quiere atrapar a { $quarry } aquí.
squad-wants-to-quit = 👥 <b>{ $name }</b> quiere abandonar el caso.
squad-wants-to-concede = 👥 <b>{ $name }</b> quiere ver el informe final, que cierra el caso para siempre.
squad-wants-to-wait = 👥 <b>{ $name }</b> dice que todavía no.
squad-ask-travel = 🤝 ¿Vamos a { $place }?
squad-ask-warrant = 🤝 ¿Pedimos una orden contra { $suspect }?
squad-ask-rewind = 🤝 ¿Retrocedemos?
squad-ask-catch = 🤝 ¿Atrapamos a { $quarry } aquí?
squad-ask-quit = 🤝 ¿Abandonamos el caso?
squad-ask-concede = 🤝 ¿Vemos el informe final?
squad-ask-several = 🤝 Hay división de opiniones
squad-vote-travel = Ir a { $place }
squad-vote-warrant = Orden contra { $suspect }
squad-vote-rewind = Sí, retroceder
squad-vote-catch = Sí, atrapar
squad-vote-quit = Sí, abandonar
squad-vote-concede = Sí, verlo
squad-not-yet = Todavía no
squad-vote = Votar
squad-ballot-name = Faltan votos
squad-side = <b>{ $choice }</b>: { $names }
squad-side-ruled-out = <b>{ $choice }</b> (⚠️ ya se descartó): { $names }
squad-side-going-back = <b>{ $choice }</b> (la brigada ya estuvo allí): { $names }
squad-terms =
    { $needed ->
        [one] El resto está ausente, así que basta con pulsar una vez más.
        [2] Falta que alguien más esté de acuerdo. Vota aquí o elige otra jugada en la escena. Puedes cambiar tu voto.
       *[other] Tienen que coincidir { $needed } de los { $active } miembros activos. Vota aquí o elige otra jugada en la escena. Puedes cambiar tu voto.
    }
squad-terms-wait = Si sigue en cabeza a las { $when }, bastará con pulsar otra vez <b>{ $choice }</b>.
squad-carried =
    { $votes ->
        [one] 👥 Aprobado con { $votes } voto. <b>{ $name }</b> tuvo la última palabra.
       *[other] 👥 Aprobado con { $votes } votos. <b>{ $name }</b> tuvo la última palabra.
    }
squad-stays = Se anula la votación, y la brigada se queda como estaba.
squad-vote-over = Esa votación ya terminó. `/look` muestra cómo va la brigada.

## In /profile

squad-profile-name = Victorias en brigada: { $count }
squad-profile-win =
    { $moves ->
        [one] { $title }: { $moves } jugada
       *[other] { $title }: { $moves } jugadas
    }
squad-profile-upload = Un caso propio de un servidor
