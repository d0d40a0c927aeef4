empty =
    { $safe ->
        [1] Ein leeres Feld grenzt an keine Mine, also ist das verdeckte Feld daneben sicher.
       *[other] Ein leeres Feld grenzt an keine Mine, also sind die verdeckten Felder daneben sicher.
    }
satisfied =
    Diese { $number } grenzt schon an { $number ->
        [1] eine bekannte Mine
       *[other] { $number } bekannte Minen
    }, also { $safe ->
        [1] ist ihr anderes verdecktes Nachbarfeld
       *[other] sind ihre anderen verdeckten Nachbarfelder
    } sicher.
full =
    { $number ->
        [1] Diese 1 grenzt nur an ein verdecktes Feld, also liegt dort eine Mine.
        [2] Diese 2 grenzt nur an zwei verdeckte Felder, also liegt auf beiden eine Mine.
       *[other] Diese { $number } grenzt nur an { $number } verdeckte Felder, also liegt auf jedem eine Mine.
    }
full-after-safe =
    Ohne { $safe ->
        [1] das als sicher erkannte Feld
       *[other] die als sicher erkannten Felder
    } grenzt { $number ->
        [1] diese 1 nur an ein verdecktes Feld, also liegt dort eine Mine.
        [2] diese 2 nur an zwei verdeckte Felder, also liegt auf beiden eine Mine.
       *[other] diese { $number } nur an { $number } verdeckte Felder, also liegt auf jedem eine Mine.
    }

pair-safe =
    Die { $number } und die { $other } brauchen je noch { $needs ->
        [1] eine Mine
       *[other] { $needs } Minen
    }, und die { $number } hat dafür nur die gemeinsamen Felder. Damit hat auch die { $other } alle Minen, also { $safe ->
        [1] ist ihr anderes verdecktes Nachbarfeld
       *[other] sind ihre anderen verdeckten Nachbarfelder
    } sicher.
twins-safe =
    Beide { $number ->
        [1] Einsen
        [2] Zweien
        [3] Dreien
        [4] Vieren
        [5] Fünfen
        [6] Sechsen
       *[other] { $number }en
    } brauchen { $found ->
        [0] je
       *[other] je noch
    } { $needs ->
        [1] eine Mine
       *[other] { $needs } Minen
    }, und eine der beiden hat dafür nur die gemeinsamen Felder. Damit hat auch die zweite { $number } alle Minen, also { $safe ->
        [1] ist ihr anderes verdecktes Nachbarfeld
       *[other] sind ihre anderen verdeckten Nachbarfelder
    } sicher.
pair-mines =
    { $found ->
        [0] Die { $number } braucht
       *[other] Die { $number } braucht noch
    } { $needs } Minen, doch die { $other } erlaubt auf den gemeinsamen Feldern nur { $other_needs ->
        [1] eine
       *[other] { $other_needs }
    }. Also { $mines ->
        [1] liegt eine Mine auf dem übrigen Feld der { $number }.
       *[other] liegen Minen auf den übrigen Feldern der { $number }.
    }
twins-mines =
    { $found ->
        [0] Die eine { $number } braucht
       *[other] Die eine { $number } braucht noch
    } { $needs } Minen, doch die zweite { $number } erlaubt auf den gemeinsamen Feldern nur { $other_needs ->
        [1] eine
       *[other] { $other_needs }
    }. Also { $mines ->
        [1] liegt eine Mine auf dem übrigen Feld der ersten.
       *[other] liegen Minen auf den übrigen Feldern der ersten.
    }
pair-both =
    { pair-mines } { $other_needs ->
        [1] Die gemeinsame Mine genügt
       *[other] Die gemeinsamen Minen genügen
    } der { $other }, daher { $safe ->
        [1] ist ihr anderes verdecktes Nachbarfeld
       *[other] sind ihre anderen verdeckten Nachbarfelder
    } sicher.
