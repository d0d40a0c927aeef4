history-empty = Hier kannst du jedes beendete Spiel noch einmal ansehen, dazu deine Bestzeiten und Fortschritte.
history-export = CSV-Export
history-trouble-blocked = Dieser Browser öffnet den Verlauf nicht. Frühere Spiele können hier fehlen, und nur die neuesten lassen sich ansehen.
history-trouble-unreadable = Manche Spiele sind nicht lesbar. Vielleicht hat eine neuere Version sie gespeichert: Lade die Seite neu.
history-under-way = Angefangene Spiele: { $count }
history-give-up = Aufgeben
history-give-up-title = Dieses Spiel aufgeben?
history-give-up-text = { $game } steht dann als aufgegeben in der Liste, und du kannst es nicht mehr zu Ende spielen.

history-size = Größe
history-boards = Bretter
history-all-boards = Alle Bretter
history-no-flags = Ohne Flaggen

history-form = Zeiten und Fortschritt
history-unlisted = Hier mitgezählt, aber nicht in der Liste der Spiele: { $count }.
history-average = Schnitt aus { $count }
history-chart-soon = Gewinne zweimal ohne Hilfe, dann erscheint hier ein Diagramm deiner Zeiten.
history-trend = Von { $first } auf { $last }
history-chart = Deine Siege, älteste zuerst
history-chart-win = Sieg { $number } von { $count }, { $when }: { $value }

history-games = Spiele
history-other-boards = Andere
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
history-speed = { $speed } 3BV/s
history-not-counted = Zählt nicht
history-time-not-counted = Zeit zählt nicht
history-standing-help = Mit Hilfe
history-standing-seen = Brett schon bekannt
history-standing-went-on = Nach einer Mine weiter
history-standing-stopped-clock = Bei stehender Uhr gezogen
history-standing-one-click = Mit dem ersten Zug gewonnen
history-standing-reason-not-kept = Hilfe, bekanntes Brett oder stehende Uhr
history-standing-someone-else = Eine Aufzeichnung

history-guesses =
    { $avoidable ->
        [0] Du hast nie geraten, solange ein Feld eindeutig war.
       *[other] In { $avoidable } von { $reveals } Zügen hast du geraten, obwohl ein Feld eindeutig war: { $rate } pro Spiel.
    }

history-cannot-replay = Spiel lässt sich nicht abspielen
history-no-game = Dieses Spiel ist in diesem Browser nicht gespeichert.
history-no-moves = Sein Ergebnis ist gespeichert, seine Züge nicht.
history-was-given-up = Dieses Spiel wurde vor dem Ende aufgegeben.
history-round-first = Dieses Spiel hat dasselbe Brett wie eine Tagesrunde, die du noch nicht beendet hast. Beende zuerst diese Runde.
