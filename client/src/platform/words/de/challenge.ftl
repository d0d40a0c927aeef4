challenge-share-time = Ich habe dieses Minesweeper-Brett in { $time } geschafft. Bist du schneller?
challenge-share-answer = Ich habe dein Brett in { $time } gelöst. Sieh dir an, wie:
challenge-share-board = Schaffst du dieses Minesweeper-Brett?
challenge-copied = Link kopiert, zu schlagen: { $time }
challenge-too-soon = Andere spielen dieses Tagesbrett vielleicht noch. Du kannst es senden, sobald seine Runde überall beendet ist.
challenge-invitation = Du wurdest herausgefordert
challenge-invitation-lost = Dein Gegner verlor. Nun du!
challenge-rules = Öffne alle Felder ohne Mine. Eine Zahl nennt die Minen ringsum.
challenge-to-beat = zu schlagen
challenge-mines =
    { $count ->
        [one] Mine
       *[other] Minen
    }
challenge-watch-first = Erst ansehen
challenge-watch-cost = deine Zeit zählt dann nicht
time-to-beat = Zu schlagen: { $time }.
challenge-pace = Felder, die dein Gegner zu dieser Zeit geöffnet hatte
challenge-you = Du
challenge-friend = Gegner
challenge-beaten = Du warst schneller!
challenge-missed = Dein Gegner war schneller
challenge-tied = Gleichstand!
challenge-cleared = Brett geschafft
challenge-both-lost = Beide auf einer Mine
challenge-margin = Um { $seconds } s.
challenge-margin-start = Um { $seconds } s, vor allem am Anfang.
challenge-margin-middle = Um { $seconds } s, vor allem im Mittelspiel.
challenge-margin-end = Um { $seconds } s, vor allem am Ende.
challenge-their-practice = Die Zeit des Gegners zählt nicht.
challenge-their-loss = Dein Gegner traf eine Mine.
challenge-first-game = Dein erstes Spiel
challenge-own = Das ist dein eigener Link
challenge-new-try = Ein neuer Versuch ist Übung.
challenge-seen = Du kennst dieses Brett schon, also ist das Übung.
challenge-back = Revanche
challenge-watch = Ansehen
challenge-their-game = Gegnerspiel
link-cut-short = Dieser Link ist abgeschnitten. Kopiere ihn ganz oder lass ihn dir noch einmal schicken.
link-damaged = Dieser Link ist beschädigt: Er enthält kein spielbares Spiel. Lass ihn dir noch einmal schicken.
link-newer = Dieser Link stammt aus einer neueren Version des Spiels. Lade die Seite neu oder versuche es später.
link-unknown = Dieser Link enthält kein Duell. Lass ihn dir noch einmal schicken.
link-gone = Dieses Spiel ist nicht auf diesem Gerät. Öffne den ganzen Link, den du bekommen hast.
