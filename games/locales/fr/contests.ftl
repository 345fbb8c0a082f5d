### Model-written.

command-race = Faire la course entre amis sur une même affaire, chacun en privé
command-race-case = Une affaire écrite. Par défaut : un nouveau mystère
command-race-difficulty = Celle du nouveau mystère. Par défaut : normal
help-race = une même affaire pour 2 à 25 personnes, et un podium
command-contest = Organiser un concours sur ce serveur
command-contest-open = Ouvrir une affaire à tout le monde pour une durée fixée, avec un essai par personne
command-contest-case = Toute affaire. Seuls un nouveau mystère et un brouillon ne peuvent pas être joués d’avance
command-contest-hours = La durée du concours, en heures
command-contest-hints = Autoriser ou non les aides. Par défaut : oui
command-contest-results = Voir tous les résultats, avec un fichier pour tableur
command-contest-close = Clore le concours maintenant, et publier le classement final
help-contest = un essai par personne, et un tableau de résultats pour l’admin
command-leaderboard-case = Les meilleurs résultats sur une affaire propre à ce serveur

contest-title =
    { $kind ->
        [race] 🏁 Course : { $case }
        [challenge] 🥊 Défi : { $case }
       *[contest] 🏆 Concours : { $case }
    }
contest-mystery = Mystère, niveau { $difficulty }
contest-titled = { $title }
contest-untitled = Une affaire sans titre
contest-invitation =
    La même affaire pour tout le monde, et un seul essai, en privé. { $hints ->
        [off] Les aides sont désactivées.
       *[allowed] Les aides sont permises, mais alourdissent votre score.
    } Appuyez sur <b>Jouer</b> pour commencer ou pour reprendre.
contest-entered = En lice
contest-solved = Réussites
contest-closes = Clôture
contest-footer = Le score le plus bas l’emporte ; à score égal, même place. Les coups, les aides et les erreurs le font monter.
contest-play = Jouer
contest-refresh = Actualiser
contest-so-far = Voici où l’on en est. Rien n’est encore joué.
contest-winner = C’est terminé, et <b>{ $name }</b> l’emporte.
contest-winners = C’est terminé, et <b>{ $names }</b> se partagent la première place.
contest-many-winners = C’est terminé, et { $count } détectives se partagent la première place. On se serre un peu sur le podium.
contest-no-winner = C’est terminé, et personne n’a résolu l’affaire. La pègre vous salue bien.
contest-no-entrants = C’est terminé, et personne n’a participé.
contest-final = { $title } (classement final)
contest-purged = Cela s’est joué sur une affaire que le serveur a supprimée depuis.

race-invitation = Tout le monde reçoit la même affaire et la joue en privé. Le salon voit où vous en êtes, et rien d’autre.
race-who-starts =
    <b>{ $host }</b> donne le départ dès que vous êtes deux. { $minutes ->
        [one] Au bout d’une minute, toute personne inscrite peut le faire.
       *[other] Au bout de { $minutes } minutes, toute personne inscrite peut le faire.
    }
race-racers = Au départ : { $count } sur { $most }
race-lobby-closes = Fin des inscriptions
race-join = S’inscrire
race-start = Donner le départ
race-leave = Se retirer
race-lapsed = Les inscriptions ont expiré avant que le départ soit donné.
race-again = Nouvelle course
race-running = <b>C’est parti !</b> Si vous êtes de la course, appuyez sur <b>Jouer</b> pour recevoir votre exemplaire du dossier.
race-ends = Fin, si personne ne joue
race-ending-rule = Dès que quelqu’un a terminé, la course s’arrête si personne ne joue pendant { $waiting } minutes. Elle dure { $longest } minutes au plus.
race-rematch = Revanche

