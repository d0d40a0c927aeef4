speed = Ritmo
cost-pauses =
    { $count ->
        [1] Lo que más costó fue una pausa: una jugada de { $seconds } s.
       *[other] Lo que más costó fueron las pausas: { $count } jugadas lentas, { $seconds } s en total.
    }
cost-no_effect = Lo que más costó: clics sin efecto, { $count } de { $clicks } clics.
cost-unused_flags = Lo que más costó: banderas sin acorde, { $count } de { $clicks } clics.
cost-undone = Lo que más costó: marcas retiradas, { $count } de { $clicks } clics.
cost-needless = Lo que más costó: aperturas innecesarias, { $count } de { $clicks } clics.
cost-chords = Lo que más costó: acordes no usados, { $count } de { $clicks } clics.
cost-nothing = No destaca ninguna pausa ni ningún clic perdido.
slowest-moves = Jugadas más lentas
slow-move = { $seconds } s
pace-chart = 3BV resuelto en el tiempo. Elige un punto para ver su jugada.
pace-this = Esta partida { $time }
pace-best = Tu récord { $time }
pace-next-best = Tu segunda marca { $time }
par = Par
clicks-made =
    { $count ->
        [one] Clic
       *[other] Clics
    }
par-about = El par son los menos clics hallados para todo el tablero, sabiendo las minas.
par-waiting = Calculando el par…
par-offline = El par aparecerá cuando vuelva la red.
par-watch = Ver el par
par-move = Par { $move }/{ $moves }: { $action }
played-open = abrir una casilla
played-chord = un acorde
par-timeline = Clic del par
waste-no_effect = Sin efecto
waste-unused_flags = Banderas sin usar
waste-undone = Marcas retiradas
waste-needless = Abiertas de más
wasted-clicks = Clics perdidos
wasted-click = un clic perdido
waste-not-kept = Esta partida antigua solo guardó los clics con efecto.
moment-chord =
    { $saves ->
        [one] −{ $saves } clic
       *[other] −{ $saves } clics
    }
missed-chords =
    { $count ->
        [one] Acordes no usados: un clic en total
       *[other] Acordes no usados: { $count } clics en total
    }
missed-chord =
    { $flags ->
        [0] Este número tenía todas sus banderas: un acorde habría abierto las casillas con ✓.
        [1] La mina señalada era indudable. Su bandera y un acorde en este número habrían abierto las casillas con ✓.
       *[other] Las minas señaladas eran indudables. Sus banderas y un acorde en este número habrían abierto las casillas con ✓.
    }
missed-chord-saving = Clics: { $needed } en vez de { $spent }.
missed-chord-flagged-later = No se cuentan las banderas que se pusieron después de todos modos.
