history-empty = Vous pourrez revoir ici chaque partie terminée, avec vos meilleurs temps et vos progrès.
history-export = Export CSV
history-trouble-blocked = Ce navigateur n’ouvre pas l’historique. Des parties anciennes peuvent manquer ici, et seules les plus récentes peuvent être revues.
history-trouble-unreadable = Certaines parties sont illisibles. Elles viennent peut-être d’une version plus récente : rechargez la page.
history-under-way = Parties à finir : { $count }
history-give-up = Abandonner
history-give-up-title = Abandonner cette partie ?
history-give-up-text = { $game } sera notée comme abandonnée, et vous ne pourrez plus la finir.

history-size = Taille
history-boards = Grilles
history-all-boards = Toutes les grilles
history-no-flags = Sans drapeaux

history-form = Temps et progrès
history-unlisted = Comptées ici, mais absentes de la liste des parties : { $count }.
history-average = Moy. sur { $count }
history-chart-soon = Gagnez deux fois sans aide, et la courbe de vos temps commencera ici.
history-trend = De { $first } à { $last }
history-chart = Vos victoires, depuis la plus ancienne
history-chart-win = Victoire { $number } sur { $count }, { $when } : { $value }

history-games = Parties
history-other-boards = Autres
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
history-speed = { $speed } 3BV/s
history-not-counted = Non comptée
history-time-not-counted = Temps non compté
history-standing-help = Avec aide
history-standing-seen = Grille déjà vue
history-standing-went-on = Reprise après une mine
history-standing-stopped-clock = Joué chrono arrêté
history-standing-one-click = Gagnée au premier coup
history-standing-reason-not-kept = Aide, grille déjà vue ou chrono arrêté
history-standing-someone-else = Un enregistrement

history-guesses =
    { $avoidable ->
        [0] Vous n’avez jamais parié alors qu’une case était sûre.
        [one] Vous avez parié alors qu’une case était sûre pour { $avoidable } coup sur { $reveals }, soit { $rate } par partie.
       *[other] Vous avez parié alors qu’une case était sûre pour { $avoidable } coups sur { $reveals }, soit { $rate } par partie.
    }

history-cannot-replay = Impossible de revoir cette partie
history-no-game = Cette partie n’est pas enregistrée dans ce navigateur.
history-no-moves = Son résultat est conservé, mais pas ses coups.
history-was-given-up = Cette partie a été abandonnée avant la fin.
history-round-first = Cette partie utilise la même grille qu’une partie du jour que vous n’avez pas finie. Finissez d’abord cette partie du jour.