challenge-button = Lancer un défi
challenge-from = <b>{ $name }</b> a résolu cette affaire, et doute que vous fassiez aussi bien. Appuyez sur <b>Jouer</b> : un seul essai, en privé.
challenge-from-loser = <b>{ $name }</b> n’a pas su résoudre cette affaire, et voudrait bien vous y voir. Appuyez sur <b>Jouer</b> : un seul essai, en privé.
challenge-unsigned = Appuyez sur <b>Jouer</b> pour tenter cette affaire : un seul essai, en privé.

standing-solved = { $mark } <b>{ $name }</b> : { $result }
standing-score = score de { $score }
standing-hints =
    { $count ->
        [one] { $count } aide
       *[other] { $count } aides
    }
standing-seconds = { $seconds } s
standing-minutes = { $minutes } min { $seconds } s
standing-hours = { $hours } h { $minutes } min
standing-playing = { $gauge } <b>{ $name }</b> : { $moves } pour l’instant
standing-unfinished = { $gauge } <b>{ $name }</b> : n’a pas terminé
standing-lost = ❌ <b>{ $name }</b> : affaire perdue après { $moves }
standing-gave-up = 🏳️ <b>{ $name }</b> : abandon
standing-waiting = 💤 <b>{ $name }</b> : n’a pas encore appuyé sur Jouer
standing-absent = 💤 <b>{ $name }</b> : n’a jamais pris le départ

entrant-footer =
    { $kind ->
        [race] Course · { $title }
        [challenge] Défi · { $title }
       *[contest] Concours · { $title }
    }
entrant-terms-name =
    { $kind ->
        [race] La course
        [challenge] Le défi
       *[contest] Le concours
    }
entrant-race-terms = Le score le plus bas l’emporte : rien ne sert de courir. Ne traînez pas trop pour autant : dès que quelqu’un a terminé, la course s’arrête si personne ne joue pendant { $minutes } minutes.
entrant-terms =
    C’est votre seul essai, et personne d’autre ne le voit. { $hints ->
        [off] Les aides sont désactivées.
       *[allowed] Les aides alourdissent votre score.
    } Dernier délai : { $when }.
entrant-keep-quiet = Votre résultat figure au classement. D’autres jouent peut-être encore : gardez la solution pour vous.
entrant-gave-up = Votre abandon figure au classement. Si vous reprenez le dossier avant la fin, votre partie comptera de nouveau.
entrant-counted = C’est terminé, et votre résultat figure au classement.
entrant-too-late = C’est terminé, et vos coups ne comptent plus. Vous pouvez continuer pendant un jour, pour la beauté du geste.
entrant-standings = Classement
entrant-back = Retour à l’affaire
race-has-started = 🏁 <b>Le départ est donné</b>, et vos commandes s’appliquent désormais à la course.
race-joined = Une course se préparait déjà dans ce salon : <b>{ $case }</b>. Vous en faites maintenant partie. Une fois le départ donné, appuyez sur <b>Jouer</b> sous son message, ou tapez `/race`.

race-case-and-difficulty = Une affaire écrite n’a pas de niveau de difficulté. Indiquez soit l’affaire, soit le niveau.
race-on-a-draft = Un brouillon est réservé aux admins. Publiez-le avec `/case add` avant la course, ou ouvrez-le avec `/contest open`.
race-alone-with-the-bot = Personne d’autre ne voit cette conversation. Utilisez `/race` sur un serveur ou, si l’application est ajoutée à votre compte, dans une discussion entre amis.
race-too-many = Vous participez déjà à { $count } courses et défis. Attendez que l’un d’eux se termine pour en lancer un autre.
race-full = Cette course est complète : ses { $most } places sont prises.
race-in-lobby = Vous êtes déjà sur la ligne de départ dans ce salon. `/race` republie le message, si vous l’avez perdu de vue.
race-already-in = Vous faites déjà partie de cette course.
race-not-in = Vous ne faites pas partie de cette course. Le bouton <b>S’inscrire</b> y remédie, jusqu’au départ.
race-needs-company = Pour une course, il faut être au moins deux. `/mystery`, c’est la même chose en solo.
race-host-starts = <b>{ $host }</b> attend peut-être du monde. Vous pourrez donner le départ vous-même à partir de { $when }.
race-not-started = Cette course n’a pas commencé.
race-under-way = Cette course a commencé, et ne prend plus personne. `/race` en ouvre une autre.
race-too-late-to-leave = La course a commencé. Appuyez sur <b>Jouer</b>, puis utilisez `/quit` : personne n’aura à vous attendre.
challenge-is-yours = C’est votre propre défi, et le résultat à battre est le vôtre.
challenge-just-posted = Vous venez de publier ce défi.
challenge-full = Ce défi est complet : ses { $most } places sont prises.
contest-over =
    { $kind ->
        [race] Cette course est terminée. `/race` en ouvre une autre.
        [challenge] Ce défi est terminé. `/race` ouvre une course.
       *[contest] Ce concours est clos.
    }
