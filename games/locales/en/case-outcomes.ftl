### Where's Carmen: endings and refusals. The head of case.ftl explains the arguments.

## Endings

case-won-title = 🏆 You have caught { $quarry }!
case-won =
    { $villain ->
        [carmen] The chase ends in { $place }. She tips her hat, and holds out her wrists.
       *[other] The chase ends in { $place }. { $quarry } takes a bow, and comes quietly.
    }
case-won-unmasked = Your warrant was right: <b>{ $name }</b> was { $quarry } all along.
case-lost-title = 💨 { $quarry } got away
case-lost-catches =
    { $villain ->
        [carmen] She is not in { $place }, and that was your last catch. By the time the paperwork is done, she is long gone. The case is lost.
       *[other] { $quarry } is not in { $place }, and that was your last catch. By the time the paperwork is done, the trail is cold. The case is lost.
    }
case-lost-time = That was your last move, and the deadline has passed. The case is lost.
case-lost-warrant = You had the right place, but your warrant names <b>{ $name }</b>, who is innocent. While you apologise, { $quarry } strolls out. The case is lost.
case-gave-up-title = 🏳️ You gave up the case
case-gave-up = You hand in the file. Somewhere, { $quarry } raises a glass to you.
case-button-reopen = Take it back

# $moves is something like "7 moves". Par is the length of the shortest fair win.
case-solved = Solved in <b>{ $moves }</b>.
case-solved-far-over = Solved in <b>{ $moves }</b>. With no step wasted it can be done in { $par }.
case-solved-over = Solved in <b>{ $moves }</b>, { $count } over par.
case-solved-par = Solved in <b>{ $moves }</b>: exactly par. Flawless.
case-solved-under = Solved in <b>{ $moves }</b>, { $count } under par. How did you know?
case-par = Par
case-par-unproven = { $par } (not proven shortest)

## A result to share

case-card-caught = Caught in { $moves }
case-card-lost = Lost after { $moves }
case-card-gave-up = Gave up after { $moves }
# $result is one of the three above.
case-card-par = { $result } (par { $par })

## Refusals. $here is where the player stands.

case-refusal-unknown = That name leads nowhere from here. `/look` shows what is within reach, and `/notebook` what you have been told.
# $names is a list, such as "Anna or Anton".
case-refusal-ambiguous = Do you mean { $names }?
# The last item of that list, when it is cut short.
case-refusal-others = one of { $count } more
case-refusal-elsewhere = { $name } is in { $place }, and you are in { $here }.
case-refusal-not-here = { $name } is not in { $here }.
case-refusal-is-person = { $name } is a person. Try `/talk`.
case-refusal-is-clue = { $name } is a clue. Try `/investigate`.
case-refusal-already-here = You are already in { $here }.
case-refusal-no-route = There is no open route from { $here } to { $place }.
case-refusal-searched =
    { $villain ->
        [carmen] You have already searched { $here }, and she is not here.
       *[other] You have already searched { $here }, and { $quarry } is not here.
    }
case-refusal-no-riddle = No riddle is waiting for an answer in { $here }.
case-refusal-blank-answer = That is no answer, so it cost no move. `/answer` on its own repeats the riddle.
case-refusal-no-suspects = This case has no suspects, so you need no warrant.
case-refusal-unknown-suspect = No suspect has that name. `/warrant` on its own lists them.
case-refusal-same-warrant = Your warrant already names { $name }.
case-refusal-no-warrant = You cannot make a catch without a warrant. Name a suspect with `/warrant` first.
case-refusal-not-on-last-leg = The evidence is still coming in. You can buy her name on the last leg.
case-refusal-not-a-mystery = Only a generated mystery has that.
case-refusal-not-stranded = There is no trip to take back.
# $moves is something like "3 moves".
case-refusal-stranded = No hint can help while you are stranded. Rewind instead, for { $moves }.
case-refusal-hopeless = Nothing that you know leads to { $quarry } from here. Guess a name, or give up with `/quit`.
case-refusal-no-hint = This case is too tangled for a sure hint from here. You were not charged.
case-refusal-given-up = This case was given up. `/look` offers to take that back, until another is opened.
case-refusal-over = This case is closed. `/start` opens or resumes another.
