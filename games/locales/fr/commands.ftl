### Model-written.

command-talk = Parler à quelqu’un sur place
command-talk-person = Une personne que vous voyez, ou dont on vous a parlé
help-talk = écouter ce que quelqu’un d’ici a à dire

command-investigate = Examiner un indice sur place
command-investigate-clue = Une chose que vous voyez, ou dont on vous a parlé
help-investigate = examiner un indice

command-travel = Se rendre ailleurs
command-travel-destination = Tout lieu ouvert où mène un itinéraire
help-travel = rejoindre en un seul coup tout lieu ouvert où mène un itinéraire

command-answer = Répondre à la dernière énigme posée ici
command-answer-text = Juste ou fausse, la réponse coûte un coup. Laissez vide pour réécouter l’énigme
help-answer = répondre à la dernière énigme posée ici

command-warrant = Désigner la personne que vous comptez arrêter
command-warrant-suspect = Laissez vide pour confronter les suspects à vos preuves
help-warrant = voir les suspects, ou désigner la personne que vous comptez arrêter

command-catch = Arrêter Carmen ici. Au troisième échec, l’affaire est perdue
help-catch = arrêter Carmen ici ; au troisième échec, l’affaire est perdue

command-look = Revoir les lieux
help-look = les lieux, et votre dernier coup

command-notebook = Relire tout ce que vous avez appris
help-notebook = tout ce que vous avez appris

command-map = Voir le monde que vous connaissez
help-map = le monde que vous connaissez

command-hint = Obtenir un tuyau pour 1 coup, puis la marche à suivre pour 2 de plus
help-hint = un tuyau pour 1 coup, puis la marche à suivre pour 2 de plus

command-quit = Abandonner votre affaire
help-quit = abandonner l’affaire

command-start = Choisir un jeu, ou reprendre votre partie
command-start-case = Une affaire écrite. Laissez vide pour l’écran d’accueil
command-private = Ne montrer la partie qu’à vous
help-start = l’écran d’accueil, ou une affaire écrite, par son nom

command-mystery = Lancer une poursuite inédite à travers de vraies villes
command-mystery-difficulty = Par défaut : normal
help-mystery = une poursuite inédite à travers de vraies villes

command-daily = Jouer l’affaire du jour, la même pour tout le monde
help-daily = l’affaire du jour, la même pour tout le monde

command-almanac = Consulter la fiche d’une ville
command-almanac-city = Une ville ou un pays
help-almanac = consulter la fiche d’une ville

command-squad = Rejoindre la brigade de ce salon, ou en former une
command-squad-case = Par défaut : un nouveau mystère
help-squad = une seule affaire pour tout le salon, où l’on décide par vote

command-case = Gérer les affaires propres à ce serveur
command-case-new = Obtenir un fichier commenté pour commencer une affaire
command-case-get = Récupérer le fichier d’une affaire de ce serveur
command-case-add = Vérifier le fichier d’une affaire, et l’ajouter
command-case-add-file = L’affaire, qui prend le nom de son fichier
command-case-add-draft = La réserver aux admins, sans toucher à une éventuelle version publiée
command-case-remove = Retirer une affaire de la liste
command-case-name = Son nom
command-case-remove-purge = Supprimer aussi toutes ses parties, après confirmation
command-case-list = Voir les affaires de ce serveur et son quota
help-case = écrire et gérer les affaires propres à ce serveur

command-play = Jouer à « { $game } »

command-profile = Voir votre grade, votre série et vos records
help-profile = votre grade, votre série et vos records

command-leaderboard = Voir l’élite de ce serveur
command-leaderboard-game = Les dix premières places d’un classement
help-leaderboard = l’élite de ce serveur

command-forget-me = Supprimer tout ce que le bot conserve à votre sujet
help-forget-me = voir ce qui est conservé à votre sujet, et le supprimer

command-help = Comment jouer

help-title = 🕵️ Comment jouer
help-introduction = Carmen a encore volé quelque chose. Témoins et indices ouvrent de nouveaux lieux : remontez jusqu’à son repaire en aussi peu de coups que possible. Lisez bien : tout nom entendu peut être demandé, même s’il ne figure sur aucune liste.
help-saving = Chaque coup est enregistré. Vos parties vous suivent d’un serveur à l’autre, et en message privé.
help-on-a-case = Pendant une affaire
help-finding-a-case = Trouver une affaire
help-other-games = Autres jeux
help-about-you = À votre sujet
help-line = `/{ $command }` { $purpose }
help-footer = Un projet de fans, sans affiliation officielle. Signalez tout problème à la personne qui héberge ce bot.
