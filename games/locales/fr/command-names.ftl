### Model-written.

name-start = jouer
name-talk = parler
name-investigate = examiner
name-travel = voyager
name-answer = répondre
name-warrant = mandat
name-catch = arrestation
name-look = regarder
name-notebook = carnet
name-compare = comparer
name-map = carte
# A player who types /aide wants the rules, and must not be charged for a hint.
name-hint = tuyau
name-quit = abandonner
name-mystery = mystère
name-daily = affaire-du-jour
name-almanac = almanach
name-passport = passeport
name-squad = brigade
name-race = course
name-contest = concours
name-case = affaire
name-remind = rappel
name-hackers = hackers
name-mousehunt = chasse-aux-souris
name-profile = profil
name-leaderboard = classement
name-server = serveur
name-language = langue
name-my-data = mes-données
name-forget-me = oubliez-moi
name-help = aide

name-contest-open = ouvrir
name-contest-results = résultats
name-contest-close = clore

name-case-new = nouvelle
name-case-add = ajouter
name-case-get = récupérer
name-case-remove = retirer
name-case-list = liste

name-server-status = état
name-server-daily = affaire-du-jour
name-server-private = privé
name-server-language = langue
name-server-season = saison
name-server-remove = retirer

name-option-case = affaire
name-option-channel = salon
name-option-city = ville
name-option-clue = indice
name-option-destination = destination
name-option-difficulty = difficulté
name-option-draft = brouillon
name-option-file = fichier
name-option-game = jeu
name-option-hints = aides
name-option-hour = heure
name-option-hours = heures
name-option-language = langue
name-option-length = longueur
name-option-member = membre
name-option-on = activé
name-option-person = personne
name-option-private = privé
name-option-private-witnesses = témoins-privés
name-option-purge = purger
name-option-suspect = suspect
name-option-text = texte
