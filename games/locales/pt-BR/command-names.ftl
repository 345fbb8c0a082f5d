### Model-written. The notes on each message are in the English file.

## Commands

name-start = começar
name-talk = falar
name-investigate = investigar
name-travel = viajar
name-answer = responder
name-warrant = mandado
name-catch = capturar
name-look = olhar
name-notebook = caderno
name-compare = comparar
name-map = mapa
name-hint = dica
name-quit = desistir
name-mystery = mistério
name-daily = caso-do-dia
name-almanac = almanaque
name-passport = passaporte
name-squad = equipe
name-race = corrida
name-contest = torneio
name-case = caso
name-remind = lembrete
name-hackers = hackers
name-mousehunt = caça-ao-rato
name-profile = perfil
name-leaderboard = ranking
name-server = servidor
name-language = idioma
name-my-data = meus-dados
name-forget-me = me-esqueça
name-help = ajuda

## After /contest

name-contest-open = abrir
name-contest-results = resultados
name-contest-close = encerrar

## After /case

name-case-new = novo
name-case-add = adicionar
name-case-get = baixar
name-case-remove = remover
name-case-list = listar

## After /server

name-server-status = status
name-server-daily = boletim
name-server-private = privado
name-server-language = idioma
name-server-season = temporada
name-server-remove = remover

## Options

name-option-case = caso
name-option-channel = canal
name-option-city = cidade
name-option-clue = pista
name-option-destination = destino
name-option-difficulty = dificuldade
name-option-draft = rascunho
name-option-file = arquivo
name-option-game = jogo
name-option-hints = dicas
name-option-hour = hora
name-option-hours = horas
name-option-language = idioma
name-option-length = duração
name-option-member = membro
name-option-on = ativar
name-option-person = pessoa
name-option-private = privado
name-option-private-witnesses = testemunhas-privadas
name-option-purge = apagar-tudo
name-option-suspect = suspeita
name-option-text = texto
