to-history = Historique et progrès
history-empty = Vous pourrez revoir ici chaque partie terminée, avec vos meilleurs temps et vos progrès.
history-export = Export CSV
history-trouble-blocked = Ce navigateur refuse d’ouvrir l’historique : seules vos dernières parties sont gardées.
history-trouble-unreadable = Certaines parties sont illisibles. Elles viennent peut-être d’une version plus récente : rechargez la page.

history-every-level = Tous
history-links = Entraînement
history-guessing = Hasard
history-guessing-off = Jamais
history-guessing-on = Possible

history-all-time = Depuis le début
history-won-of =
    { $won ->
        [one] { $won } victoire sur { $played }
       *[other] { $won } victoires sur { $played }
    }
history-form = Temps et progrès
history-average = Moy. sur { $count }
history-ever = De toutes vos parties à ce niveau, vous en avez gagné { $won } sur { $played }.
history-ever-best = De toutes vos parties à ce niveau, vous en avez gagné { $won } sur { $played }. Votre record est de { $time }.
history-chart-soon = Gagnez deux fois sans aide, et la courbe de vos temps commencera ici.
history-trend = De { $first } à { $last }
history-chart = Vos victoires, depuis la plus ancienne
history-chart-win = Victoire { $number } sur { $count }, { $when } : { $time }, { $speed } 3BV/s

history-games = Parties
history-list-all = Toutes
history-list-won = Gagnées
history-list-lost = Perdues
history-list-best = Top 10
history-none = Aucune partie ne correspond.
history-showing = De { $from } à { $to } sur { $count }.
history-page = Page, sur { $pages }
history-newer = Parties plus récentes
history-older = Parties plus anciennes
history-daily-of = Grille du { $date }
history-with-guessing = Aléatoire
history-won = Gagnée
history-lost = Perdue
history-abandoned = Abandonnée
history-unranked = Non classée
history-speed = { $speed } 3BV/s

history-techniques = Votre raisonnement
history-review-first = Ouvrez le bilan d’une partie jouée sans aide, et vous verrez ici le temps que vous prend chaque technique.
history-studied =
    { $games ->
        [one] Temps par coup, d’après { $games } bilan. Choisissez une technique pour vous y exercer.
       *[other] Temps par coup, d’après vos { $games } derniers bilans. Choisissez une technique pour vous y exercer.
    }
history-other-pairs = Autres paires
history-seconds = { $seconds } s
history-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
history-guesses =
    { $avoidable ->
        [0] Vous n’avez jamais parié alors qu’une case était sûre.
        [one] Vous avez parié alors qu’une case était sûre pour { $avoidable } coup sur { $reveals }, soit { $rate } par partie.
       *[other] Vous avez parié alors qu’une case était sûre pour { $avoidable } coups sur { $reveals }, soit { $rate } par partie.
    }

history-cannot-replay = Impossible de revoir cette partie
history-no-game = Elle n’est pas dans l’historique de ce navigateur.
history-no-moves = Son résultat est conservé, mais pas ses coups.
