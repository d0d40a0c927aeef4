drill-today = Fünf für heute
drill-mixed = Gemischt
drill-mistakes = Meine Fehler
drill-single = Eine Zahl
drill-1-1 = 1-1
drill-1-2 = 1-2
drill-1-2-1 = 1-2-1
drill-1-2-2-1 = 1-2-2-1
drill-disguised = Getarnt
drill-frontier = Mehrere Zahlen
drill-count = Minenzahl

spot-single = Such eine Zahl, die schon alle ihre Flaggen hat. Ihre anderen verdeckten Nachbarn sind sicher.
spot-1-1 = Such zwei Einsen nebeneinander, oft an einer Wand. Muss die Mine der ersten auch an die zweite grenzen, sind die anderen Felder der zweiten sicher.
spot-1-2 = Such eine 1 neben einer 2 an einer geraden Kante. Das verdeckte Feld gleich nach der 2 ist eine Mine, das gleich nach der 1 ist sicher.
spot-1-2-1 = Such 1-2-1 an einer geraden Kante. Die Minen liegen vor den Einsen, das Feld vor der 2 ist sicher.
spot-1-2-2-1 = Such 1-2-2-1 an einer geraden Kante. Die Minen liegen vor den Zweien, die Felder vor den Einsen sind sicher.
spot-disguised = Zähl nur die Minen, die jeder Zahl noch fehlen: Eine 3 mit zwei Flaggen ist eigentlich eine 1. Such dann nach 1-1 oder 1-2.
spot-frontier = Hier brauchst du drei oder vier Zahlen. Nimm an, ein Feld sei eine Mine, und verfolge, was daraus folgt. Geht eine Zahl nicht auf, ist das Feld sicher.
spot-count = Die Zahlen allein reichen nicht. Schau, wie viele Minen sie brauchen, und vergleiche das mit dem Zähler.

pattern-1-2-1 = Bei 1-2-1 liegen die Minen vor den beiden Einsen. Jedes andere verdeckte Feld an diesen Zahlen ist sicher.
pattern-1-2-2-1 = Bei 1-2-2-1 liegen die Minen vor den beiden Zweien. Jedes andere verdeckte Feld an diesen Zahlen ist sicher.

train-today-about = Von leicht bis schwer, für alle gleich
train-today-done = Geschafft. Morgen kommen fünf neue.
train-mixed-about = Vor allem deine Schwächen
train-mistakes-due = { $count } zu lösen
train-mistakes-none = Heute keine
train-themes = Themen
train-untried = Noch neu
train-in-games = { $seconds } s pro Zug in deinen Spielen
train-solved = { $count } gelöst
train-form = { $percent } % · { $seconds } s
train-form-spoken =
    Zuletzt { $percent } % auf Anhieb richtig, in etwa { $seconds ->
        [one] { $seconds } Sekunde.
       *[other] { $seconds } Sekunden.
    }
train-all = Alle Übungen

puzzle-place = Rätsel { $place } von { $all }
puzzle-task = Wähle ein sicheres Feld.
puzzle-flags = Jede Flagge steht auf einer Mine.
mistake-loss = Hier hast du verloren, obwohl ein Feld eindeutig sicher war. Das Brett ist gedreht oder gespiegelt.
mistake-guess = Hier hast du geraten, obwohl ein Feld eindeutig sicher war. Das Brett ist gedreht oder gespiegelt.
mistake-pause = Hier hast du lange überlegt. Das Brett ist gedreht oder gespiegelt.
puzzle-hint = Tipp
puzzle-look-here = Achte auf die markierten Zahlen.
puzzle-reveal = Lösung
puzzle-revealed = Dieses Feld ist sicher.
puzzle-next = Weiter
puzzle-loading = Rätsel wird gesucht …
puzzle-offline = Neue Rätsel brauchen Internet. Neuer Versuch …
answer-right = Richtig!
puzzle-theme = Thema: { $theme }.
answer-flag = Diese Flagge stimmt.
answer-mine = Das ist eine Mine.
answer-uncertain = Das könnte eine Mine sein.
answer-wrong = Dieses nicht.
answer-offline = Die Zahlen beweisen nicht, dass dieses Feld sicher ist. Die ganze Begründung braucht Internet.
answer-offline-safe = Dieses Feld ist eindeutig sicher. Der Beweis braucht Internet.
answer-offline-flag = Eine Zahl daneben hat keine anderen verdeckten Felder für ihre Minen.

round-score = { $solved } von { $all } auf Anhieb
round-perfect = Eine perfekte Runde!
round-share-about = „Teilen“ sendet dein Ergebnis und einen Link zu denselben Rätseln.
round-lesson = Lektion lesen
round-more = Noch fünf
round-more-mistakes = Weitere lösen
round-keep-going = Weiter üben
round-link-damaged = Dieser Link zu Rätseln ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.
round-first-try = Auf Anhieb
five-solved = Rätsel { $place }: auf Anhieb richtig
five-missed = Rätsel { $place }: verfehlt
five-days =
    { $days ->
        [one] { $date }: Tag { $days } deiner Serie.
       *[other] { $date }: { $days } Tage in Folge.
    }
five-tomorrow = Morgen gibt es fünf neue.
five-of-another-day = Fünf eines anderen Tages
mistakes-empty = Keine Fehler zu lösen
mistakes-how = Niederlagen, unnötiges Raten und lange Pausen aus deinen Spielen landen hier als Rätsel. Jedes kommt wieder, bis du es auf einen Blick löst.
mistakes-next = Das nächste kommt am { $date } wieder.
