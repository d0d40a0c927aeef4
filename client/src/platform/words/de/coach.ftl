thinking = Einen Moment …
too-tangled = Diese Stellung ist zu verwickelt, um sie genau zu berechnen.

first-click-is-safe = Öffne ein beliebiges Feld. Das erste ist immer sicher.
start-here = Beginne hier. Dieses Feld ist sicher.
look-here =
    { $numbers ->
        [1] Die markierte Zahl beweist, dass ein Feld sicher ist. Noch ein „Tipp“ zeigt, welches und warum.
       *[other] Die markierten Zahlen beweisen, dass ein Feld sicher ist. Noch ein „Tipp“ zeigt, welches und warum.
    }
look-at-count = Die Zahl der übrigen Minen beweist, dass ein Feld sicher ist. Noch ein „Tipp“ zeigt, welches und warum.
only-mines-left = Es sind nur noch Minen übrig.
wrong-flags =
    { $count ->
        [1] Die durchgestrichene Flagge ist falsch: Das Feld ist eindeutig sicher. Noch ein „Tipp“ zeigt, warum.
       *[other] Mindestens { $count } Flaggen sind falsch. Die durchgestrichene steht auf einem eindeutig sicheren Feld. Noch ein „Tipp“ zeigt, warum.
    }
wrong-start = Die durchgestrichene Flagge ist falsch: Das Startfeld ist immer sicher.
overflagged =
    { $number ->
        [0] Dieses leere Feld grenzt an keine Mine, also ist jede Flagge daneben falsch. Noch ein „Tipp“ verrät mehr.
       *[other] Um diese { $number } stehen { $flags } Flaggen, das sind zu viele. Noch ein „Tipp“ verrät mehr.
    }
extra-flags =
    { $mines ->
        [1] Es stehen { $flags } Flaggen, aber das Brett hat nur eine Mine. Noch ein „Tipp“ verrät mehr.
       *[other] Es stehen { $flags } Flaggen, aber das Brett hat nur { $mines } Minen. Noch ein „Tipp“ verrät mehr.
    }
hint-offline = Dieses Feld ist eindeutig sicher. Der Beweis braucht Internet.
hint-offline-flag = Die durchgestrichene Flagge ist falsch: Das Feld ist eindeutig sicher. Der Beweis braucht Internet.
hint-offline-none = Kein eindeutig sicheres Feld gefunden. Die Suche nach der besten Wahl braucht Internet.

guess-safest = Kein Feld ist eindeutig sicher. Dieses hat das kleinste Minenrisiko: { $percent } %.
guess-least-risky = Kein Feld ist eindeutig sicher. Hier rätst du am besten: Das Minenrisiko beträgt { $percent } %.
guess-coin-flip = Kein Feld ist eindeutig sicher. Diesen Münzwurf wird keine Zahl je klären, also wag ihn gleich. Das Minenrisiko beträgt { $percent } %.
guess-follow-up = Kein Feld ist eindeutig sicher. Hier rätst du am besten: Das Minenrisiko beträgt { $percent } % und anderswo { $least } %, aber von hier geht es eher weiter.
guess-searched = Kein Feld ist eindeutig sicher. Dieses gewinnt am häufigsten, obwohl sein Minenrisiko { $percent } % beträgt und das eines anderen { $least } %.
guess-win-chance = Bestes Spiel gewinnt von hier aus in { $percent } % der Fälle.
guess-is-flagged = Nimm zum Öffnen die Flagge weg.

odds-shown = Jeder Wert ist das genaue Minenrisiko in Prozent. Dieses Spiel zählt nicht für die Bestzeit.
odds-after-first-click = Das Risiko erscheint nach deinem ersten Zug.
odds-waiting = Das Risiko wird berechnet …
odds-offline = Das Risiko erscheint, sobald du wieder online bist.

about-start = Das ist das Startfeld, es ist immer sicher.
helper-found-safe = Dieses Feld ist eindeutig sicher.
helper-found-mine = Dieses Feld ist eindeutig eine Mine.
about-example = So könnte es sein: Die blassen Minen passen zu allen Zahlen, und eine liegt auf diesem Feld. Sein Minenrisiko beträgt { $percent } %.

