learn-title = Aprende y entrena
learn-newcomer = ¿Tu primer Buscaminas?
learn-start = Ver lecciones
learn-lessons = Lecciones
learn-rules = Reglas
learn-tips = Consejos
learn-done = Completada
learn-place = Lección { $lesson } de { $all }
learn-all = Lecciones
learn-next = Siguiente
learn-drill = Practicar
learn-play-today = Jugar el tablero de hoy
learn-better-bet = Hay una apuesta mejor.
learn-well-done = ¡Muy bien!
learn-to-go =
    { $count ->
        [one] Falta una.
       *[other] Faltan { $count }.
    }
learn-already-open = Esa casilla ya está abierta. Elige una cerrada.
learn-tap-a-number = Un acorde se hace en un número abierto, no en una casilla cerrada.
learn-unproven-flag = Un acorde confía en tus banderas, y junto a ese número hay una sin demostrar. Tócala para quitarla.

tip-start-title = Por dónde empezar
tip-start-text = En el tablero diario, siempre por el centro: con cualquier otro primer clic puedes perder. En el clásico el primer clic siempre es seguro, y cerca del centro te da más borde para avanzar.
tip-certain-title = Primero, lo seguro
tip-certain-text = Abre todo lo que puedas demostrar antes de pensar en adivinar. Cada número nuevo puede resolver la parte que te frenaba.
tip-stuck-title = ¿No avanzas? Cambia de zona
tip-stuck-text = No te quedes mirando un solo punto. Recorre el borde de la zona abierta: la próxima casilla segura suele estar lejos, y la parte difícil se resuelve sola desde el otro lado.
tip-diagonals-title = Cuenta las diagonales
tip-diagonals-text = Un número ve ocho casillas, incluidas las cuatro esquinas. Olvidar una diagonal es el descuido más común, así que revísalas antes de abrir.
tip-phone-title = En el teléfono
tip-phone-text = Haz zoom hasta que una casilla sea tan ancha como la yema de tu dedo. Si el dedo cae en la casilla equivocada, deslízalo fuera antes de levantarlo y no pasará nada. Usa el modo Marcar para poner varias banderas seguidas.
tip-no-guess-title = Qué significa «sin adivinar»
tip-no-guess-text = Desde el inicio, siempre hay al menos una casilla que se puede demostrar segura. Para encontrarla quizá debas combinar varios números o contar las minas restantes, pero ahí está.
tip-bbbv-title = Qué significa 3BV
tip-bbbv-text = El mínimo de clics que resuelve un tablero sin acordes: uno por cada zona vacía y uno por cada número que ninguna zona vacía descubre. La eficiencia es el 3BV dividido por tus clics.
tip-history-title = Un poco de historia
tip-history-text = Los juegos de minas ocultas se remontan a los equipos domésticos de principios de los años ochenta. El Buscaminas de Robert Donner y Curt Johnson salió en 1990, y dos años después llegó a millones de personas con Windows 3.1. En 2000, Richard Kaye demostró que comprobar si una posición es posible es un problema NP-completo.

lesson-one-number-title = Un número
lesson-one-number-idea = Si un número toca tantas casillas cerradas como indica, todas son minas. Una vez halladas sus minas, sus otras vecinas son seguras. Mira primero el 1 de la esquina.
lesson-one-number-task = Elige las dos casillas seguras.
lesson-one-number-why = El 1 de la esquina toca una sola casilla cerrada, que es una mina. Esta completa los 1 de ambos lados, y sus otras vecinas son seguras.
lesson-one-number-nudge = Ningún número toca esa casilla, así que nada demuestra que sea segura.

lesson-two-numbers-title = Dos números que se solapan
lesson-two-numbers-idea = Los números vecinos comparten casillas. El menor limita cuántas minas caben en ellas, y el mayor debe encontrar el resto en otra parte.
lesson-two-numbers-task = Elige las tres casillas seguras.
lesson-two-numbers-why = En las casillas compartidas cabe una mina como máximo, así que el 4 necesita sus tres casillas propias y una mina compartida. Esa mina completa el 1.
lesson-two-numbers-nudge = Una de las cuatro casillas compartidas es una mina, y ningún número ve las columnas exteriores. Mira lo que solo toca el 1.

