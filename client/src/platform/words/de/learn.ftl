learn-title = Lernen und üben
learn-newcomer = Neu bei Minesweeper?
learn-start = Zur ersten Lektion
learn-lessons = Lektionen
learn-rules = Regeln
learn-tips = Tipps
learn-done = Erledigt
learn-place = Lektion { $lesson } von { $all }
learn-all = Alle Lektionen
learn-next = Nächste Lektion
learn-drill = Dazu üben
learn-play-today = Tagesbrett spielen
learn-better-bet = Es gibt eine bessere Wahl.
learn-well-done = Gut gemacht!
learn-to-go =
    { $count ->
        [one] Eins fehlt noch.
       *[other] { $count } fehlen noch.
    }
learn-already-open = Dieses Feld ist schon offen. Wähle ein verdecktes.
learn-tap-a-number = Ein Chord geht von einer offenen Zahl aus, nicht von einem verdeckten Feld.
learn-unproven-flag = Ein Chord vertraut deinen Flaggen, und eine neben dieser Zahl ist nicht eindeutig eine Mine. Wähle sie, um sie zu entfernen.

tip-start-title = Wo anfangen?
tip-start-text = Auf dem Tagesbrett immer in der Mitte: Jeder andere erste Zug kann verlieren. In Klassik ist jeder erste Zug sicher, und nahe der Mitte bekommst du mehr Rand, an dem du weiterkommst.
tip-certain-title = Eindeutiges zuerst
tip-certain-text = Öffne alles, was du beweisen kannst, bevor du ans Raten denkst. Jede neue Zahl kann die Stelle klären, an der du festhängst.
tip-stuck-title = Du hängst fest? Geh weiter
tip-stuck-text = Starr nicht auf eine Stelle. Geh den Rand der offenen Fläche ab: Das nächste eindeutige Feld liegt oft weit weg, und die schwere Stelle löst sich von der anderen Seite.
tip-diagonals-title = Denk an die Diagonalen
tip-diagonals-text = Eine Zahl sieht acht Felder, auch die vier an den Ecken. Eine vergessene Diagonale ist der häufigste Patzer, also prüf sie vor dem Öffnen.
tip-phone-title = Am Handy
tip-phone-text = Zoome, bis ein Feld so breit ist wie deine Fingerkuppe. Landet der Finger auf dem falschen Feld, zieh ihn vor dem Loslassen weg, dann passiert nichts. Für viele Flaggen am Stück nimm den Modus „Flagge“.
tip-no-guess-title = Was „Ohne Raten“ heißt
tip-no-guess-text = Vom Start an gibt es immer mindestens ein Feld, das beweisbar sicher ist. Vielleicht brauchst du dafür mehrere Zahlen zugleich oder die Zahl der übrigen Minen, aber es ist da.
tip-bbbv-title = Was 3BV heißt
tip-bbbv-text = So viele Klicks braucht ein Brett ohne Chords mindestens: einen für jede leere Fläche und einen für jede Zahl, die keine leere Fläche aufdeckt. Die Effizienz ist 3BV geteilt durch deine Klicks.
tip-history-title = Ein wenig Geschichte
tip-history-text = Spiele mit versteckten Minen gab es schon auf den Heimcomputern der frühen 1980er. Minesweeper von Robert Donner und Curt Johnson erschien 1990 und erreichte zwei Jahre später mit Windows 3.1 Millionen. Im Jahr 2000 bewies Richard Kaye: Zu prüfen, ob eine Stellung möglich ist, ist NP-vollständig.

lesson-one-number-title = Eine Zahl
lesson-one-number-idea = Grenzt eine Zahl an genau so viele verdeckte Felder, wie sie zeigt, liegt auf jedem eine Mine. Sind ihre Minen gefunden, sind ihre anderen Nachbarn sicher. Sieh dir zuerst die 1 an der Ecke an.
lesson-one-number-task = Wähle die zwei sicheren Felder.
lesson-one-number-why = Die 1 an der Ecke grenzt an nur ein verdecktes Feld, also liegt dort eine Mine. Sie erfüllt die Einsen zu beiden Seiten, deren andere Nachbarn damit sicher sind.
lesson-one-number-nudge = An dieses Feld grenzt keine Zahl, also beweist nichts, dass es sicher ist.

lesson-two-numbers-title = Zwei Zahlen im Vergleich
lesson-two-numbers-idea = Benachbarte Zahlen teilen sich Felder. Die kleinere begrenzt, wie viele Minen dort liegen, und die größere muss den Rest woanders finden.
lesson-two-numbers-task = Wähle die drei sicheren Felder.
lesson-two-numbers-why = Auf den gemeinsamen Feldern liegt höchstens eine Mine, also braucht die 4 alle drei eigenen Felder und dazu eine gemeinsame Mine. Diese erfüllt die 1.
lesson-two-numbers-nudge = Eines der vier gemeinsamen Felder ist eine Mine, und die äußeren Spalten sieht keine Zahl. Schau, woran nur die 1 grenzt.

