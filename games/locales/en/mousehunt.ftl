### Mousehunt: the story and the names that Discord and the terminal share.
###
### $name is the hunter's. $cheese and $mouse are names from kingdom.toml, such as Cheddar and
### Brown. Larry and the shopkeeper say "ye" for "you", in an old country voice.

mousehunt-title = Mousehunt
mousehunt-board-rule = Most points from the first 20 horns of the day (UTC).

## Figures

# $points is $count, with its thousands set apart.
mousehunt-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
mousehunt-gold = { $gold } gold
mousehunt-loot = { mousehunt-gold }, { mousehunt-points }
mousehunt-kinds =
    { $kinds ->
        [one] { $caught } of { $kinds } kind of mouse
       *[other] { $caught } of { $kinds } kinds of mouse
    }

## Traps. Outside these two messages, $trap is a trap's whole name.

mousehunt-trap =
    { $trap ->
        [steel] High Strain Steel Trap
        [hot-tub] Hot Tub Trap
       *[cardboard] Cardboard and Hook Trap
    }
mousehunt-enchanted-trap = One-time Enchanted { mousehunt-trap }
# $gains is a list of the three messages below.
mousehunt-enchantment = Your { $trap } has a one-time enchantment granting { $gains }.
mousehunt-gain-points = +{ $points } points drop by next { $mouse } mouse
mousehunt-gain-gold = +{ $gold } gold drop by next { $mouse } mouse
# $decimals are the digits after the decimal point.
mousehunt-gain-odds = +0.{ $decimals } attraction to { $mouse } mouse

## Training

mousehunt-larry-says = <b>Larry: </b>{ $words }
mousehunt-ask-name = What's ye name, Hunter?
mousehunt-name-rule = A name has 1 to 9 characters, starts with a letter and has no spaces.
mousehunt-name-replaced = { mousehunt-name-rule } I'll call ye { $name }.
mousehunt-welcome = Welcome to the Kingdom, Hunter { $name }!
mousehunt-training-offer = Before we begin, let's train you up!
mousehunt-larry-introduction = I'm Larry. I'll be your hunting instructor.
mousehunt-to-the-meadow = Let's go to the Meadow to begin your training!
mousehunt-travelling = Travelling to the Meadow...
mousehunt-this-is-camp = This is your camp. Here you'll set up your mouse trap.
mousehunt-first-trap = Let's get your first trap...
mousehunt-larry-holds =
    Larry is holding...
    Left: { $left }
    Right: { $right }
mousehunt-good-choice = Excellent choice.
mousehunt-trap-set = Your "{ $trap }" is now set!
mousehunt-needs-cheese = You need cheese to attract a mouse.
mousehunt-larry-places-cheese = Larry places one { $cheese } on the trap!
mousehunt-no-trap = Invalid command! No trap selected.
mousehunt-slim-odds = Odds are slim with no trap!
mousehunt-needs-both = To catch a mouse, you need both trap and cheese!
mousehunt-training-complete =
    Congratulations. Ye have completed the training.
    Good luck~

## The hunt

mousehunt-what-now = What do ye want to do now, Hunter { $name }?
mousehunt-call-mouse = Sound the horn to call for the mouse...
# $initial says whether $mouse begins with a vowel.
mousehunt-caught =
    { $count ->
        [one]
            { $initial ->
                [vowel] Caught an { $mouse } mouse!
               *[consonant] Caught a { $mouse } mouse!
            }
       *[other] Caught { $count } { $mouse } mice!
    }
mousehunt-nothing-happens = Nothing happens.
mousehunt-no-bait = Nothing happens. You are out of cheese!
mousehunt-fumbled = Do nothing.
mousehunt-ask-to-go-on = Do you want to continue to hunt?
mousehunt-charity = No cheese, and no gold to buy it? Take one { $cheese }, and tell no one.

## Cheese

mousehunt-shop-welcome = Welcome to The Cheese Shop!
mousehunt-shop-offer = How can I help ye?
mousehunt-funds = You have <b>{ $gold }</b> gold to spend.
mousehunt-bought = Successfully purchase { $quantity } { $cheese }.
mousehunt-cheese-heading = Hunter { $name }, you currently have:
mousehunt-cheese-line = <b>{ $cheese }</b> - { $quantity }
mousehunt-ask-to-arm = Do you want to arm your trap with { $cheese }?
mousehunt-armed = { $trap } is now armed with { $cheese }!

## Why a move was refused

mousehunt-refused-no-order = We don't sell thin air!
mousehunt-refused-not-sold = We don't sell { $typed }!
mousehunt-refused-missing-quantity = Missing quantity.
mousehunt-refused-invalid-quantity = Invalid quantity.
mousehunt-refused-not-positive = Must purchase positive amount of cheese.
mousehunt-refused-too-dear = Insufficient gold.
mousehunt-refused-no-room = Ye can't carry that much cheese!
mousehunt-refused-no-such-cheese = No such cheese!
mousehunt-refused-out-of-cheese = Out of cheese!
mousehunt-refused-horn-count = No one has the breath for that.
mousehunt-refused-still-training = One thing at a time, Hunter.
mousehunt-refused-training-is-over = Your training is over.

## What would work instead

mousehunt-remedy-cheeses = The Cheese Shop stocks { $cheeses }.
mousehunt-remedy-quantity = Give a whole number in digits, such as 5.
mousehunt-remedy-too-dear = At { $price } each, your { $gold } gold buys { $most }.
mousehunt-remedy-no-room = Your bag holds { $most } of each kind.
mousehunt-remedy-out-of-cheese = The Cheese Shop has more.
mousehunt-remedy-horn-count = Sound the horn 1 to { $most } times.
mousehunt-remedy-still-training = Larry is still waiting for your answer.
mousehunt-remedy-training-is-over = The mice are waiting at your camp.

## The mouse log, and the day's score. $loot is so much gold and so many points.

mousehunt-log-title = 📖 Hunter { $name }'s mouse log
mousehunt-log-progress = You have caught { mousehunt-kinds }.
mousehunt-log-missing-title = ❔ { $mouse } mouse
mousehunt-log-missing = Not caught yet.
mousehunt-log-caught-title = 🐭 { $mouse } mouse × { $caught }
mousehunt-log-drops = Drops { $loot }.
mousehunt-log-best-bait = Best bait: { $cheese } ({ $percent }%).
mousehunt-log-no-bait = No ordinary cheese tempts it.
mousehunt-score-title = 🏆 Today's leaderboard score
mousehunt-score = <b>{ mousehunt-points }</b> from { $horns } of { $most } horns
# $time is the message below, or in Discord that moment on the reader's own clock.
mousehunt-final-score =
    { mousehunt-score }, and that stands. Hunt on for the loot!
    Next round: { $time }
mousehunt-midnight = midnight UTC

## One line for a profile

mousehunt-summary-unnamed = A stranger at the Kingdom's gate
mousehunt-summary-training = Hunter { $name }, in training with Larry
mousehunt-summary = Hunter { $name }: { $loot }, { mousehunt-kinds }
