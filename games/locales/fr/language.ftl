### Model-written.

command-language = Voir ou choisir la langue dans laquelle vous jouez
command-language-language = Laissez vide pour voir la langue actuelle
help-language = la langue de vos propres parties
language-choice = { $language }
language-automatic = Automatique : comme Discord
language-menu = Choisir une langue…

language-title = 🌐 Votre langue
language-chosen = Votre langue de jeu : <b>{ $language }</b>. C’est vous qui l’avez choisie.
language-from-discord = Votre langue de jeu : <b>{ $language }</b>. C’est celle de votre Discord.
language-from-server = Votre langue de jeu : <b>{ $language }</b>. C’est celle de ce serveur, car le bot ne parle pas celle de votre Discord.
language-by-default = Votre langue de jeu : <b>{ $language }</b>, car le bot ne parle pas celle de votre Discord.
language-removed = Vous aviez choisi `{ $code }`, que ce bot ne propose plus.
language-scope = Vos parties reprennent où elles en étaient, quelle que soit la langue. Les brigades, les classements et les autres messages publics sont dans la langue du serveur, ou dans celle de la personne qui les a lancés.
language-left-in-english = Les longues affaires écrites et les énigmes de programmation n’existent qu’en anglais.
refusal-no-such-language = Le bot ne parle pas cette langue. Il propose : { $languages }.

command-server-language = Choisir la langue des publications, des brigades, des courses et des concours
command-server-language-language = Les parties personnelles restent dans la langue de chacun
server-language-automatic = Aucune : celle de la personne qui les lance
server-language-set = Nouvelle langue des messages publics, des brigades, des courses et des concours de ce serveur : <b>{ $language }</b>. Les parties personnelles restent dans la langue de chacun.
server-language-unset = Ce serveur n’a plus de langue attitrée. Une brigade, une course ou un concours prend celle de la personne qui l’ouvre, et le bulletin du matin celle de l’admin qui l’a mis en place.
status-language-name = Langue
status-language = { $language }, pour tous les messages publics.
status-language-none = Celle de la personne qui lance une publication, une brigade ou un concours. `/server language` en fixe une pour l’ensemble.
status-language-removed = Elle était réglée sur `{ $code }`, que ce bot ne propose plus. `/server language` en fixe une autre.

hackers-puzzles-in-english = <i>Les énigmes sont en anglais.</i>
upload-report-in-english = <i>Le rapport de vérification est en anglais.</i>

help-line-renamed = `/{ $name }` (`/{ $command }`) { $purpose }