twins-both =
    { twins-mines } { $other_needs ->
        [1] Die gemeinsame Mine genügt
       *[other] Die gemeinsamen Minen genügen
    } der zweiten { $number }, daher { $safe ->
        [1] ist ihr anderes verdecktes Nachbarfeld
       *[other] sind ihre anderen verdeckten Nachbarfelder
    } sicher.

pattern = { $pattern }-Muster: { $sentences }
pattern-in-disguise = Getarntes { $pattern }-Muster: { $sentences }

run =
    { $safe ->
        [0]
            Einzeln oder paarweise betrachtet zeigen die markierten Zahlen, wo { $mines ->
                [1] eine Mine liegt.
               *[other] { $mines } Minen liegen.
            }
       *[other]
            Einzeln oder paarweise betrachtet zeigen die markierten Zahlen { $mines ->
                [0] keine Mine, aber
                [1] eine Mine und
               *[other] { $mines } Minen und
            } { $safe ->
                [1] ein sicheres Feld.
               *[other] { $safe } sichere Felder.
            }
    }
run-of-flags =
    { $mines ->
        [1] Einzeln oder paarweise betrachtet zeigen die markierten Zahlen, dass diese Flagge stimmt.
       *[other] Einzeln oder paarweise betrachtet zeigen die markierten Zahlen, dass diese { $mines } Flaggen stimmen.
    }

hub =
    Die anderen markierten Zahlen erzwingen zusammen { $needs ->
        [1] eine Mine
       *[other] { $needs } Minen
    } an der { $number } neben diesem Feld. Mehr fehlt der { $number } nicht, also ist dieses Feld sicher.
suppose =
    { $mines ->
        [0] Wäre dieses Feld eine Mine, hätte die { $first } daneben alle Minen, und ihre übrigen Felder wären sicher.
       *[other] Wäre dieses Feld sicher, bräuchte die { $first } daneben Minen auf all ihren übrigen Feldern.
    }
chain-clash =
    { $mines ->
        [0] { suppose } In der Folge bräuchte eine markierte { $number } mehr Minen, als die { $other } in ihrer Nähe erlaubt. Also ist dieses Feld sicher.
       *[other] { suppose } In der Folge bräuchte eine markierte { $number } mehr Minen, als die { $other } in ihrer Nähe erlaubt. Also ist dieses Feld eine Mine.
    }
chain-too-many =
    { $mines ->
        [0] { suppose } In der Folge bekäme eine markierte { $number } zu viele Minen. Also ist dieses Feld sicher.
       *[other] { suppose } In der Folge bekäme eine markierte { $number } zu viele Minen. Also ist dieses Feld eine Mine.
    }
chain-too-few =
    { $mines ->
        [0] { suppose } In der Folge hätte eine markierte { $number } zu wenige Felder für ihre Minen. Also ist dieses Feld sicher.
       *[other] { suppose } In der Folge hätte eine markierte { $number } zu wenige Felder für ihre Minen. Also ist dieses Feld eine Mine.
    }
no-fit =
    { $mines ->
        [0] Wäre dieses Feld eine Mine, würde keine Verteilung der übrigen Minen zu allen { $clues } markierten Zahlen zugleich passen. Also ist es sicher.
       *[other] Wäre dieses Feld sicher, würde keine Verteilung der Minen zu allen { $clues } markierten Zahlen zugleich passen. Also ist es eine Mine.
    }

stock =
    { $unproven ->
        [0]
            { $found ->
                [0] Zähl die Minen: Der Zähler zeigt noch { $counter }.
                [1] Zähl die Minen: Der Zähler zeigt { $counter }, und eine wurde eben gefunden, das macht noch { $left }.
               *[other] Zähl die Minen: Der Zähler zeigt { $counter }, und { $found } wurden eben gefunden, das macht noch { $left }.
            }
       *[other]
            Zähl die Minen: Der Zähler zeigt { $counter }, aber { $unproven ->
                [1] eine Flagge ist
               *[other] { $unproven } Flaggen sind
            } { $found ->
                [0] unbewiesen, das macht noch { $left }.
                [1] unbewiesen und eine Mine wurde eben gefunden, das macht noch { $left }.
               *[other] unbewiesen und { $found } Minen wurden eben gefunden, das macht noch { $left }.
            }
    }