lesson-1-2-1-title = 1-2-1
lesson-1-2-1-idea = An einer geraden Kante hat 1-2-1 nur eine Lösung. Jede 1 erlaubt eine Mine auf den zwei Feldern, die sie mit der 2 teilt.
lesson-1-2-1-task = Wähle die drei sicheren Felder.
lesson-1-2-1-why = Die Minen liegen vor den Einsen, das Feld vor der 2 ist sicher. Jede Mine erfüllt ihre 1, das macht die äußeren Felder frei.
lesson-1-2-1-nudge = An die letzte Reihe grenzt keine Zahl, also beweist nichts, dass sie sicher ist.

lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-idea = Das ist zweimal 1-2, nach innen gewandt. Bei 1-2 ist das Feld gleich nach der 2 eine Mine und das gleich nach der 1 sicher.
lesson-1-2-2-1-task = Wähle die vier sicheren Felder.
lesson-1-2-2-1-why = Die Minen liegen vor den beiden Zweien. Sie erfüllen die Einsen des Musters, deren andere Nachbarn damit sicher sind.
lesson-1-2-2-1-nudge = An die letzte Reihe grenzt keine Zahl, also beweist nichts, dass sie sicher ist.

lesson-walls-title = Wände und Ecken
lesson-walls-idea = Eine Zahl an der Wand sieht weniger Felder, eine in der Ecke noch weniger, also verraten sie mehr. Zwei Einsen von der Wand aus machen immer ein Feld frei.
lesson-walls-task = Wähle das eine sichere Feld.
lesson-walls-why = Die 1 an der Wand hat ihre Mine auf den ersten zwei Feldern. Die nächste 1 sieht beide, also ist ihr drittes Feld sicher.
lesson-walls-nudge = Die 1 an der Wand hat eine Mine auf einem ihrer zwei Felder: Welches Feld sieht nur die nächste 1?

lesson-mine-count-title = Die Minenzahl
lesson-mine-count-idea = Gegen Ende ist auch der Zähler ein Hinweis. Brauchen die Zahlen alle übrigen Minen, sind die Felder sicher, an die sie nicht grenzen.
lesson-mine-count-task = Zwei Minen sind übrig. Wähle die zwei sicheren Felder.
lesson-mine-count-why = Die Einsen links brauchen eine Mine und die rechts die andere. Für die Mitte bleibt keine.
lesson-mine-count-nudge = Eines der zwei Felder neben diesen Einsen ist eine Mine. Zähl, wie viele Minen die Zahlen verbrauchen.

lesson-guessing-title = Wenn du raten musst
lesson-guessing-idea = Ist „Ohne Raten“ aus, ist manchmal nichts eindeutig. Vergleiche die Minen jeder Zahl mit ihren verdeckten Feldern, dann die restlichen Minen mit den restlichen Feldern.
lesson-guessing-task = Sechs Minen sind versteckt. Wähle ein Feld mit dem kleinsten Risiko.
lesson-guessing-why = Die 4 und die 1 brauchen fünf Minen. Für die sieben Felder, an die keine der beiden grenzt, bleibt nur eine: je 14 %.
lesson-guessing-nudge = Neben der 4 ist das Risiko 4 von 8, neben der 1 ist es 1 von 3. Was bleibt für die anderen Felder?

lesson-wrong-flag-title = Die Flagge, die den Sieg aufhält
lesson-wrong-flag-idea = Nichts ist mehr zu öffnen, doch die Runde läuft weiter, und der Zähler steht unter null. Eine Flagge steht auf einem sicheren Feld.
lesson-wrong-flag-task = Wähle die falsche Flagge.
lesson-wrong-flag-why = Ein leeres Feld grenzt an keine Mine, eine Flagge daneben ist also immer falsch. Entferne sie, öffne das Feld, und die Runde ist gewonnen.
lesson-wrong-flag-nudge = Eine 1 daneben hat keinen anderen Platz für ihre Mine. Such eine Flagge, die an ein leeres Feld grenzt.

lesson-chording-title = Chording
lesson-chording-idea = Wähle in Klassik eine Zahl, um die genau so viele Flaggen stehen, wie sie zeigt: Alle ihre anderen Nachbarn öffnen sich auf einmal. Das vertraut deinen Flaggen, eine falsche löst eine Mine aus.
lesson-chording-task = Wähle eine Zahl, die etwas öffnet.
lesson-chording-why = Diese Zahl hat alle ihre Flaggen, also öffnen sich ihre anderen verdeckten Nachbarn. Auf einem großen Brett öffnet ein Chord oft mehrere Felder.
lesson-chording-nudge = Da würde nichts passieren. Ein Chord braucht so viele Flaggen, wie die Zahl zeigt, und noch ein verdecktes Feld zum Öffnen.
