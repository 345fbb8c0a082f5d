### Model-written.

draft-name = { $name } (brouillon)
upload-unknown = Ce serveur n’a aucune affaire de ce nom. `/case list` affiche celles qu’il a.
upload-changed = Cette affaire a été modifiée ou retirée entre-temps. `/case list` affiche celles de ce serveur.

starter-title = 📝 Écrire une affaire
starter-steps =
    Le fichier joint est une petite affaire complète, dont chaque partie est commentée.

    1. Ouvrez-le dans n’importe quel éditeur de texte, et mettez-y vos propres mots.
    2. Enregistrez-le sous le nom que doit porter votre affaire.
    3. Envoyez-le avec `/case add`. Le bot signale tout ce qui cloche, et prouve qu’on peut gagner.

    Ajoutez-le avec `draft:True` pour l’essayer avant tout le monde.
get-title = 📄 { $name }
get-as-written = Voici le fichier tel qu’il a été ajouté. Modifiez-le, puis renvoyez-le avec `/case add`.
get-tidied = Voici l’affaire, remise en forme par le bot et sans ses commentaires. Modifiez-la, puis renvoyez-la avec `/case add`.

upload-no-file = Joignez le fichier de l’affaire.
upload-bad-name = Une affaire prend le nom de son fichier, qui doit donc compter de 1 à { $most } lettres ou chiffres.
upload-name-taken = Le bot a déjà une affaire nommée { $name }. Renommez le fichier.
upload-too-large = Le fichier d’une affaire ne peut pas dépasser { $mebibytes } Mio.
upload-foreign-host = Ce fichier n’est pas hébergé par Discord : il n’a donc pas été téléchargé.
upload-not-fetched = Impossible de télécharger le fichier depuis Discord. Veuillez le joindre de nouveau.
upload-over-quota = L’affaire est valide, mais un serveur est limité à { $cases } affaires et { $mebibytes } Mio, anciennes versions des parties en cours comprises, et à { $in_all } Mio avec celles des parties terminées. `/case list` les affiche, et `/case remove` fait de la place.
upload-rejected-title = ❌ L’affaire « { $name } » n’a pas été ajoutée
upload-rejected = Corrigez ce qui est signalé ici, puis renvoyez-la.
upload-report-attached = Le rapport complet est en pièce jointe.
upload-added-title = ✅ L’affaire « { $name } » a été ajoutée
upload-replaced-title = ✅ L’affaire « { $name } » a été remplacée
upload-playable = Tout le serveur peut y jouer avec `/start case:{ $name }`.
upload-drafted-title = ✅ L’affaire « { $name } » est enregistrée comme brouillon
upload-draft-playable = Seuls les admins peuvent la lancer, avec `/start case:{ $name }`. Pour la publier, renvoyez-la sans `draft`.
upload-draft-kept = Son brouillon est différent : il est donc conservé aussi. `/case remove case:{ $name }` le supprime.
upload-games-updated =
    { $games ->
        [one] Seuls ses textes ont changé : la partie en cours en profite aussi.
       *[other] Seuls ses textes ont changé : les { $games } parties en cours en profitent aussi.
    }
upload-games-keep-version =
    { $games ->
        [one] Une partie en cours garde sa version de départ, dont les règles sont différentes.
       *[other] { $games } parties en cours gardent leur version de départ, dont les règles sont différentes.
    }
upload-encoding = Le fichier n’est pas en UTF-8 : il a été lu en { $encoding }. Si « { $word } » s’affiche mal, enregistrez-le en UTF-8 et renvoyez-le.
upload-par = Par
upload-par-undecided = indéterminé
upload-locations = Lieux
upload-leads = Personnes et indices

solution-button = Voir la solution
solution-title = 🔑 Comment résoudre « { $name } »
solution-shortest =
    { $moves ->
        [one] La plus courte victoire à la loyale prend { $moves } coup.
       *[other] La plus courte victoire à la loyale prend { $moves } coups.
    }
solution-not-proven =
    { $moves ->
        [one] Cette victoire à la loyale prend { $moves } coup. Il y a peut-être plus court.
       *[other] Cette victoire à la loyale prend { $moves } coups. Il y a peut-être plus court.
    }
solution-undecided = Cette affaire est trop embrouillée pour que le solveur trouve comment la gagner.
solution-step = { $number }. `{ $command }`

purge-question = Supprimer « { $name } » et ses parties ?
purge-warning =
    { $games ->
        [0] Toutes ses versions seront supprimées. Personne n’a de partie sur cette affaire.
        [one] Toutes ses versions seront supprimées, ainsi que { $games } partie (en cours : { $unfinished }).
       *[other] Toutes ses versions seront supprimées, ainsi que { $games } parties (en cours : { $unfinished }).
    } Ses concours et leurs résultats disparaîtront aussi. C’est irréversible.
purge-yes = La supprimer
purge-no = La garder
purge-cancelled = Rien n’a été supprimé.
upload-removed-title = 🗑️ L’affaire « { $name } » a été retirée
upload-removed = Ses meilleurs résultats sont effacés. Les parties en cours peuvent encore être terminées, et elle compte dans le quota d’ici là. La retirer avec `purge` supprime aussi ces parties.
upload-draft-removed = S’il existe une version publiée, elle reste telle quelle.
upload-purged =
    { $games ->
        [0] Toutes les versions sont supprimées. Il n’y avait aucune partie.
        [one] Toutes les versions sont supprimées, ainsi que { $games } partie.
       *[other] Toutes les versions sont supprimées, ainsi que { $games } parties.
    }

uploads-title = 📁 Les affaires de ce serveur
uploads-none = Aucune pour l’instant. Toute personne ayant la permission « Gérer le serveur » peut en écrire une avec `/case new` et `/case add`.
uploads-titled = <b>{ $name }</b> : { $title }
uploads-old-version = { $case }<i> (ancienne version, encore utilisée par une partie)</i>
uploads-finished-version = { $case }<i> (ancienne version, liée seulement à des parties terminées, hors quota)</i>
uploads-draft = { $case }<i> (brouillon)</i>
uploads-count-name = Affaires
uploads-count = { $count } sur { $most }
uploads-size-name = Taille
uploads-size = { $kibibytes } Kio sur { $mebibytes } Mio
