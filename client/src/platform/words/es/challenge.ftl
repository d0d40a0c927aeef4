challenge-share-time = Despejé este tablero de Buscaminas en { $time }. ¿Puedes superarlo?
challenge-share-answer = Resolví tu tablero en { $time }. Mira cómo:
challenge-share-board = ¿Puedes despejar este tablero de Buscaminas?
challenge-copied = Enlace copiado, con { $time } a batir
challenge-too-soon = Puede que otros sigan jugando este tablero diario. Podrás enviarlo cuando su ronda termine en todo el mundo.
challenge-invitation = Alguien te reta
challenge-invitation-lost = Tu rival perdió. ¡Te toca!
challenge-rules = Abre las casillas sin mina. Cada número cuenta las minas vecinas.
challenge-to-beat = a batir
challenge-mines =
    { $count ->
        [one] mina
       *[other] minas
    }
challenge-watch-first = Ver antes
challenge-watch-cost = tu tiempo no contará
time-to-beat = El tiempo a batir es { $time }.
challenge-pace = Casillas que tu rival había abierto a este tiempo
challenge-you = Tú
challenge-friend = Rival
challenge-beaten = ¡Ganas tú!
challenge-missed = Gana tu rival
challenge-tied = ¡Empate!
challenge-cleared = Tablero despejado
challenge-both-lost = Los dos pisaron una mina
challenge-margin = Por { $seconds } s.
challenge-margin-start = Por { $seconds } s, sobre todo al principio.
challenge-margin-middle = Por { $seconds } s, sobre todo a mitad de partida.
challenge-margin-end = Por { $seconds } s, sobre todo al final.
challenge-their-practice = El tiempo de tu rival no cuenta.
challenge-their-loss = Tu rival pisó una mina.
challenge-first-game = Tu 1.ª partida
challenge-own = Este enlace es tuyo
challenge-new-try = Otro intento será práctica.
challenge-seen = Ya has visto este tablero, así que es práctica.
challenge-back = Devolver el reto
challenge-watch = Ver
challenge-their-game = Partida rival
link-cut-short = Este enlace está cortado. Cópialo entero o pide que te lo envíen de nuevo.
link-damaged = Este enlace está dañado: no contiene una partida válida. Pide que te lo envíen de nuevo.
link-newer = Este enlace viene de una versión más nueva del juego. Recarga la página o inténtalo más tarde.
link-unknown = Este enlace no contiene ningún reto. Pide que te lo envíen de nuevo.
link-gone = Esta partida no está en este dispositivo. Abre el enlace completo que recibiste.
