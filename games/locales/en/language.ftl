### Choosing a language. $language is a language's own name for itself, such as Español, and $code
### is its code, such as pt-BR.

## /language

command-language = See or choose the language that you play in
command-language-language = Leave it out to see which it is now
help-language = the language of your own games
language-choice = { $language }
language-automatic = Automatic: follow Discord
language-menu = Choose a language…

language-title = 🌐 Your language
language-chosen = You play in <b>{ $language }</b>, which you chose.
language-from-discord = You play in <b>{ $language }</b>, the language that your Discord is set to.
language-from-server = You play in <b>{ $language }</b>, this server's language, since the bot does not have the one that your Discord is set to.
language-by-default = You play in <b>{ $language }</b>, since the bot does not have the language that your Discord is set to.
language-removed = You once chose `{ $code }`, which this bot no longer has.
language-scope = Your games carry on where they are, in any language. Squads, standings and other posts for everyone are in the server's language, or in that of whoever opened them.
# This is never shown in English.
language-left-in-english = The long written cases and the code puzzles are in English only.
# $languages is a list of names.
refusal-no-such-language = The bot does not have that language. It has { $languages }.

## /server language

command-server-language = Choose the language of posts, squads, races and contests
command-server-language-language = Each player's own games stay in their own language
server-language-automatic = None: follow whoever opens each one
server-language-set = Posts for everyone, squads, races and contests in this server are now in <b>{ $language }</b>. Each player's own games stay in their own language.
server-language-unset = This server now has no language of its own. A squad, a race or a contest is in the language of whoever opened it, and the morning post in that of the manager who set it up.
status-language-name = Language
status-language = { $language }, for all that is posted for everyone.
status-language-none = That of whoever opens a post, a squad or a contest. `/server language` sets one for all of them.
status-language-removed = It was set to `{ $code }`, which this bot no longer has. `/server language` sets another.

## What is not translated. These are never shown in English.

hackers-puzzles-in-english = <i>The puzzles are in English.</i>
upload-report-in-english = <i>The checker's report is in English.</i>

## A line of /help, for a command that the player's Discord shows under another $name.

help-line-renamed = `/{ $name }` (`/{ $command }`) { $purpose }
