### Model-written.

notice-stale = <i>La partie avait avancé entre-temps. Voici où elle en est.</i>

refusal-not-in-a-server = Cela fonctionne sur un serveur, pas en message privé.
refusal-needs-the-bot = Il faudrait que le bot soit membre de ce serveur, or il n’y est qu’en invité. Toute personne ayant la permission « Gérer le serveur » peut l’ajouter depuis son profil. Vos propres affaires, l’affaire du jour et les courses fonctionnent sans cela.
refusal-not-a-manager = Il faut pour cela la permission « Gérer le serveur ».
refusal-unknown-command = Cette version du bot ne connaît pas cette commande.
refusal-unknown-control = Ce bouton ou ce menu ne fonctionne plus. `/help` vous indique comment retrouver votre partie.
refusal-not-your-game = C’est la partie de quelqu’un d’autre. `/{ $command }` ouvre la vôtre.
refusal-no-game = Cette partie n’est plus enregistrée. `/help` vous indique comment en commencer une autre.
refusal-flooding = Doucement ! Cette action n’a pas compté. Réessayez dans un instant.

failure-busy = Le bot est débordé, et cette action n’a pas compté. Réessayez dans un instant.
failure-store = Les sauvegardes sont inaccessibles pour le moment, et cette action n’a peut-être pas compté. Votre progression antérieure est intacte. Revenez dans un instant voir où en est votre partie.
failure-internal = Un problème est survenu de notre côté. Votre progression antérieure est intacte. Revenez dans un instant voir où en est votre partie.
failure-damaged = Toutes nos excuses : cette sauvegarde est endommagée. Elle a été mise de côté pour que l’hébergeur du bot l’examine. Vos autres parties et vos records sont intacts, et vous pouvez recommencer.
failure-still-working = C’est plus long que d’habitude, mais le bot y travaille toujours. Revenez dans une minute voir le résultat.
failure-map = Impossible de dessiner la carte pour le moment.
failure-public-excuse = Cela ne s’est pas passé comme prévu.

page-previous = Page précédente
page-next = Page suivante
page-number = Page { $page } sur { $pages }
page-number-and-footer = Page { $page } sur { $pages } · { $footer }

link-button = En savoir plus sur { $site }
link-grant-permissions = Laisser le bot publier

forget-question = Supprimer tout ce qui vous concerne ?
forget-what-is-stored = Sous votre identifiant Discord, le bot conserve vos parties, vos résultats, votre grade et votre série, vos places dans les brigades, les courses, les concours et les saisons passées, votre rappel, votre langue, votre nom d’affichage sur chaque serveur où vous avez joué, et le dernier jour où vous y avez joué. `/my-data` vous remet le tout dans un fichier.
forget-warning = La suppression vous retire de tous les classements. Elle est irréversible.
forget-yes = Tout supprimer
forget-no = Tout garder
forget-cancelled = Rien n’a été supprimé.
forget-done-title = Tout est oublié
forget-done = Toutes vos données sont supprimées. Même Carmen n’a jamais aussi bien disparu.
