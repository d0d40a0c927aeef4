picture-title = In einem anderen Spiel festgefahren?
picture-about = Wähle einen Screenshot und finde heraus, ob es einen sicheren Zug gibt.
picture-privacy = Das Bild wird zum Lesen an diesen Server gesendet und dort nicht gespeichert.
picture-paste = Du kannst ein Bild auch auf jeder Seite einfügen oder ablegen.
picture-choose = Screenshot wählen
picture-another = Anderes Bild wählen
picture-type-it = Brett von Hand eingeben
picture-yours = Dein Bild
picture-too-large = Das Bild ist größer als { $megabytes } MB. Mach einen Screenshot vom Brett und wähle ihn.
picture-unreadable = Dieser Browser kann die Datei nicht anzeigen. Sie ist beschädigt oder hat ein seltenes Format. PNG, JPEG und WebP gehen.
picture-wait-reading = Dein Bild wird gelesen…
picture-wait-slow = Das dauert länger als sonst. Der Server hat noch nicht geantwortet…
picture-wait-outage = Der Server ist ausgelastet oder nicht erreichbar. Neuer Versuch…
picture-sure = Die kleinen Schilder zeigen, was gelesen wurde. Ist eines falsch, tippe auf sein Feld.
picture-unsure = Prüfe, ob der Rahmen das ganze Brett fasst. Nur leere Felder haben kein Schild. Ist eines falsch, tippe auf sein Feld.
picture-doubtful =
    { $count ->
        [one] Das gelb markierte Feld war schwer zu lesen.
       *[other] Die { $count } gelb markierten Felder waren schwer zu lesen.
    }
picture-check = Prüfen
picture-which = Was ist in Zeile { $row }, Spalte { $column }? Wische, um mehr Felder zu wählen.
picture-which-several =
    { $count ->
        [one] Was ist in diesem Feld?
       *[other] Was ist in diesen { $count } Feldern?
    }
picture-symbols = Was das Feld zeigt
picture-leave = Nicht ändern
picture-lookalikes =
    { $count ->
        [one] Das pink markierte Feld sieht genauso aus.
       *[other] Die { $count } pink markierten Felder sehen genauso aus.
    }
picture-mend-all = Auch ändern
picture-clash = Die roten Felder können nicht stimmen. Ist dort ein Schild falsch, geht das Brett weiter, oder ist der Rahmen zu groß?
picture-total-clash = Diese Minenzahl passt nicht zum Brett. Korrigiere sie oder lass sie leer.
picture-is-cut = An einer Risskante geht das Brett weiter. Tippe auf einen Rand, um ihn zu ändern.
picture-total = Minen auf dem ganzen Brett
picture-counter = Was zeigt dein Minenzähler?
picture-total-check = Ändere es, wenn dein Spiel abweicht.
picture-total-optional = Das darf leer bleiben.
picture-total-sum = Mit den Flaggen ({ $flags }) sind es { $total }.
picture-total-impossible = So viele kann das Brett nicht haben.
picture-confirm = Stimmt so
mark-doubtful = Schwer zu lesen
mark-alike = Sieht genauso aus
frame-title = Rahmen ändern
frame-help = Zieh die Ränder, bis der Rahmen genau die Felder umfasst und seine Linien zwischen ihnen liegen.
picture-no-board = Kein Brett gefunden. Gibt es eines, zieh von Ecke zu Ecke über seine Felder und gib die Spalten an.
picture-bad-frame = In diesem Rahmen waren keine Felder zu lesen. Prüfe die Ränder und die Zahl der Spalten und Zeilen.
frame-edge =
    { $side ->
        [left] Linker Rand des Rahmens
        [top] Oberer Rand des Rahmens
        [right] Rechter Rand des Rahmens
       *[bottom] Unterer Rand des Rahmens
    }
frame-columns = Spalten
frame-rows = Zeilen
frame-fewer = Eine weniger
frame-more = Eine mehr
frame-read = Diese Felder lesen