loss-thinking = Das war eine Mine. Der Grund folgt gleich …
loss-offline = Das war eine Mine. Der Grund erscheint, sobald du wieder online bist.
was-mine = Dieses Feld war eindeutig eine Mine.
was-safe = Dieses Feld war eindeutig sicher.
was-missed = Stattdessen hätte sich dieses Feld öffnen lassen: Es war eindeutig sicher.
flag-was-safe = Die Flagge stand auf einem eindeutig sicheren Feld.
beside-start = Das folgt aus dem Startfeld, um das keine Mine liegt.
did-nothing = Dieser Zug hat nichts geändert.
uncertain-avoidable = Das war geraten, mit { $percent } % Minenrisiko. Das Feld mit dem Haken war eindeutig sicher.
uncertain-forced = Kein Feld war eindeutig sicher, es musste also geraten werden. Dieses hatte { $percent } % Minenrisiko.
uncertain-marked = Dieses Feld war weder als Mine noch als sicher bewiesen. Sein Minenrisiko betrug { $percent } %.
could-have-been = Nichts schloss hier eine Mine aus. Die blassen Minen zeigen eine Verteilung, die zu allen Zahlen passt, mit einer auf diesem Feld.
chord-misled =
    { $count ->
        [1] Die durchgestrichene Flagge war falsch, daher hat der Chord auf dieser Zahl eine Mine geöffnet.
       *[other] Die durchgestrichenen Flaggen waren falsch, daher hat der Chord auf dieser Zahl eine Mine geöffnet.
    }
chord-unproven = Das Antippen dieser Zahl verließ sich auf eine unbewiesene Flagge.
chord-risk = Dieser Chord hatte ein Risiko von { $percent } %.
better-guess-safer = Dieses Feld war die bessere Wahl: Sein Minenrisiko betrug nur { $percent } %.
better-guess-follow-up = Dieses Feld war die bessere Wahl. Sein Minenrisiko betrug { $percent } %, aber es hätte eher zum Sieg geführt.
better-guess-wins = Bestes Spiel gewinnt damit in { $best } % der Fälle, mit dem geöffneten Feld in { $played } %.
sight-single = Das zeigt sich Zahl für Zahl.
sight-pair = Das zeigt der Vergleich zweier Zahlen.
sight-pattern = Das zeigt das { $pattern }-Muster.
sight-pattern-too = Auch ein { $pattern }-Muster in der Nähe zeigt es.
sight-disguised = Das zeigt ein getarntes { $pattern }-Muster.
sight-frontier = Das zeigen mehrere Zahlen zusammen.
sight-count = Das zeigt die Zahl der übrigen Minen.

go-on = Weiter
going-on = Übung ab dem Zug vor der Mine. Sie zählt in keiner Statistik.
open-analysis = Analysebrett
counts-as-help = Zählt als Hilfe

review-offline = Der Rückblick erscheint, sobald du wieder online bist.
too-long-to-review = Dieses Spiel hatte über 5000 Züge, zu viele für einen Rückblick.
summary = Übersicht
summary-guesses =
    { $count ->
       *[other] Geraten
    }
key-moments = Schlüsselmomente
no-key-moments = Ein sauberes Spiel: nie unnötig geraten, keine lange Pause.
moment-loss =
    { $percent ->
        [100] Fataler Zug: klare Mine
       *[other] Fataler Zug: { $percent } % Risiko
    }
moment-fatal = Fataler Zug
moment-guess = Unnötiges Risiko von { $percent } %
moment-missed = übersehen: { $needed }
moment-pause = Eine Pause von { $seconds } s
move-number = Zug { $move }
close-review = Rückblick schließen
replay = Ansehen
why = Grund
analyse-moment = Analyse
drill = Üben

timeline = Zug. Höhere Balken dauerten länger.
play = Abspielen
pause = Pause
previous-move = Voriger Zug
next-move = Nächster Zug
next-guess = Nächster geratener Zug
move-label = { $move }/{ $moves }: { $verdict }
end-won = Ende: gewonnen
end-lost = Ende: verloren
verdict-proven = bewiesen sicher
verdict-forced-guess = Raten erzwungen, { $percent } %
verdict-avoidable-guess = unnötig geraten, { $percent } %
verdict-mine = eindeutig eine Mine
verdict-wrong-flag = falsche Flagge
verdict-misled = Chord mit falscher Flagge
verdict-no-effect = ohne Wirkung
verdict-unknown = zu verwickelt
played-flag = Flagge
played-question = Fragezeichen
played-clear = Zeichen entfernt
needed-single = eine Zahl
needed-pair = zwei Zahlen
needed-pattern = { $pattern }-Muster
needed-frontier = mehrere Zahlen
needed-count = die Minenzahl
thinking-time = nach { $seconds } s
ticked-was-safe = Das Feld mit dem Haken war eindeutig sicher.
better-guess-existed = Es gab eine bessere Wahl.
tally-proven = { $count } bewiesen
tally-forced-guess = { $count } erzwungen
tally-avoidable-guess = { $count } unnötig