contest-gone = C’est terminé, et il n’en reste aucune trace. `/race` ouvre une nouvelle course.
contest-no-hints = Les aides sont désactivées dans ce concours. Cela ne vous a rien coûté.
contest-already-open = Un concours est déjà ouvert sur ce serveur : <b>{ $case }</b>, jusqu’à { $when }. `/contest close` y met fin, et `/contest results` permet de le republier.
contest-bad-hours = Un concours dure de { $least } à { $most } heures.
contest-no-such-case = Aucune affaire ne porte ce nom ici. Choisissez parmi les suggestions, ou tapez `mystery` pour un nouveau mystère.
contest-none-open = Aucun concours n’est ouvert ici. `/contest results` affiche le dernier.
contest-none = Ce serveur n’a organisé aucun concours ces { $days } derniers jours. `/contest open` en lance un.

results-title = 📋 Résultats : { $case }
results-open =
    Ouvert jusqu’à { $when }, { $hints ->
        [off] sans aides.
       *[allowed] avec aides.
    }
results-closed =
    Clôture : { $when }. { $hints ->
        [off] Les aides étaient désactivées.
       *[allowed] Les aides étaient permises.
    } Suppression de ces résultats : { $kept }.
results-empty = Personne n’a participé.
results-more = Le fichier en contient { $count } de plus.
results-others = Un autre concours…
results-opened-on = Ouvert le { $day }
results-post = Publier dans ce salon

sheet-place = Place
sheet-player = Nom
sheet-user = Compte Discord
sheet-outcome = Résultat
sheet-score = Score
sheet-moves = Coups
sheet-hints = Aides
sheet-wrong-answers = Mauvaises réponses
sheet-started = Début (UTC)
sheet-finished = Fin (UTC)
sheet-seconds = Durée en secondes
sheet-solved = réussite
sheet-lost = échec
sheet-gave-up = abandon
sheet-playing = en cours
sheet-unfinished = inachevé

best-button = Meilleurs résultats
best-title = 🏆 Meilleurs résultats : { $title }
best-count =
    { $count ->
        [0] Personne ne l’a encore résolue. Ouvrez la voie avec `/start case:{ $name }`.
        [one] Une seule personne l’a résolue. Tentez votre chance avec `/start case:{ $name }`.
       *[other] { $count } détectives l’ont résolue. Tentez votre chance avec `/start case:{ $name }`.
    }
best-footer = La meilleure victoire de chaque détective, hors courses et concours.
best-file-button = Tout, en un fichier
best-file = Ce fichier contient le meilleur résultat de chaque détective sur l’affaire <b>{ $name }</b>.
best-no-such-case = Ce serveur n’a aucune affaire à lui sous ce nom, ou c’est encore un brouillon. Choisissez parmi les suggestions.
best-unlisted = Les résultats ne sont conservés que pour la version publiée d’une affaire, et celle-ci ne l’est pas.
