### What the bot says around any game.

notice-stale = <i>The game had moved on. Here is where it stands now.</i>

refusal-not-in-a-server = That works in a server, not in a direct message.
refusal-needs-the-bot = That needs the bot to be a member of this server, and it is only here as a player's guest. Someone with Manage Server can add it from its profile. Your own cases, the daily and races work without it.
refusal-not-a-manager = That takes the Manage Server permission.
refusal-unknown-command = This version of the bot does not have that command.
refusal-unknown-control = That control no longer works. `/help` shows the way back to your game.
refusal-not-your-game = That is someone else's game. `/{ $command }` opens your own.
refusal-no-game = That game is no longer stored. `/help` shows how to start another.
refusal-flooding = Slow down a little: that did not count. Try again in a moment.

failure-busy = The bot is busy just now, so that did not count. Try again in a moment.
failure-store = The saved games cannot be reached just now, so that may not have counted. Your earlier progress is safe. Look at your game again in a moment to see where it stands.
failure-internal = Something went wrong on our side. Your earlier progress is safe. Look at your game again in a moment to see where it stands.
failure-damaged = Sorry: that saved game is damaged, and has been set aside for the bot's host to look at. Your other games and records are untouched, and you can start afresh.
failure-still-working = That is taking unusually long, and the bot is still working on it. Look again in a minute to see what came of it.
failure-map = The map could not be drawn just now.
# Stands in a public message whose real answer has to be private.
failure-public-excuse = That did not go as planned.

## A reply that is longer than one message.

page-previous = Previous page
page-next = Next page
page-number = Page { $page } of { $pages }
page-number-and-footer = Page { $page } of { $pages } · { $footer }

# A button that opens a web page that a case's author chose. $site is its host's name.
link-button = Read more at { $site }
link-grant-permissions = Let the bot post

## /forget-me

forget-question = Delete everything about you?
forget-what-is-stored = Under your Discord id, the bot keeps your saved games, your results, rank and streak, your places in squads, races, contests and past seasons, your reminder, your language, your display name in each server where you have played, and the last day on which you played there. `/my-data` gives you all of it as a file.
forget-warning = Deleting takes you off every leaderboard. It cannot be undone.
forget-yes = Delete everything
forget-no = Keep it
forget-cancelled = Nothing was deleted.
forget-done-title = Forgotten
forget-done = All that was stored about you is deleted. Even Carmen never vanished so completely.
