drill-today = Los cinco de hoy
drill-mixed = Variados
drill-mistakes = Mis errores
drill-single = Un número
drill-1-1 = 1-1
drill-1-2 = 1-2
drill-1-2-1 = 1-2-1
drill-1-2-2-1 = 1-2-2-1
drill-disguised = Camuflados
drill-frontier = Varios números
drill-count = Conteo de minas

spot-single = Busca un número que ya tenga todas sus banderas. Sus otras vecinas cerradas son seguras.
spot-1-1 = Busca dos 1 juntos, a menudo junto a una pared. Si la mina del primero tiene que tocar también el segundo, las otras casillas del segundo son seguras.
spot-1-2 = Busca un 1 junto a un 2 en un borde recto. La casilla cerrada justo más allá del 2 es una mina, y la que está justo más allá del 1 es segura.
spot-1-2-1 = Busca 1-2-1 en un borde recto. Las minas están frente a los 1, y la casilla frente al 2 es segura.
spot-1-2-2-1 = Busca 1-2-2-1 en un borde recto. Las minas están frente a los 2, y las casillas frente a los 1 son seguras.
spot-disguised = Cuenta solo las minas que le faltan a cada número: un 3 con dos banderas es en realidad un 1. Luego busca un 1-1 o un 1-2.
spot-frontier = Hacen falta tres o cuatro números. Supón que una casilla es una mina y sigue las consecuencias. Si un número no puede cumplirse, la casilla es segura.
spot-count = Los números solos no bastan. Mira cuántas minas necesitan y compáralo con el contador.

pattern-1-2-1 = En un 1-2-1, las minas están frente a los dos 1. Las demás casillas cerradas que tocan estos números son seguras.
pattern-1-2-2-1 = En un 1-2-2-1, las minas están frente a los dos 2. Las demás casillas cerradas que tocan estos números son seguras.

train-today-about = De fácil a difícil, iguales para todos
train-today-done = Listo. Mañana habrá cinco nuevos.
train-mixed-about = Insiste en tus puntos débiles
train-mistakes-due = { $count } por resolver
train-mistakes-none = Ninguno por hoy
train-themes = Temas
train-untried = Sin probar
train-in-games = { $seconds } s por jugada en tus partidas
train-solved =
    { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
train-form = { $percent } % · { $seconds } s
train-form-spoken =
    Últimamente, { $percent } % de aciertos al primer intento, en { $seconds ->
        [one] cerca de { $seconds } segundo.
       *[other] unos { $seconds } segundos.
    }
train-all = Ver todo

puzzle-place = Ejercicio { $place } de { $all }
puzzle-task = Elige una casilla segura.
puzzle-flags = Todas las banderas son correctas.
mistake-loss = Aquí perdiste una partida, aunque había una casilla totalmente segura. El tablero está girado o reflejado.
mistake-guess = Aquí apostaste, aunque había una casilla totalmente segura. El tablero está girado o reflejado.
mistake-pause = Aquí pensaste mucho tiempo. El tablero está girado o reflejado.
puzzle-hint = Pista
puzzle-look-here = Mira los números resaltados.
puzzle-reveal = Solución
puzzle-revealed = Esta casilla es segura.
puzzle-next = Siguiente
puzzle-loading = Buscando un ejercicio…
puzzle-offline = Los ejercicios nuevos requieren conexión. Reintentando…
answer-right = ¡Correcto!
puzzle-theme = Tema: { $theme }.
answer-flag = Esa bandera es correcta.
answer-mine = Es una mina.
answer-uncertain = Podría ser una mina.
answer-wrong = Esa no.
answer-offline = Los números no demuestran que esa casilla sea segura. El motivo completo requiere conexión.
answer-offline-safe = Esa casilla es totalmente segura. La demostración requiere conexión.
answer-offline-flag = Un número vecino no tiene otras casillas cerradas para sus minas.

round-score = { $solved } de { $all } al primer intento
round-perfect = ¡Una ronda perfecta!
round-share-about = «Compartir» envía tu resultado y un enlace a los mismos ejercicios.
round-lesson = Leer la lección
round-more = Cinco más
round-more-mistakes = Resolver más
round-keep-going = Seguir entrenando
round-link-damaged = Este enlace a ejercicios está dañado o cortado. Pide que te lo envíen de nuevo.
round-first-try = Al primer intento
five-solved = Ejercicio { $place }: bien al primer intento
five-missed = Ejercicio { $place }: fallado
five-days =
    { $days ->
        [one] { $date }: día { $days } de tu racha.
       *[other] { $date }: { $days } días seguidos.
    }
five-tomorrow = Mañana habrá cinco nuevos.
five-of-another-day = Los cinco de otro día
mistakes-empty = No hay errores por resolver
mistakes-how = Las derrotas, las apuestas innecesarias y las pausas largas de tus partidas llegan aquí como ejercicios. Cada uno vuelve hasta que lo resuelvas de un vistazo.
mistakes-next = El próximo vuelve el { $date }.
