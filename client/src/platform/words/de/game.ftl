close = Schließen
cancel = Abbrechen
copy-by-hand = Kopiere diesen Text
text-to-copy = Text zum Kopieren
try-later = Der Server ist nicht erreichbar oder ausgelastet. Versuch es gleich noch einmal.
unreachable = Server nicht erreichbar. Neuer Versuch …
not-found-title = Hier ist nichts
not-found-text = Diese Adresse führt ins Leere. Vielleicht ist der Link vertippt oder unvollständig.
play-today = Tagesbrett spielen

next-step = Nächster Schritt
previous-step = Voriger Schritt
helper-start = In der Mitte und auf ihren acht Nachbarfeldern liegt nie eine Mine.
helper-none-reveal-safe = Gerade ist kein verdecktes Feld beweisbar sicher. Das hat dich nichts gekostet.
helper-none-flag-mine = Noch ist kein Feld ohne Flagge beweisbar eine Mine. Das hat dich nichts gekostet.

lost = Verloren
daily-helped =
    { $helpers ->
        [0] ohne Hilfe
       *[other] { $helpers } Joker
    }
daily-untimed = Keine Zeit, weil du ohne Verbindung zum Server weitergespielt hast.
daily-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] { $days } Tage in Folge
    }
daily-cells = Felder
daily-train = Rätsel
race-today = Rennen des Tages
daily-next-board = Nächstes in { $time }
share = Teilen
result-copied = Ergebnis kopiert
share-won = Gewonnen: { $opened }/{ $safe } Felder
share-lost = Verloren: { $opened }/{ $safe } Felder

previous-month = Voriger Monat
next-month = Nächster Monat
day-won = { $date }, gewonnen
day-lost = { $date }, verloren
day-abandoned = { $date }, nicht beendet
day-open = { $date }, kann noch beendet werden
day-missed = { $date }, nicht gespielt
begun-round-counts = Nur die begonnene Runde von gestern zählt noch.
past-is-practice = Frühere Bretter sind Übung: Sie ändern deine Serie nie.

level = Stufe
level-beginner = Anfänger
level-intermediate = Geübt
level-expert = Profi
level-custom = Eigenes
board-size =
    { $mines ->
        [one] { $width }×{ $height }, { $mines } Mine
       *[other] { $width }×{ $height }, { $mines } Minen
    }
grade = Schwierigkeit
grade-any = Alle
grade-about = Bei „Leicht“ genügt je eine Zahl, „Mittel“ braucht zwei, „Schwer“ mehr. Gilt ab dem nächsten Brett.
new-game = Neues Spiel
new-game-short = Neu
start-again = Neu beginnen
retry = Nochmal
review = Rückblick
hint = Tipp
odds = Risiko
zoom-in = Vergrößern
zoom-out = Verkleinern
more = Mehr
challenge = Jemanden herausfordern
challenge-short = Duell
link-copied = Link zu diesem Brett kopiert
open-file = Datei öffnen
download-board = Brett herunterladen (MBF)
after-the-game = erst nach dem Spiel
tap-anywhere = Tippe irgendwohin. Das erste Feld öffnet immer eine Fläche.
open-anywhere = Öffne irgendein Feld. Das erste öffnet immer eine Fläche.
dealing = Minen werden verteilt …
start-at-mark = Beginne auf dem markierten Feld: Es ist sicher.
no-start = Dieses Brett hat keine leere Fläche, der erste Zug ist also geraten.
board-fair = Ohne Raten lösbar · { $grade }
board-other-grade = Ohne Raten lösbar · { $grade }. Die gewählte Schwierigkeit wurde nicht gefunden.
may-need-guess = Hier musst du vielleicht raten.
too-dense = Zu dicht für ein Brett ohne Raten. Hier musst du vielleicht raten.
won = Gewonnen!
won-best-time = Neue Bestzeit!
recorded-win = Fremder Sieg
recorded-loss = Fremde Niederlage
first-time = Deine erste Zeit auf dieser Stufe. Die gilt es zu schlagen.
ahead-by = { $seconds } s schneller als jeder andere deiner Siege auf dieser Stufe.
place-among-bests = Platz { $place } deiner besten Zeiten. Bestzeit: { $best }.
your-best-is = Deine Bestzeit auf dieser Stufe: { $best }.
no-best-time = Bestzeiten gibt es nur in Klassik.
title-imported = Importiert
title-past-daily = Früheres Brett
cleared = geschafft
bbbv-cleared = 3BV { $cleared }/{ $bbbv }
bbbv-and-pace = 3BV { $cleared }/{ $bbbv } · auf Kurs für { $time }
time = Zeit
bbbv = 3BV
bbbv-rate = 3BV/s
efficiency = Effizienz
custom-board = Eigenes Brett
field-width = Breite
field-height = Höhe
field-mine_count = Minen
field-range = { $least } bis { $most }
field-out-of-range = { $field }: Gib eine ganze Zahl von { $least } bis { $most } an.
why-nine = Neun Felder bleiben für deinen ersten Zug frei.
first-move-wins = Bei so vielen Minen kann schon der erste Zug gewinnen. Ein solcher Sieg ist keine Bestzeit.
density = { $percent } % der Felder sind Minen, bei „Profi“ 21 %. Ein sehr dichtes Brett wird womöglich zufällig belegt, mit einem Hinweis.
start = Starten

cannot-open-board = Brett lässt sich nicht öffnen
not-out-yet = Dieser Tag hat bei dir noch nicht begonnen.
unknown-board = Dieser Server kennt das Brett nicht. Vielleicht ist der Link unvollständig oder von einer anderen Website.
