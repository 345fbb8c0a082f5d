### Choosing a case.

notice-welcome = <b>Welcome, detective!</b> This is the tutorial, a five-minute case to learn on. `/start` offers others.
notice-now-private = <i>This case is private from now on.</i>
notice-now-public = <i>This case is public from now on.</i>

picker-title = 📁 Choose a case
picker-introduction = Carmen has been busy. Take a written case, or a mystery that no one has played before.
picker-menu = Open a case…
picker-upload = This server's own case
picker-draft = A draft, which only managers can start
picker-mystery = Mystery, { $difficulty }
picker-mystery-easy = A short trail across real cities, with plain hints
picker-mystery-normal = A new chase every time: work out where she flew
picker-mystery-hard = A long trail, and decoys that look alike
picker-progress =
    { $moves ->
        [0] You have just opened <b>{ $title }</b>.
        [one] You are { $moves } move into <b>{ $title }</b>.
       *[other] You are { $moves } moves into <b>{ $title }</b>.
    }
picker-resume = Resume
picker-another = Another case

replace-question = Replace your unfinished case?
# Follows picker-progress.
replace-warning = Opening another gives it up for good.
replace-yes = Replace it
replace-no = Keep playing
