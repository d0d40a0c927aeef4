analyse-blank = Bau eine Stellung auf: Wähle unten eine Zahl und dann ihre Felder.
analyse-bad-link = Dieser Link ist unvollständig oder beschädigt. Bau die Stellung hier auf oder füge sie ein.
analyse-example = Beispiel ansehen
analyse-offline = Die Analyse erscheint, sobald du wieder online bist.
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
analyse-cleared = Alle sicheren Felder sind offen.
analyse-ask-why = Die Werte zeigen das Minenrisiko. „Grund“ erklärt jedes Feld, das du antippst.
analyse-your-move = Der Ring zeigt den gespielten Zug.
analyse-win-chance = Wer es öffnet, gewinnt bei bestem Spiel in { $percent } % der Fälle.
analyse-all-odds = Zurück zum Risiko
analyse-number =
    { $mines ->
        [0] Um dieses Feld liegt keine Mine.
        [one] Genau eines der verdeckten Felder um diese Zahl ist eine Mine.
       *[other] Genau { $mines } der verdeckten Felder um diese Zahl sind Minen.
    }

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
analyse-wrong-total =
    { $count ->
        [one] Unmöglich: Die Zahlen passen zueinander, aber nicht zu insgesamt einer Mine.
       *[other] Unmöglich: Die Zahlen passen zueinander, aber nicht zu insgesamt { $count } Minen.
    }
analyse-change-mines = Minenzahl ändern

palette-closed = Verdecktes Feld
palette-flag = Flagge
analyse-undo = Rückgängig
go-back = Zurück
analyse-size = Größe und Minen
analyse-size-help = Zähl alle Minen des Bretts, mit oder ohne Flagge. Felder, die noch passen, bleiben erhalten.
analyse-apply = Übernehmen
analyse-copy-text = Als Text kopieren
analyse-text-copied = Stellung kopiert
analyse-copy-link = Link kopieren
analyse-link-copied = Link zu dieser Stellung kopiert
analyse-close-all = Alle Felder verdecken
analyse-open-all = Alle Felder öffnen
