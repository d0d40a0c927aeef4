to-history = Verlauf und Fortschritt
history-empty = Hier kannst du jedes beendete Spiel noch einmal ansehen, dazu deine Bestzeiten und Fortschritte.
history-export = CSV-Export
history-trouble-blocked = Dieser Browser öffnet den Verlauf nicht, daher bleiben nur deine letzten paar Spiele erhalten.
history-trouble-unreadable = Manche Spiele sind nicht lesbar. Vielleicht hat eine neuere Version sie gespeichert: Lade die Seite neu.

history-every-level = Alle
history-links = Übung
history-guessing = Raten
history-guessing-off = Nie
history-guessing-on = Möglich

history-all-time = Insgesamt
history-won-of = { $won } von { $played } gewonnen
history-form = Zeiten und Fortschritt
history-average = Schnitt aus { $count }
history-ever = Auf dieser Stufe hast du insgesamt { $won } von { $played } gewonnen.
history-ever-best = Auf dieser Stufe hast du insgesamt { $won } von { $played } gewonnen. Deine Bestzeit ist { $time }.
history-chart-soon = Gewinne zweimal ohne Hilfe, dann erscheint hier ein Diagramm deiner Zeiten.
history-trend = Von { $first } auf { $last }
history-chart = Deine Siege, älteste zuerst
history-chart-win = Sieg { $number } von { $count }, { $when }: { $time }, { $speed } 3BV/s

history-games = Spiele
history-list-all = Alle
history-list-won = Siege
history-list-lost = Verloren
history-list-best = Top 10
history-none = Kein Spiel passt dazu.
history-showing = { $from } bis { $to } von { $count }.
history-page = Seite, von { $pages }
history-newer = Neuere Spiele
history-older = Ältere Spiele
history-daily-of = Täglich, { $date }
history-with-guessing = Zufällig
history-won = Gewonnen
history-lost = Verloren
history-abandoned = Aufgegeben
history-unranked = Ohne Wertung
history-speed = { $speed } 3BV/s

history-techniques = Wie du denkst
history-review-first = Öffne den Rückblick auf ein Spiel ohne Hilfe, dann siehst du hier, wie lange du für jede Technik brauchst.
history-studied =
    { $games ->
        [one] Zeit pro Zug, aus einem Spiel mit Rückblick. Wähle eine Technik, um sie zu üben.
       *[other] Zeit pro Zug, aus deinen letzten { $games } Spielen mit Rückblick. Wähle eine Technik, um sie zu üben.
    }
history-other-pairs = Andere Paare
history-seconds = { $seconds } s
history-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
history-guesses =
    { $avoidable ->
        [0] Du hast nie geraten, solange ein Feld eindeutig war.
       *[other] In { $avoidable } von { $reveals } Zügen hast du geraten, obwohl ein Feld eindeutig war: { $rate } pro Spiel.
    }

history-cannot-replay = Spiel lässt sich nicht abspielen
history-no-game = Es steht nicht im Verlauf dieses Browsers.
history-no-moves = Sein Ergebnis ist gespeichert, seine Züge nicht.
