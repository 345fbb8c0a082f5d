### Model-written.

case-default-title = Où est { $quarry } ?

case-default-introduction =
    { $villain ->
        [carmen] Carmen est en cavale. Interrogez les gens, examinez les indices, suivez sa piste et arrêtez-la.
       *[other] { $quarry } est en cavale. Interrogez les gens, examinez les indices, suivez sa piste et passez-lui les menottes.
    }
case-opening-suspects = { $quarry } voyage sous un déguisement. Réunissez des preuves, confrontez-les aux suspects et demandez un mandat avec `/warrant` avant l’arrestation.
case-opening-deadline =
    { $count ->
        [one] Vous disposez de <b>{ $count } coup</b>.
       *[other] Vous disposez de <b>{ $count } coups</b>, arrestation comprise.
    }
case-opening-place = Vous êtes à <b>{ $place }</b>. { $description }
case-last-move = <i>Dernier coup : </i><b>{ $title }</b>
case-reread = <i>C’était déjà dans votre carnet : cela ne vous a rien coûté.</i>
case-withheld = <i>Ces mots ont été confiés à quelqu’un d’autre. Demandez-lui de vous les répéter.</i>
case-silent-person = <i>Pas un mot.</i>
case-silent-clue = <i>Il n’y a rien à voir.</i>
case-rewound-title = ⏪ Retour à { $place }
case-rewound =
    { $count ->
        [one] Vous faites jouer vos relations, et vous revoilà sur vos pas, moyennant { $count } coup. Vos notes ont fait le voyage.
       *[other] Vous faites jouer vos relations, et vous revoilà sur vos pas, moyennant { $count } coups. Vos notes ont fait le voyage.
    }
case-missed-title = 🚨 { $quarry } n’est pas à { $place }
case-missed =
    { $count ->
        [1] Le piège se referme sur un courant d’air. Encore une fausse alerte, et on vous retire l’affaire.
       *[other] Le piège se referme sur un courant d’air. La police locale reste polie. Pour cette fois.
    }
case-stranded = <b>Vous êtes dans une impasse.</b> D’ici, aucune piste ne mène à { $quarry }.
case-stranded-suspects = <b>Vous êtes dans une impasse.</b> D’ici, impossible à la fois de démasquer et de rejoindre { $quarry }.
case-stranded-rewind =
    { $count ->
        [one] Vous pouvez revenir à <b>{ $place }</b> pour { $count } coup.
       *[other] Vous pouvez revenir à <b>{ $place }</b> pour { $count } coups.
    }
case-deadline-near =
    { $count ->
        [1] ⏳ <b>C’est votre dernier coup.</b>
       *[other] ⏳ <b>Plus que { $count } coups.</b>
    }

case-new-destination = 🔓 Nouvelle destination : <b>{ $place }</b>
case-new-person = 👤 Nouveau contact : <b>{ $name }</b>
case-new-person-here = 👤 Nouveau contact : <b>{ $name }</b>, ici même
case-new-person-in = 👤 Nouveau contact : <b>{ $name }</b>, à { $place }
case-new-clue = 🧩 Nouvel indice : <b>{ $name }</b>
case-new-clue-here = 🧩 Nouvel indice : <b>{ $name }</b>, ici même
case-new-clue-in = 🧩 Nouvel indice : <b>{ $name }</b>, à { $place }
case-more-person-here = 🔔 Il y a du nouveau chez <b>{ $name }</b>
case-more-person-in = 🔔 Il y a du nouveau chez <b>{ $name }</b>, à { $place }
case-more-clue-here = 🔔 À réexaminer : <b>{ $name }</b>
case-more-clue-in = 🔔 À réexaminer : <b>{ $name }</b>, à { $place }

case-people-here = Personnes présentes
case-clues-here = Indices sur place
case-destinations = Destinations
case-location = Lieu
case-moves = Coups
case-moves-of-deadline = { $moves } sur { $deadline } (encore { $left })
case-catches-left = Tentatives restantes
case-hints-taken = Aides utilisées
case-picture = Image : { $address }
case-link = Lien : { $address }
case-noted = { $name } ({ $note })
case-note-riddle = énigme
case-note-more-person = du nouveau
case-note-more-clue = à réexaminer
case-entry = <b>{ $name }</b> : { $text }

case-people-title = 💬 Personnes présentes à { $place }
case-clues-title = 🔎 Indices à { $place }
case-person-unread = <i>À interroger</i>
case-clue-unread = <i>À examiner</i>
case-no-people = Personne ici ne s’est manifesté. Si vous avez entendu un nom, vous pouvez toujours le demander.
case-no-clues = Rien ici n’attire votre regard. Si vous avez entendu un nom, vous pouvez toujours le demander.
case-locations-title = ✈️ Lieux ouverts
case-way-here = vous êtes ici
case-way-none = aucun itinéraire ouvert depuis ici
case-way-via = en passant par { $place }
case-way-direct = direct
case-map-title = 🗺️ Votre carte

case-notebook-title = 📓 Carnet
case-notebook-brief = <b>La mission</b>
case-notebook-waiting = À creuser
case-notebook-unvisited = À visiter
case-notebook-missed =
    { $villain ->
        [carmen] Là où elle n’était pas
       *[other] Là où { $quarry } n’était pas
    }

case-catch-title = 🚨 Arrêter { $quarry } à { $place } ?
case-catch-last =
    { $villain ->
        [carmen] C’est votre dernière tentative. Si elle n’est pas ici, l’affaire est perdue.
       *[other] C’est votre dernière tentative. Si { $quarry } n’est pas ici, l’affaire est perdue.
    }
case-catch-stakes =
    { $villain ->
        [carmen] { $count ->
            [one] Si elle n’est pas ici, il vous restera { $count } tentative.
           *[other] Si elle n’est pas ici, il vous restera { $count } tentatives.
        }
       *[other] { $count ->
            [one] Si { $quarry } n’est pas ici, il vous restera { $count } tentative.
           *[other] Si { $quarry } n’est pas ici, il vous restera { $count } tentatives.
        }
    }
case-catch-warrant = Votre mandat vise <b>{ $name }</b>. Si { $quarry } est ici sous un autre déguisement, l’affaire est perdue.

case-menu-talk = Parler à…
case-menu-investigate = Examiner…
case-menu-leads = Interroger ou examiner…
case-menu-travel = Partir pour…
case-detail-reread = Relire, gratuitement
case-detail-riddle = Réécouter l’énigme, gratuitement
case-detail-more-person = A du nouveau à vous dire
case-detail-more-clue = Mérite un second examen
case-detail-via = En passant par { $place }
case-detail-direct = Direct
case-button-ask = Chercher par nom
case-button-notebook = Carnet
case-button-map = Carte
case-button-hint = Aide
case-button-buy-hint = Aide (+{ $cost })
case-button-rewind = Demi-tour (+{ $cost })
case-button-catch = Arrestation
case-button-confirm-catch =
    { $villain ->
        [carmen] Oui, je l’arrête
       *[other] Oui, les menottes
    }
case-button-not-yet = Pas encore
case-button-back = Retour sur les lieux
case-form-name-title = Chercher par nom
case-form-name-label = Quel nom cherchez-vous ?
case-form-name-placeholder = Une personne, un indice ou un lieu dont on vous a parlé
