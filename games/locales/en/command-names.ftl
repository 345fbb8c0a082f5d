### What the slash commands and their options are called, for a player whose Discord is in this
### language. A name is 1 to 32 lower-case letters, digits, - or _, with no spaces or apostrophes.
### Accents are allowed. It must differ from the names beside it, in this language and in English,
### though it may be the same as its own English name.
###
### The English names work for everyone, whatever language their Discord is in. So wherever another
### message names a command or an option, as in `/start case:…`, leave that in English.

## Commands

name-start = start
name-talk = talk
name-investigate = investigate
name-travel = travel
name-answer = answer
name-warrant = warrant
name-catch = catch
name-look = look
name-notebook = notebook
name-compare = compare
name-map = map
name-hint = hint
name-quit = quit
name-mystery = mystery
name-daily = daily
name-almanac = almanac
name-passport = passport
name-squad = squad
name-race = race
name-contest = contest
name-case = case
name-remind = remind
name-hackers = hackers
name-mousehunt = mousehunt
name-profile = profile
name-leaderboard = leaderboard
name-server = server
name-language = language
name-my-data = my-data
name-forget-me = forget-me
name-help = help

## After /contest

name-contest-open = open
name-contest-results = results
name-contest-close = close

## After /case

name-case-new = new
name-case-add = add
name-case-get = get
name-case-remove = remove
name-case-list = list

## After /server

name-server-status = status
name-server-daily = daily
name-server-private = private
name-server-language = language
name-server-season = season
name-server-remove = remove

## Options. "hour" is a time of day, "hours" is a length of time, and "on" is true or false.

name-option-case = case
name-option-channel = channel
name-option-city = city
name-option-clue = clue
name-option-destination = destination
name-option-difficulty = difficulty
name-option-draft = draft
name-option-file = file
name-option-game = game
name-option-hints = hints
name-option-hour = hour
name-option-hours = hours
name-option-language = language
name-option-length = length
name-option-member = member
name-option-on = on
name-option-person = person
name-option-private = private
name-option-private-witnesses = private-witnesses
name-option-purge = purge
name-option-suspect = suspect
name-option-text = text
