### Model-written.

home-title = 🕵️ Où est Carmen ?
home-introduction = Carmen a encore volé quelque chose. Interrogez les témoins, suivez sa piste et arrêtez-la en aussi peu de coups que possible.
home-plain-line = Pas d’encart ci-dessous ? Activez <b>Afficher les intégrations et les aperçus de liens</b> dans les paramètres utilisateur de Discord : tout se joue dans ces encarts.

home-newcomer = 🎓 <b>Première visite ?</b> Commencez par le tutoriel. Il dure cinq minutes, et tout s’explique en chemin.
home-two-cases =
    { $current }
    <i>Votre propre affaire vous attend aussi.</i> { $own }
home-carry-on = Continuer
home-own-case = Votre propre affaire

home-way = { $emoji } <b>{ $label }</b> : { $detail }
home-daily = L’affaire du jour
home-daily-detail = la même pour tout le monde, en un seul essai
home-mystery = Un mystère
home-mystery-detail = une poursuite inédite à travers de vraies villes
home-race = Une course
home-race-detail = une même affaire, contre qui veut s’y frotter
home-written = Affaires écrites
home-written-detail = des histoires, de cinq minutes à toute une soirée
home-commands = Toutes les commandes

tutorial-button = Lancer le tutoriel
tutorial-footer = Tutoriel · { $title }
tutorial-entry = Tutoriel. { $blurb }
tutorial-passed = 🎓 Fin du tutoriel. Avec <b>l’affaire du jour</b>, on passe aux choses sérieuses : la même pour tout le monde, et un seul essai.
tutorial-not-passed = 🎓 Ce n’était que le tutoriel, et `/start` permet de le refaire. Les choses sérieuses, c’est <b>l’affaire du jour</b>, quand vous voudrez.
