speed = Vitesse
cost-pauses =
    { $count ->
        [1] Une pause a coûté le plus : un coup a pris { $seconds } s.
       *[other] Les pauses ont coûté le plus : { $count } coups lents, { $seconds } s en tout.
    }
cost-no_effect = Le plus coûteux : les clics sans effet, { $count } clics sur { $clicks }.
cost-unused_flags = Le plus coûteux : les drapeaux sans chord, { $count } clics sur { $clicks }.
cost-undone = Le plus coûteux : les marques retirées, { $count } clics sur { $clicks }.
cost-needless = Le plus coûteux : les ouvertures superflues, { $count } clics sur { $clicks }.
cost-chords = Le plus coûteux : les chords manqués, { $count } clics sur { $clicks }.
cost-nothing = Aucune pause ni aucun clic perdu ne ressort.
slowest-moves = Coups les plus lents
slow-move = { $seconds } s
pace-chart = 3BV résolu au fil du temps. Choisissez un point pour voir son coup.
pace-this = Cette partie { $time }
pace-best = Votre record { $time }
pace-next-best = Votre 2ᵉ temps { $time }
par = Par
clicks-made =
    { $count ->
        [one] Clic
       *[other] Clics
    }
par-about = Le par est le moins de clics trouvé pour toute la grille, mines connues.
par-waiting = Calcul du par…
par-offline = Le par s’affichera au retour du réseau.
par-watch = Voir le par
par-move = Par { $move }/{ $moves } : { $action }
played-open = une case ouverte
played-chord = un chord
par-timeline = Clic du par
waste-no_effect = Sans effet
waste-unused_flags = Drapeaux inutiles
waste-undone = Marques retirées
waste-needless = Ouvertes en trop
wasted-clicks = Clics perdus
wasted-click = un clic perdu
waste-not-kept = Cette ancienne partie n’a gardé que les clics ayant un effet.
moment-chord =
    { $saves ->
        [one] −{ $saves } clic
       *[other] −{ $saves } clics
    }
missed-chords =
    { $count ->
        [one] Chords manqués : { $count } clic en tout
       *[other] Chords manqués : { $count } clics en tout
    }
missed-chord =
    { $flags ->
        [0] Ce chiffre avait tous ses drapeaux : un chord aurait ouvert les cases cochées.
        [1] La mine indiquée était certaine. Son drapeau et un chord sur ce chiffre auraient ouvert les cases cochées.
       *[other] Les mines indiquées étaient certaines. Leurs drapeaux et un chord sur ce chiffre auraient ouvert les cases cochées.
    }
missed-chord-saving = Clics : { $needed } au lieu de { $spent }.
missed-chord-flagged-later = Les drapeaux posés plus tard de toute façon ne sont pas comptés.