count-all-found = { stock } Alle Minen sind gefunden, also sind alle anderen verdeckten Felder sicher.
count-all-mines =
    { $left ->
        [1] { stock } Dafür bleibt nur ein verdecktes Feld, also liegt dort die Mine.
       *[other] { stock } Dafür bleiben nur { $left } verdeckte Felder, also liegt auf jedem eine Mine.
    }
count-used-up =
    { stock } { $clues ->
        [1] Die markierte Zahl braucht
       *[other] Die markierten Zahlen brauchen
    } { $left ->
        [1] diese Mine
        [2] beide
       *[other] sie alle
    }. Also sind die ungeklärten Felder sicher, die an keine markierte Zahl grenzen.
count-overflow =
    { stock } { $clues ->
        [1] Die markierte Zahl kann
       *[other] Die markierten Zahlen können
    } { $room ->
        [0] keine
        [1] nur eine
       *[other] nur { $room }
    } davon aufnehmen. Der Rest füllt genau die ungeklärten Felder, die an keine markierte Zahl grenzen, also sind das Minen.
count-too-many =
    { $mines ->
        [0] { stock } Wäre dieses Feld eine Mine, bräuchten die markierten Zahlen mehr Minen, als übrig sind. Also ist es sicher.
       *[other] { stock } Wäre dieses Feld sicher, bräuchten die markierten Zahlen mehr Minen, als übrig sind. Also ist es eine Mine.
    }
count-too-few =
    { $mines ->
        [0] { stock } Wäre dieses Feld eine Mine, würden die markierten Zahlen so viele Felder sicher machen, dass nicht alle Minen Platz hätten. Also ist es sicher.
       *[other] { stock } Wäre dieses Feld sicher, würden die markierten Zahlen so viele Felder sicher machen, dass nicht alle Minen Platz hätten. Also ist es eine Mine.
    }
count-no-fit =
    { $mines ->
        [0] { stock } Wäre dieses Feld eine Mine, gingen die markierten Zahlen mit genau so vielen Minen nicht auf. Also ist es sicher.
       *[other] { stock } Wäre dieses Feld sicher, gingen die markierten Zahlen mit genau so vielen Minen nicht auf. Also ist es eine Mine.
    }

beyond-cut =
    { $sentences } { $cells ->
        [0] Dabei zählen die Felder hinter dem abgeschnittenen Rand als verdeckte Felder mit.
        [1] Eines der so geklärten Felder liegt hinter dem abgeschnittenen Rand.
       *[other] { $cells } der so geklärten Felder liegen hinter dem abgeschnittenen Rand.
    }

conclusion-safe = Ja, es gibt einen sicheren Zug.
conclusion-coin-flip = Kein Feld ist eindeutig sicher, und du wirst raten müssen. Zwei Felder teilen sich eine Mine, und keine Zahl kann sie je unterscheiden: ein echter Münzwurf.
conclusion-guess = Kein Feld ist eindeutig sicher, also musst du raten.
conclusion-needs-total = Die Zahlen allein ergeben kein sicheres Feld. Die Gesamtzahl der Minen könnte noch eines klären.
conclusion-needs-rest = Dieser Ausschnitt ergibt kein sicheres Feld. Der Rest des Spielfelds oder die Gesamtzahl der Minen könnte noch eines klären.
conclusion-only-mines = Es gibt nichts mehr aufzudecken: Jedes verdeckte Feld ist eine Mine.
conclusion-unknown = Es wurde kein sicheres Feld gefunden, aber diese Stellung ist zu groß, um sie ganz durchzurechnen.
