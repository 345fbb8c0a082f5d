### The ways to play Where's Carmen on the bot.

refusal-no-case = You have no case open. `/start` opens one.
refusal-no-such-case = There is no case by that name here. <b>Written cases</b>, under `/start`, lists them.
refusal-case-gone = That case has been changed or removed. <b>Written cases</b>, under `/start`, lists the others.

## The daily case. $day is a date, as the message `date` writes it.

daily-footer = Daily case, { $day } · { $title }
daily-rules-name = The daily case
daily-rules = Everyone has this case today, and this is your one attempt. Past midnight UTC you can still finish it.
daily-week = This one is { $difficulty }: the week is gentlest on Monday and hardest on Saturday.
daily-next = Next daily case
daily-midnight = { $day }, 00:00 UTC
# $midnight is a time such as "in 23 hours".
daily-open-now = <b>Today's is open now</b>, with `/daily`. It closes { $midnight }.
daily-todays = Today's case
# Follows picker-progress. $days is the streak that winning the earlier case would carry on.
daily-replace-warning =
    That is the daily case of { $day }. { $days ->
        [0] If you replace it, it is gone for good and earns nothing.
        [one] If you replace it, it earns nothing and your streak of { $days } day ends.
       *[other] If you replace it, it earns nothing and your streak of { $days } days ends.
    } Finish it first, and you can still play today's.
daily-share = Share
daily-just-shared = You have just shared this. You can again in a minute.
daily-card-title = 🕵️ Daily case, { $day }
daily-card-footer = Can you do better? /daily
daily-streak =
    { $days ->
        [one] 🔥 { $days } day in a row
       *[other] 🔥 { $days } days in a row
    }
