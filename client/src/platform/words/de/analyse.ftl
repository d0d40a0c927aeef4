analyse-blank = Wähle eine Zahl und tippe oder wische dann über ihre Felder.
analyse-bad-link = Dieser Link ist unvollständig oder beschädigt. Bau die Stellung hier auf oder füge sie ein.
analyse-open = Screenshot oder Datei öffnen
analyse-example = Beispiel ansehen
analyse-offline = Die Analyse erscheint, sobald du wieder online bist.
analyse-safe-move = Es gibt einen sicheren Zug: Zeile { $row }, Spalte { $column }.
analyse-maybe-more = Die Stellung ist zu verwickelt, um jedes eindeutige Feld zu finden.
analyse-safe =
    { $count ->
        [one] { $count } Feld ist eindeutig sicher.
       *[other] { $count } Felder sind eindeutig sicher.
    }
analyse-mines =
    { $count ->
        [one] { $count } Feld ist eindeutig eine Mine.
       *[other] { $count } Felder sind eindeutig Minen.
    }
analyse-wrong-flags =
    { $count ->
        [one] { $count } Flagge ist falsch.
       *[other] { $count } Flaggen sind falsch.
    }
analyse-figures = Die Werte zeigen das Minenrisiko.
analyse-your-move = Der Ring zeigt den gespielten Zug.
analyse-win-chance = Wer es öffnet, gewinnt bei bestem Spiel in { $percent } % der Fälle.
analyse-whole-answer = Zurück zur Antwort
analyse-give-total = Minenzahl eingeben
about-no-odds = Die Zahlen allein entscheiden dieses Feld nicht. Die blassen Minen zeigen, wie hier eine Mine liegen könnte.
analyse-number =
    { $mines ->
        [0] Um dieses Feld liegt keine Mine.
        [one] Genau eines der verdeckten Felder um diese Zahl ist eine Mine.
       *[other] Genau { $mines } der verdeckten Felder um diese Zahl sind Minen.
    }
analyse-number-at-cut = Die Felder hinter der Risskante zählen mit.

analyse-number-at = die { $number } in Zeile { $row }, Spalte { $column }
analyse-clash =
    { $count ->
        [1] Unmöglich: Um { $numbers } liegen zu wenige verdeckte Felder.
       *[other] Unmöglich: Keine Verteilung der Minen erfüllt zugleich { $numbers }.
    }
analyse-clash-many =
    { $count ->
        [one] Unmöglich: Keine Verteilung der Minen erfüllt die rot markierte Zahl.
       *[other] Unmöglich: Keine Verteilung der Minen erfüllt alle { $count } rot markierten Zahlen zugleich.
    }
analyse-maybe-cut = Geht das Brett weiter, tippe auf diesen Rand.
analyse-wrong-total =
    { $count ->
        [one] Unmöglich: Die Zahlen passen zueinander, aber nicht zu insgesamt einer Mine.
       *[other] Unmöglich: Die Zahlen passen zueinander, aber nicht zu insgesamt { $count } Minen.
    }
analyse-change-mines = Minenzahl ändern

palette-closed = Verdecktes Feld
palette-flag = Flagge
edge-goes-on =
    { $side ->
        [left] Das Brett geht links weiter
        [top] Das Brett geht oben weiter
        [right] Das Brett geht rechts weiter
       *[bottom] Das Brett geht unten weiter
    }
analyse-undo = Rückgängig
go-back = Zurück
analyse-size = Größe und Minen
analyse-size-help = Zähl alle Minen des Bretts, mit oder ohne Flagge. Lass die Angabe leer, wenn du die Zahl nicht kennst.
analyse-size-cut = Eine Risskante heißt, dass dies nur ein Teil des Bretts ist; die Minenzahl hilft dann nicht. Tippe auf die Kante, wenn das Brett dort endet.
analyse-apply = Übernehmen
analyse-copy-text = Als Text kopieren
analyse-text-copied = Stellung kopiert
analyse-copy-link = Link kopieren
analyse-link-copied = Link zu dieser Stellung kopiert
analyse-close-all = Alle Felder verdecken
analyse-open-all = Alle Felder öffnen
