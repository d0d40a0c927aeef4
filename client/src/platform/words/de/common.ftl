### Model-translated. The player is „du“. A no-break space stands before % and units.
### board Brett, daily Tagesbrett, cell Feld, closed verdeckt, open öffnen, flag Flagge,
### safe sicher, certain eindeutig, highlighted markiert, guess raten, hint Tipp, helper Joker,
### odds Risiko, review Rückblick, chord Chord, pattern Muster, puzzle Rätsel, position Stellung,
### level Stufe, streak Serie, backup Sicherung.

date-locale = de
page-title = Fair Mines · { $screen }
minesweeper = Minesweeper
section-daily = Täglich
section-classic = Klassik
section-learn = Üben
title-practice = Übung
title-race = Rennen
title-analyse = Analyse
title-picture = Screenshot
title-recording = Aufzeichnung
title-not-found = Nicht gefunden
how-to-play = Anleitung
statistics = Statistik
settings = Einstellungen
dismiss = Schließen
reload = Neu laden
not-loaded = Dieser Teil ließ sich nicht laden.
refusal =
    { $code ->
        [unknown-board] Dieser Server kennt das Brett nicht.
        [grid-mismatch] Die gespeicherte Stellung gehört nicht zu diesem Brett.
        [game-over] Dieses Spiel ist schon vorbei.
        [game-not-over] Dieses Spiel ist noch nicht vorbei.
        [no-certain-cell] Hier ist kein Feld eindeutig.
        [too-large] Das ist zu groß für den Server.
        [impossible-position] Zu dieser Stellung passt keine Verteilung der Minen.
        [unknown-time-zone] Der Server kennt deine Zeitzone nicht.
        [bad-file] Was mit der Datei nicht stimmt, auf Englisch: { $detail }
       *[other] Der Server lehnt das ab. Sein Grund, auf Englisch: { $detail }
    }
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
storage-unsaved = Der Speicher ist gesperrt oder voll. Du kannst spielen, aber nichts wird gespeichert.
storage-damaged = Beschädigte Daten wurden beiseitegelegt. Siehe Einstellungen.
storage-newer = Eine neuere Version hat hier Daten gespeichert. Lade die Seite neu.
storage-full = Auf diesem Gerät ist kein Platz mehr für deine Spiele. Sichere sie und schaffe dann Platz.
storage-upgrading = Deine Spielstände werden aktualisiert…
old-browser = Dieser Browser ist für Teile des Spiels zu alt. Nimm Chrome oder Edge 111, Firefox 121, Safari 16.4 oder neuer.

board = Minenfeld
cell-closed = verdeckt
cell-question = Fragezeichen
cell-empty = leer
cell-flag = Flagge
cell-wrong-flag = falsche Flagge
cell-pending = wird geöffnet
cell-exploded = explodierte Mine
cell-mine = Mine
cell-chance = { $name }, { $percent } % Minenrisiko
mark-start = Sicherer Start
mark-clue = Markierte Zahl
mark-lit = Neben der markierten Zahl
opened-cells =
    { $count ->
        [one] { $count } Feld geöffnet
       *[other] { $count } Felder geöffnet
    }
opened-number = 1 Feld geöffnet: { $number }
did-flag = Flagge gesetzt
did-flag-mines = Minen markiert: { $count }
did-question = Fragezeichen
did-clear = Zeichen entfernt
ended-won = Gewonnen: Alle sicheren Felder sind offen.
ended-lost = Das war eine Mine. Das Spiel ist verloren.

tap-mode = Was Antippen bewirkt
tap-opens = Öffnen
tap-flags = Flagge
mines-left = Minen übrig:
flag-by-finger = Langes Drücken setzt eine Flagge.
flag-by-mouse = Ein Rechtsklick setzt eine Flagge.
flag-by-keys = F setzt eine Flagge, die Leertaste öffnet.
flag-mode-by-finger = Modus „Flagge“: Tippen setzt sie, langes Drücken öffnet.
flag-mode-by-mouse = Modus „Flagge“: Ein Klick setzt sie. Zum Öffnen wähle „Öffnen“.
lift-start-flag =
    Auf dem sicheren Start steht eine Flagge. Entferne sie zuerst: { $by ->
       *[hold] Drücke lange darauf.
        [tap] Tippe darauf.
        [mouse] Klicke rechts darauf.
        [keys] Drücke dort F.
    }
paused = Pause
resume = Weiter
waiting = Der Server antwortet noch nicht. Deine Züge sind gespeichert und gelten endgültig.
waiting-to-begin = Der Server öffnet dein erstes Feld noch nicht. Bis dahin lässt sich kein anderes öffnen.
waiting-unsaved = Der Server antwortet noch nicht. Deine Züge sind nicht gespeichert: Lass die Seite offen.
refused-board = Der Server kennt dieses Brett nicht mehr, das Spiel endet hier. Es zählt nicht gegen dich.
refused = Der Server hat dieses Spiel abgelehnt. Es zählt nicht gegen dich. { $detail }
try-again = Erneut versuchen
start-afresh = Neu beginnen
game-replaced = Dein letztes Spiel wurde beiseitegelegt.
undo-replace = Zurückholen
standing-someone-else = Das ist ein aufgezeichnetes Spiel: Es zählt nicht für dich.
standing-went-on = Die Zeit zählt nicht: Du hast nach einer Mine weitergespielt.
standing-seen = Die Zeit zählt nicht: Du kanntest dieses Brett schon.
standing-help = Die Zeit zählt nicht: Du hattest Hilfe.
standing-stopped-clock = Die Zeit zählt nicht: Du hast gezogen, während die Uhr auf den Server wartete.
standing-one-click = Die Zeit zählt nicht: Schon der erste Zug hat gewonnen.
standing-reason-not-kept = Die Zeit zählt nicht: Hilfe, ein bekanntes Brett oder eine angehaltene Uhr.

past-boards = Frühere Bretter
daily-begin = Beginne in der markierten Mitte: Anderswo droht eine Mine. Von dort an genügt Logik.
daily-carry-on = Öffne alle sicheren Felder.
number-means =
    { $count ->
        [one] Diese 1 heißt: Genau eines der markierten Felder ringsum ist eine Mine.
       *[other] Diese { $count } heißt: Genau { $count } der markierten Felder ringsum sind Minen.
    }
teach-aim = Zehn Felder bergen eine Mine. Öffne alle anderen.
teach-another = Probiere jetzt eine andere Zahl.
teach-mines = Berührt eine 1 nur ein verdecktes Feld, ist dort eine Mine.
teach-more-mines = Berührt eine { $count } nur { $count } verdeckte Felder, sind sie alle Minen.
teach-safe = Sind alle Minen einer Zahl gefunden, ist der Rest ringsum sicher: Öffne ihn.
teach-compare = Hier genügt keine Zahl allein. Vergleiche Zahlen, die dieselben Felder berühren.
teach-helper = Oder drücke „{ $button }“ und sieh, wie es geht.
daily-flags-do-not-win = Mit Flaggen gewinnst du nicht. Eine steht auf einem sicheren Feld: Entferne sie und öffne es.
daily-needs-network = Das Tagesbrett braucht Internet.
daily-fetching = Das Tagesbrett wird geladen…
daily-play-classic = Klassik spielen
daily-new-board = Neues Tagesbrett spielen
daily-finish-yesterday = Runde von gestern beenden
daily-still-counts = Diese Runde zählt noch.
daily-see-result = Ergebnis der letzten Runde
helper-reveal-safe = Feld öffnen
helper-flag-mine = Mine zeigen
helper-left = noch { $count }
