file-opening = Wird geöffnet …
file-which = Welche Datei willst du öffnen?
cannot-open-file = Datei lässt sich nicht öffnen
file-is-unreadable = Sie ist nicht lesbar. Vielleicht ist es ein Ordner, oder sie wurde verschoben.
file-is-empty = Sie ist leer.
file-too-large = Sie hat über 1 MB, das ist die Grenze für Bretter, Aufzeichnungen und Stellungen.
file-is-picture = Das ist ein Bild.
file-is-text = Das ist Text, der eine Stellung enthalten kann.
file-is-backup = Das ist eine Sicherung der Daten dieses Spiels.
file-is-mbf = Das ist ein Brett zum Spielen.
file-is-recording = Das ist ein aufgezeichnetes Spiel.
file-is-video = Das ist ein Bildschirmvideo, kein Spiel, das ein Minesweeper-Programm aufgezeichnet hat.
file-is-archive = Das ist ein Archiv oder ein Office-Dokument. Steckt ein Spiel darin, entpacke es zuerst.
file-is-document = Das ist ein PDF-Dokument.
file-is-rawvf = Das ist eine RAWVF-Datei, ein aufgezeichnetes Spiel als Text. Dieses Format lässt sich hier nicht öffnen. Willst du nach einer Stellung daraus fragen, mach einen Screenshot.
file-is-several-games = Das ist eine EVFS-Datei mit mehreren aufgezeichneten Spielen. Hier lässt sich nur eine Datei mit einem Spiel öffnen.
file-no-position = Das ist Text, aber keine Stellung.
file-is-unknown = Diese Art von Datei kennt das Spiel nicht.
file-kinds = Öffnen kannst du einen Screenshot, ein Brett (MBF), ein aufgezeichnetes Spiel (AVF, EVF, MVF oder RMV), eine Stellung (.mine oder reiner Text) oder eine Sicherung.
file-bad-board = Das sieht nach einer Brettdatei aus, ist aber nicht verwendbar.
file-bad-recording = Das sieht nach einem aufgezeichneten Spiel aus, ist aber nicht verwendbar.
file-cause =
    { $cause ->
        [cut-short] Die Datei ist unvollständig: Ihr Ende fehlt.
        [unknown-format] Das Spiel kennt ihr Format nicht, oder ihr Anfang ist beschädigt.
        [unknown-version] Das Spiel kennt diese Version des Formats nicht.
        [board-size] Ein Brett muss 5×5 bis 50×30 groß sein und mindestens eine Mine und ein sicheres Feld haben.
        [other-rules] Es wurde nach anderen Regeln gespielt, bei denen ein Chord den nächsten auslöst.
        [no-moves] Die Aufzeichnung endet, bevor ein Feld geöffnet wird.
        [too-long] Das Spiel ist zu lang: Die Grenze liegt bei 5000 Zügen.
       *[damaged] Die Datei ist beschädigt.
    }
file-needs-server = Bretter und Aufzeichnungen liest der Server.
recording-unfinished = Die Aufzeichnung bricht vor dem Spielende ab. Das ist ihre letzte Stellung.

paste-position = Stellung einfügen
paste-text = Die Stellung, Zeile für Zeile
paste-help = Eine Zeile pro Reihe: 0 bis 8 für ein offenes Feld, H oder ein Punkt für ein verdecktes, F für eine Flagge. Eine erste Zeile wie 30x16x99 nennt Breite, Höhe und Minen.
paste-help-link = Auch ein Link aus diesem Spiel, von PTTACG oder LlamaSweeper geht.
paste-is-game = Das ist ein Link zu einem Brett, das du spielen kannst.
paste-play = Dieses Brett spielen
paste-needs-mines = Der Text sagt nicht, wie viele Minen das ganze Brett hat, mit oder ohne Flagge. Gib eine Zahl von 0 bis { $most } an, oder nichts, wenn du es nicht weißt.
paste-mixed = Der Text mischt Zeichen für verdeckte Felder. Steht eines davon für ein offenes Feld ohne Zahl?
paste-is-blank = „{ $symbol }“ ist offen
paste-all-closed = Alle verdeckt
position-size-no-total = { $width }×{ $height }, Minenzahl unbekannt
position-too-long = Dieser Text ist viel zu lang für eine Stellung.
position-no-rows = Es gibt keine Reihen mit Feldern.
position-bad-symbol = In Zeile { $line } steht „{ $symbol }“, das ist kein Feld. Nimm 0 bis 8, H oder einen Punkt für ein verdecktes Feld und F für eine Flagge.
position-empty-cell = In Zeile { $line } fehlt der Inhalt eines Felds. Schreib 0 für ein offenes Feld ohne Zahl und H für ein verdecktes.
position-too-large = Diese Stellung misst { $width }×{ $height }, möglich ist höchstens { $mostWidth }×{ $mostHeight }.
position-row-and-size =
    { $count ->
        [one] Zeile { $line } hat { $count } Feld, aber die Größenangabe nennt die Breite { $width }.
       *[other] Zeile { $line } hat { $count } Felder, aber die Größenangabe nennt die Breite { $width }.
    }
position-row-and-first =
    { $count ->
        [one] Zeile { $line } hat { $count } Feld, aber die erste Reihe hat { $width }.
       *[other] Zeile { $line } hat { $count } Felder, aber die erste Reihe hat { $width }.
    }
position-row-count =
    { $count ->
        [one] Es gibt { $count } Reihe, aber die Größenangabe nennt die Höhe { $height }.
       *[other] Es gibt { $count } Reihen, aber die Größenangabe nennt die Höhe { $height }.
    }
position-too-many-mines = Es sind mehr Minen angegeben, als ein { $width }×{ $height }-Brett Felder hat.
board-link-damaged = Dieser Brett-Link ist abgeschnitten oder beschädigt.
board-link-size = Dieses Brett ist { $width }×{ $height }, spielbar sind { $least }×{ $least } bis { $mostWidth }×{ $mostHeight }.
board-link-no-game = Dieses Brett hat keine Mine oder kein sicheres Feld.
