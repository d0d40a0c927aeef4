data-title = Deine Daten
data-intro = Verlauf, Statistik, Einstellungen und Spielstände liegen nur in diesem Browser. Eine Sicherung bringt sie in einen anderen.
back-up = Sichern
restore = Einspielen
restore-checking = Datei wird geprüft …
restore-writing = Wird eingespielt …
restore-title = Diese Sicherung zusammenführen?
restore-replace-title = Alles ersetzen?
restore-merges = Deine Spiele hier bleiben, ebenso die Einstellungen dieses Geräts.
restore-replaces = Das löscht Spiele, Einstellungen und Training auf diesem Gerät, und zwar endgültig.
restore-adds = Dazu kommen
restore-afterwards = Danach
restore-row-games = Gespielte Spiele
restore-row-saved = Laufende Spiele
restore-row-lessons = Erledigte Lektionen
restore-row-mistakes = Meine Fehler
restore-merge = Zusammenführen
restore-merge-instead = Lieber zusammenführen
restore-replace-instead = Stattdessen alles ersetzen
restore-here = Hier
restore-confirm = Daten ersetzen
restore-done = Deine Sicherung ist eingespielt.
restore-failed = Datei lässt sich nicht einspielen
nothing-changed = Es wurde nichts geändert.
backup-too-large = Diese Datei hat über { $megabytes } MB und ist damit zu groß für eine Sicherung.
backup-cut-short = Diese Sicherung ist unvollständig oder beschädigt. Versuch es mit einer anderen Kopie.
backup-not-one = Das ist keine Sicherung von Fair Mines. Wähle eine Datei, die mit „Sichern“ erstellt wurde.
backup-newer = Diese Sicherung stammt von einer neueren Version von Fair Mines. Lade die Seite neu und versuch es noch einmal.
backup-unknown-record = Diese Sicherung enthält den unbekannten Eintrag „{ $place }“.
backup-bad-record = Diese Sicherung ist hier beschädigt: { $place }.
backup-impossible-mines = Diese Sicherung kann nicht stimmen: Bei { $place } passen die Minen nicht zum Brett.
backup-impossible-cell = Diese Sicherung kann nicht stimmen: Bei { $place } liegt ein Feld außerhalb des Bretts.
backup-impossible-grid = Diese Sicherung kann nicht stimmen: Bei { $place } passen die offenen Felder nicht zum Brett.
backup-impossible-totals = Diese Sicherung kann nicht stimmen: Bei { $place } gibt es mehr Siege, als die Spiele zulassen.
backup-cannot-read = Der Browser konnte diese Datei nicht lesen. Speichere sie auf diesem Gerät und versuch es noch einmal.
backup-cannot-write = Der Speicher ist gesperrt oder zu voll für diese Sicherung.
set-aside =
    { $count ->
        [one] { $count } beschädigter Eintrag wurde beiseitegelegt.
       *[other] { $count } beschädigte Einträge wurden beiseitegelegt.
    }
set-aside-save = Kopie speichern
set-aside-discard = Verwerfen
backup-without-history = Die Sicherung ist gespeichert, aber der Verlauf ließ sich nicht ganz lesen.

backup-reminder = Dieser Browser kann deine Spiele löschen, wenn der Platz knapp wird oder du länger weg bist. Eine Sicherung bewahrt sie.
backup-not-now = Später
home-screen-before = Auf dem Home-Bildschirm startet Fair Mines mit eigenem, leerem Speicher. Sichere erst hier und spiel die Sicherung dann dort ein.
home-screen-after = Diese App hat ihren eigenen Speicher. Um Spiele aus dem Browser zu holen, sichere sie dort und spiel die Sicherung hier ein.
