advice-title = Was du üben solltest
advice-title-at = Was du üben solltest · { $level }

advice-cost-pairs = Zahlenpaare kosten dich etwa { $seconds } s pro Spiel.
advice-cost-frontier = Züge mit mehreren Zahlen kosten dich etwa { $seconds } s pro Spiel.
advice-cost-count = Das Zählen der übrigen Minen kostet dich etwa { $seconds } s pro Spiel.
advice-cost-searching = Die Suche nach einem leichten Zug kostet dich etwa { $seconds } s pro Spiel.
advice-cost-waste = Verschenkte Klicks kosten dich etwa { $seconds } s pro Spiel.
advice-cost-chords = Chords würden dir etwa { $seconds } s pro Spiel sparen.
advice-losing = Du verlierst { $share } deiner Spiele durch ein Versehen oder unnötiges Raten.

advice-before = In deinen früheren Spielen waren es { $amount }.
advice-before-alike = In deinen früheren Spielen waren es { $amount }. Der Unterschied kann Zufall sein.
advice-seconds = { $seconds } s

advice-tip-searching = Wenn du stockst, such am ganzen Rand nach einer Zahl, die alle ihre Minen hat.
advice-tip-no_effect = Viele deiner Klicks ändern nichts, etwa ein zweiter Klick auf dasselbe Feld.
advice-tip-unused_flags = Setz eine Flagge nur, wenn du damit Felder um eine Zahl öffnen kannst. Gewinnen geht auch ohne Flaggen.
advice-tip-undone = Du setzt oft eine Markierung und entfernst sie wieder. Markiere ein Feld erst, wenn du sicher bist.
advice-tip-chords = Ein Chord ist ein Tipp auf eine Zahl, die alle ihre Flaggen hat. Er öffnet ihre übrigen Nachbarn auf einmal.
advice-tip-losing = Prüfe vor dem Öffnen, ob eine Zahl das Feld als sicher beweist.
advice-practise = Üben: { $theme }
advice-solve-mistakes = Meine Fehler lösen
advice-show-moment = Beispiel zeigen

advice-basis = Aus deinen letzten { $games } Spielen ohne Hilfe.
advice-basis-older = Aus { $games } deiner Spiele ohne Hilfe.
advice-newer = Neuere Spiele werden gerade ausgewertet.
advice-newer-offline = Neuere Spiele zählen, sobald der Server antwortet.
advice-none = Bisher kostet dich keine Technik und keine Gewohnheit eindeutig viel.
advice-too-few =
    { $more ->
        [one] Beende noch ein Spiel ohne Hilfe, dann siehst du, was du üben solltest.
       *[other] Beende noch { $more } Spiele ohne Hilfe, dann siehst du, was du üben solltest.
    }
advice-studying = Deine letzten Spiele werden ausgewertet, Siege wie Niederlagen …
advice-studying-offline = Einige deiner letzten Spiele sind noch nicht ausgewertet, und der Server antwortet nicht. Sobald er antwortet, geht es weiter.

advice-faster =
    Auf { $grade ->
        [easy] leichten
        [medium] mittleren
        [hard] schweren
       *[random] zufälligen
    } Brettern bist du { $gain } schneller geworden.
advice-faster-figures = Deine letzten { $wins } Siege dort haben im Schnitt { $now } 3BV/s, früher waren es { $before }.

advice-costs = Zeitverlust pro Spiel, nach Ursache
advice-cause-pairs = Zahlenpaare
advice-cause-frontier = Mehrere Zahlen
advice-cause-count = Minenzahl
advice-cause-searching = Suche nach leichten Zügen
advice-cause-waste = Verschenkte Klicks
advice-cause-chords = Verpasste Chords
advice-cause-losing = Unnötig verlorene Spiele
