speed = Tempo
cost-pauses =
    { $count ->
        [1] Eine Pause kostete am meisten: Ein Zug dauerte { $seconds } s.
       *[other] Pausen kosteten am meisten: { $count } langsame Züge, zusammen { $seconds } s.
    }
cost-no_effect = Klicks ohne Wirkung kosteten am meisten: { $count } von { $clicks } Klicks.
cost-unused_flags = Flaggen ohne Chord kosteten am meisten: { $count } von { $clicks } Klicks.
cost-undone = Widerrufene Markierungen kosteten am meisten: { $count } von { $clicks } Klicks.
cost-needless = Unnötig geöffnete Felder kosteten am meisten: { $count } von { $clicks } Klicks.
cost-chords = Verpasste Chords kosteten am meisten: { $count } von { $clicks } Klicks.
cost-nothing = Keine Pause und kein verschenkter Klick fällt auf.
slowest-moves = Langsamste Züge
slow-move = { $seconds } s
pace-chart = Gelöstes 3BV über die Zeit. Wähle einen Punkt, um den Zug zu sehen.
pace-this = Dieses Spiel { $time }
pace-best = Deine Bestzeit { $time }
pace-next-best = Zweitbeste Zeit { $time }
par = Par
clicks-made =
    { $count ->
        [one] Klick
       *[other] Klicks
    }
par-about = Par ist die kleinste gefundene Klickzahl fürs ganze Brett, mit bekannten Minen.
par-waiting = Par wird berechnet …
par-offline = Par erscheint, sobald das Netz wieder da ist.
par-watch = Par ansehen
par-move = Par { $move }/{ $moves }: { $action }
played-open = Feld geöffnet
played-chord = ein Chord
par-timeline = Klick im Par
waste-no_effect = Ohne Wirkung
waste-unused_flags = Unnötige Flaggen
waste-undone = Wieder entfernt
waste-needless = Unnötig geöffnet
wasted-clicks = Verschenkte Klicks
wasted-click = verschenkter Klick
waste-not-kept = Dieses ältere Spiel hat nur Klicks mit Wirkung gespeichert.
moment-chord =
    { $saves ->
        [one] −{ $saves } Klick
       *[other] −{ $saves } Klicks
    }
missed-chords =
    { $count ->
        [one] Verpasste Chords: insgesamt ein Klick
       *[other] Verpasste Chords: insgesamt { $count } Klicks
    }
missed-chord =
    { $flags ->
        [0] Diese Zahl hatte alle Flaggen: Ein Chord hätte die abgehakten Felder geöffnet.
        [1] Die markierte Mine war eindeutig. Ihre Flagge und ein Chord auf dieser Zahl hätten die abgehakten Felder geöffnet.
       *[other] Die markierten Minen waren eindeutig. Ihre Flaggen und ein Chord auf dieser Zahl hätten die abgehakten Felder geöffnet.
    }
missed-chord-saving = Klicks: { $needed } statt { $spent }.
missed-chord-flagged-later = Flaggen, die später ohnehin gesetzt wurden, zählen nicht mit.
