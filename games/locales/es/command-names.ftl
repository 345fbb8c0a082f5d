### Model-written. What the slash commands and their options are called in a Spanish Discord.

## Commands. A player who types /ayuda expects /help, so /hint has a longer name.

name-start = empezar
name-talk = hablar
name-investigate = investigar
name-travel = viajar
name-answer = responder
name-warrant = orden-de-arresto
name-catch = atrapar
name-look = mirar
name-notebook = libreta
name-compare = comparar
name-map = mapa
name-hint = pedir-ayuda
name-quit = abandonar
name-mystery = misterio
name-daily = caso-del-día
name-almanac = almanaque
name-passport = pasaporte
name-squad = brigada
name-race = carrera
name-contest = concurso
name-case = caso
name-remind = recordatorio
name-hackers = hackers
name-mousehunt = cazarratones
name-profile = perfil
name-leaderboard = clasificación
name-server = servidor
name-language = idioma
name-my-data = mis-datos
name-forget-me = olvídame
name-help = ayuda

## After /contest

name-contest-open = abrir
name-contest-results = resultados
name-contest-close = cerrar

## After /case

name-case-new = nuevo
name-case-add = añadir
name-case-get = descargar
name-case-remove = quitar
name-case-list = lista

## After /server

name-server-status = estado
name-server-daily = parte-diario
name-server-private = privado
name-server-language = idioma
name-server-season = temporada
name-server-remove = quitar

## Options

name-option-case = caso
name-option-channel = canal
name-option-city = ciudad
name-option-clue = pista
name-option-destination = destino
name-option-difficulty = dificultad
name-option-draft = borrador
name-option-file = archivo
name-option-game = juego
name-option-hints = ayudas
name-option-hour = hora
name-option-hours = horas
name-option-language = idioma
name-option-length = longitud
name-option-member = miembro
name-option-on = activado
name-option-person = persona
name-option-private = privado
name-option-private-witnesses = testigos-privados
name-option-purge = purgar
name-option-suspect = nombre
name-option-text = texto
