### Model-written.

case-won-title = 🏆 Vous avez arrêté { $quarry } !
case-won =
    { $villain ->
        [carmen] La poursuite s’achève à { $place }. Elle vous tire son chapeau, puis vous tend les poignets.
       *[other] La poursuite s’achève à { $place }. { $quarry } salue bien bas, et vous suit sans faire d’histoires.
    }
case-won-unmasked = Votre mandat visait juste : <b>{ $name }</b>, c’était { $quarry } depuis le début.
case-lost-title = 💨 { $quarry } a pris le large
case-lost-catches =
    { $villain ->
        [carmen] Elle n’est pas à { $place }, et c’était votre dernière tentative. Le temps de remplir la paperasse, elle est déjà loin. L’affaire est perdue.
       *[other] { $quarry } n’est pas à { $place }, et c’était votre dernière tentative. Le temps de remplir la paperasse, la piste est froide. L’affaire est perdue.
    }
case-lost-time = C’était votre dernier coup, et le délai est écoulé. L’affaire est perdue.
case-lost-warrant = C’était le bon endroit, mais votre mandat vise <b>{ $name }</b>, qui n’y est pour rien. Pendant que vous présentez vos excuses, { $quarry } sort en sifflotant. L’affaire est perdue.
case-gave-up-title = 🏳️ Vous avez abandonné l’affaire
case-gave-up = Vous rendez le dossier. Quelque part, { $quarry } lève son verre à votre santé.
case-button-reopen = Reprendre le dossier

case-solved = Affaire résolue en <b>{ $moves }</b>.
case-solved-far-over = Affaire résolue en <b>{ $moves }</b>. Sans le moindre détour, c’est faisable en { $par }.
case-solved-over = Affaire résolue en <b>{ $moves }</b>, soit { $count } de plus que le par.
case-solved-par = Affaire résolue en <b>{ $moves }</b> : pile le par. Du grand art.
case-solved-under = Affaire résolue en <b>{ $moves }</b>, soit { $count } de moins que le par. Qui vous a soufflé ?
case-par = Par
case-par-unproven = { $par } (il y a peut-être plus court)

case-card-caught = Arrestation en { $moves }
case-card-lost = Échec après { $moves }
case-card-gave-up = Abandon après { $moves }
case-card-par = { $result } (par : { $par })

case-refusal-unknown = D’ici, ce nom ne mène nulle part. `/look` montre ce qui est à votre portée, et `/notebook` ce qu’on vous a dit.
case-refusal-ambiguous = Précisez : { $names } ?
case-refusal-others = un autre nom (il en reste { $count })
case-refusal-elsewhere = Pour { $name }, il faut aller à { $place }, et vous êtes à { $here }.
case-refusal-not-here = Aucune trace de { $name } à { $here }.
case-refusal-is-person = { $name } : c’est une personne. Essayez `/talk`.
case-refusal-is-clue = { $name } : c’est un indice. Essayez `/investigate`.
case-refusal-already-here = Vous êtes déjà à { $here }.
case-refusal-no-route = Aucun itinéraire ouvert ne mène de { $here } à { $place }.
case-refusal-searched =
    { $villain ->
        [carmen] Vous avez déjà tout fouillé à { $here } : elle n’y est pas.
       *[other] Vous avez déjà tout fouillé à { $here } : { $quarry } n’y est pas.
    }
case-refusal-no-riddle = Aucune énigme n’attend de réponse à { $here }.
case-refusal-blank-answer = Ce n’est pas une réponse : cela ne vous a donc rien coûté. `/answer`, sans rien ajouter, répète l’énigme.
case-refusal-no-suspects = Cette affaire n’a pas de suspects : inutile de demander un mandat.
case-refusal-unknown-suspect = Personne ne porte ce nom parmi les suspects. `/warrant`, sans rien ajouter, en donne la liste.
case-refusal-same-warrant = Votre mandat vise déjà { $name }.
case-refusal-no-warrant = Pas d’arrestation sans mandat. Désignez d’abord quelqu’un avec `/warrant`.
case-refusal-not-on-last-leg = Toutes les preuves ne sont pas encore réunies. Vous pourrez acheter son nom à la dernière étape.
case-refusal-not-a-mystery = Cela n’existe que dans les mystères générés.
case-refusal-not-stranded = Il n’y a aucun voyage à annuler.
case-refusal-stranded = Aucune aide ne vous sortira de cette impasse. Revenez plutôt en arrière, pour { $moves }.
case-refusal-hopeless = D’ici, rien de ce que vous savez ne mène à { $quarry }. Tentez un nom, ou abandonnez avec `/quit`.
case-refusal-no-hint = À ce stade, l’affaire est trop embrouillée pour une aide fiable. Cela ne vous a rien coûté.
case-refusal-given-up = Cette affaire a été abandonnée. `/look` propose de la reprendre, tant qu’aucune autre n’est ouverte.
case-refusal-over = Cette affaire est classée. `/start` permet d’en ouvrir ou d’en reprendre une autre.
