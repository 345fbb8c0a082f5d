### Model-written.

command-server = Configurer le bot pour ce serveur
help-server = le bulletin du matin, les saisons et les autres outils d’admin

command-server-daily = Publier chaque jour dans un salon les résultats de la veille et l’affaire du jour
command-server-daily-channel = Où publier. Laissez vide pour désactiver le bulletin
command-server-daily-hour = De 0 à 23, en UTC. Par défaut : 0, à l’ouverture de la nouvelle affaire
daily-post-on = Le bulletin du matin paraît dans { $channel } chaque jour à { $hour }. Prochaine parution : { $next }.
daily-post-greeted = Le bot peut y publier, et vient d’y dire bonjour.
daily-post-untried = Discord n’a pas encore indiqué si le bot peut y publier. Si ce n’est pas le cas, le bulletin se désactivera à sa première parution, et `/server status` dira pourquoi.
daily-post-off = Le bulletin du matin est désactivé. Pour l’activer ou en changer l’heure, indiquez un salon à `/server daily`.
daily-post-no-permission = Le bot ne peut pas publier dans { $channel }. Il lui faut les permissions « Voir le salon », « Envoyer des messages » et « Intégrer des liens ». Le lien ci-dessous les accorde ; si le salon a ses propres permissions, il doit les autoriser aussi.
daily-post-channel-closed = Le bot ne peut pas publier dans { $channel } : ce salon est verrouillé ou n’accepte pas de messages.
daily-post-channel-gone = Le bot ne peut pas publier dans { $channel } : ce salon n’existe plus sur Discord.
daily-post-stays = Le bulletin du matin reste dans { $channel }.
daily-post-stays-off = Le bulletin du matin reste désactivé tant que vous ne relancez pas cette commande.

command-server-private = Ne montrer chaque partie qu’à la personne qui la joue, sauf demande contraire
command-server-private-on = Vrai (True) pour jouer en privé, faux (False) pour jouer en public
private-play-on = Sur ce serveur, on joue désormais en privé par défaut : une partie n’est visible que de la personne qui la joue. Il reste possible de montrer une affaire avec `/start private:False`. Les brigades, les classements et les résultats partagés restent publics.
private-play-off = Sur ce serveur, on joue désormais en public, sauf à demander l’option `private`.

command-server-remove = Retirer des classements de ce serveur le nom et les scores d’un membre
command-server-remove-member = Pour une personne partie ou bannie, collez son identifiant Discord
remove-whom = Indiquez quel membre retirer.
remove-not-listed = Cette personne ne figure pas dans les classements de ce serveur : rien n’a été modifié.
remove-done = <b>{ $name }</b> ne figure plus dans les classements, les saisons passées, les concours ni le bulletin du matin de ce serveur. Ses propres parties et son grade sont intacts. Si cette personne rejoue ici, seules ses nouvelles victoires compteront.

command-server-season = Clore la saison des classements et en ouvrir une nouvelle, après confirmation
season-question = Clore la saison { $season } ?
season-warning = Sur ce serveur, ces classements repartent de zéro : { $boards }. Leurs podiums sont annoncés ici, et conservés dans `/leaderboard`. Les grades, les séries et les records ne changent pas. C’est irréversible.
season-yes = Ouvrir la saison { $season }
season-no = Pas encore
season-kept = La saison continue.
season-ended-already = La saison { $season } est déjà close.
season-begun = 🏁 La saison { $season } est ouverte
season-begun-text = Les classements sont vides : tout le monde est en tête, ex æquo.
season-board = <b>Saison { $season } : { $title }</b>
season-running = La saison { $season } a commencé le { $day }. Les classements non quotidiens ne comptent que ce qui a été gagné depuis.
seasons-choice = Saisons passées
seasons-title = 🏆 Saisons passées
seasons-none = Aucune saison n’a encore couronné qui que ce soit ici.
seasons-last-winners = Palmarès de la saison dernière

command-server-status = Voir l’activité de ce serveur et ses réglages
status-title = 📋 Ce serveur
status-play-name = Activité
status-period =
    { $days ->
        [one] Aujourd’hui
       *[other] Ces { $days } derniers jours
    } : { $players ->
        [one] { $players } personne
       *[other] { $players } personnes
    }, { $games ->
        [one] { $games } partie commencée
       *[other] { $games } parties commencées
    }
status-ever =
    { $players ->
        [one] En tout : { $players } personne
       *[other] En tout : { $players } personnes
    }
status-daily-name = L’affaire du jour
status-daily =
    Parties terminées aujourd’hui : { $played }. Victoires : { $won }. { $days ->
        [0] Le serveur n’a pas de série en cours.
        [one] Le serveur en est à { $days } jour de série.
       *[other] Le serveur en est à { $days } jours de série.
    }
status-post-name = Bulletin du matin
status-post-off = Désactivé. `/server daily` l’active.
status-post-refused = Désactivé, car Discord l’a refusé. { $reason } `/server daily` le réactive.
status-season-name = Saison
status-first-season = La première. `/server season` en ouvre une autre.
status-season = Saison { $season }, depuis le { $day }.
status-privacy-name = Parties personnelles
status-private = Privées par défaut.
status-public = Publiques. `/server private` change ce réglage.
status-footer = On change de jour à minuit UTC.

refusal-blocked-player = L’hébergeur de ce bot vous a interdit de jouer. `/my-data` et `/forget-me` fonctionnent toujours.
refusal-blocked-server = L’hébergeur de ce bot l’a bloqué sur ce serveur. Vos parties sont intactes, et vous pouvez les poursuivre en message privé.

command-my-data = Recevoir dans un fichier tout ce que le bot conserve à votre sujet
help-my-data = tout ce qui est conservé à votre sujet, dans un fichier
my-data-title = 🗂️ Votre dossier
my-data-text = Voici tout ce que le bot conserve sous votre identifiant Discord. `/forget-me` le supprime.
my-data-nothing = Le bot ne conserve rien sous votre identifiant Discord : le dossier est mince.
my-data-about = Chaque liste contient les lignes qui vous concernent dans l’une des tables du bot. Les instants sont en millisecondes et les dates en jours, comptés depuis 1970 en UTC. La valeur null remplace ce qui ne vous concerne pas et gâcherait une partie, comme ses dés ou le parcours d’un mystère.
