### Where's Carmen in the terminal. The commands themselves are always English.

case-terminal-footer = Type help to see the commands.
case-terminal-crossing = Type cross off NAME, or uncross NAME to undo it.
case-terminal-leaving = Until next time, detective.
case-terminal-start = To open another case, leave with `quit` and run `carmen play CASE`.
case-terminal-only-discord = That command is only in Discord.
case-terminal-unknown = That is not a command. Type `help` to see them.
# $onward is a list of places.
case-terminal-routes = <b>{ $place }</b> → { $onward }
case-terminal-routes-here = <b>{ $place }</b> (you are here) → { $onward }
case-terminal-no-route = no open route

## The list of commands

case-help-title = Commands
# These two stand for what the player types after a command.
case-help-name = NAME
case-help-text = TEXT
case-help-talk = hear what someone here has to say
case-help-investigate = examine a clue here
case-help-go = travel, through any number of open places, in one move
case-help-answer = answer the riddle last asked here
case-help-warrant = name the suspect whom you mean to catch
case-help-catch = make an arrest here; the third miss loses the case
case-help-people = who is here, and what they said
case-help-clues = what is here, and what it showed
case-help-locations = the open places
case-help-suspects = the suspects, beside your evidence
case-help-suspect = one suspect, with any picture and link
case-help-cross-off = cross suspects off your list, free, with commas between them
case-help-uncross = put one back
case-help-compare = compare this leg's cities in the almanac
case-help-hint-who = learn who she is, on the last leg, for { $exact }
case-help-look = the scene
case-help-notebook = all that you have learned
case-help-map = the routes that you know
case-help-almanac = facts about a real city
# $nudge is something like "1 move", and $exact is a number of moves.
case-help-hint = a nudge for { $nudge }, then the exact move for { $exact } more
# $moves is something like "3 moves".
case-help-rewind = take back a trip that stranded you, for { $moves }
case-help-give-up = lose the case
case-help-quit = stop playing; with --save, the case waits for you
case-help-more = Slash commands such as /talk and /map work too, and Tab completes a line. Someone or something that is not listed still answers to its name.