lesson-1-2-1-title = 1-2-1
lesson-1-2-1-idea = En un borde recto, 1-2-1 tiene una única solución. Cada 1 permite una mina en las dos casillas que comparte con el 2.
lesson-1-2-1-task = Elige las tres casillas seguras.
lesson-1-2-1-why = Las minas están frente a los 1, y la casilla frente al 2 es segura. Cada mina completa su 1, lo que libera las casillas de los extremos.
lesson-1-2-1-nudge = Ningún número toca la última fila, así que nada demuestra que sea segura.

lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-idea = Son dos 1-2 enfrentados. En un 1-2, la casilla justo más allá del 2 es una mina, y la que está justo más allá del 1 es segura.
lesson-1-2-2-1-task = Elige las cuatro casillas seguras.
lesson-1-2-2-1-why = Las minas están frente a los dos 2. Completan los 1 del patrón, cuyas otras vecinas son seguras.
lesson-1-2-2-1-nudge = Ningún número toca la última fila, así que nada demuestra que sea segura.

lesson-walls-title = Paredes y esquinas
lesson-walls-idea = Un número junto a una pared ve menos casillas, y en una esquina aún menos, así que dice más. Dos 1 que parten de una pared siempre liberan una casilla.
lesson-walls-task = Elige la única casilla segura.
lesson-walls-why = El 1 de la pared tiene su mina en las dos primeras casillas. El siguiente 1 ve las dos, así que su tercera casilla es segura.
lesson-walls-nudge = El 1 de la pared tiene una mina en una de sus dos casillas: ¿qué casilla ve solo el siguiente 1?

lesson-mine-count-title = El conteo de minas
lesson-mine-count-idea = Cerca del final, el contador también informa. Si los números necesitan todas las minas que quedan, las casillas que no tocan son seguras.
lesson-mine-count-task = Quedan dos minas. Elige las dos casillas seguras.
lesson-mine-count-why = Los 1 de la izquierda necesitan una mina y los de la derecha, la otra, así que no queda ninguna para el centro.
lesson-mine-count-nudge = Una de las dos casillas junto a esos 1 es una mina. Cuenta cuántas minas usan los números.

lesson-guessing-title = Dónde apostar si no hay remedio
lesson-guessing-idea = Con «Sin adivinar» desactivado, puede que nada sea seguro. Compara las minas de cada número con sus casillas cerradas, y luego las minas que sobran con las casillas que sobran.
lesson-guessing-task = Hay seis minas ocultas. Elige una casilla de riesgo mínimo.
lesson-guessing-why = El 4 y el 1 usan cinco minas, así que las siete casillas que ninguno toca se reparten solo una: 14 % cada una.
lesson-guessing-nudge = Junto al 4 el riesgo es de 4 entre 8, y junto al 1, de 1 entre 3. ¿Qué queda para las demás casillas?

lesson-wrong-flag-title = La bandera que no deja terminar
lesson-wrong-flag-idea = No queda nada por abrir, pero la partida sigue y el contador está bajo cero. Hay una bandera en una casilla segura.
lesson-wrong-flag-task = Elige la bandera errónea.
lesson-wrong-flag-why = Una casilla vacía no toca ninguna mina, así que una bandera a su lado siempre es errónea. Quítala, abre la casilla y ganarás.
lesson-wrong-flag-nudge = Un 1 vecino no tiene otro lugar para su mina. Busca una bandera que toque una casilla vacía.

lesson-chording-title = Acordes (chording)
lesson-chording-idea = En el clásico, elige un número con tantas banderas alrededor como indica y sus otras vecinas se abrirán de golpe. El acorde confía en tus banderas: una errónea detona una mina.
lesson-chording-task = Elige un número que abra algo.
lesson-chording-why = Ese número tiene todas sus banderas, así que sus otras vecinas cerradas se abren. En un tablero grande, un acorde suele abrir varias casillas.
lesson-chording-nudge = No pasaría nada. Un acorde necesita tantas banderas como indica el número, y alguna casilla cerrada por abrir.
