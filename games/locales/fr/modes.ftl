### Model-written.

refusal-no-case = Vous n’avez aucune affaire en cours. `/start` en ouvre une.
refusal-no-such-case = Aucune affaire ne porte ce nom ici. La liste est dans `/start`, sous <b>Affaires écrites</b>.
refusal-case-gone = Cette affaire a été modifiée ou retirée. Les autres sont dans `/start`, sous <b>Affaires écrites</b>.

daily-footer = Affaire du jour, { $day } · { $title }
daily-rules-name = L’affaire du jour
daily-rules = Tout le monde a la même affaire aujourd’hui, et c’est votre seul essai. Passé minuit UTC, vous pourrez encore la terminer.
daily-week = Celle-ci est de niveau { $difficulty } : la semaine commence en douceur le lundi et culmine le samedi.
daily-next = Prochaine affaire du jour
daily-midnight = { $day }, 0 h UTC
daily-open-now = <b>Celle d’aujourd’hui vous attend</b> : tapez `/daily`. Elle ferme { $midnight }.
daily-todays = L’affaire du jour
daily-replace-warning =
    C’est l’affaire du { $day }. { $days ->
        [0] Si vous la remplacez, elle disparaît pour de bon et ne rapporte rien.
        [one] Si vous la remplacez, elle ne rapporte rien et votre série ({ $days } jour) prend fin.
       *[other] Si vous la remplacez, elle ne rapporte rien et votre série de { $days } jours prend fin.
    } Terminez-la d’abord : vous pourrez encore jouer celle d’aujourd’hui.
daily-share = Partager
daily-just-shared = Vous venez de partager ce résultat. Vous pourrez recommencer dans une minute.
daily-card-title = 🕵️ Affaire du jour, { $day }
daily-card-footer = Ferez-vous mieux ? /daily
daily-streak =
    { $days ->
        [one] 🔥 Série : { $days } jour
       *[other] 🔥 { $days } jours d’affilée
    }
