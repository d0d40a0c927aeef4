history-empty = Aquí podrás repasar cada partida que termines, y ver tus mejores tiempos y tu progreso.
history-export = Exportar CSV
history-trouble-blocked = Este navegador no abre el historial. Aquí pueden faltar partidas anteriores, y solo se pueden repasar las más recientes.
history-trouble-unreadable = Algunas partidas no se pueden leer. Quizá las guardó una versión más nueva: prueba a recargar la página.
history-under-way = Partidas por terminar: { $count }
history-give-up = Abandonar
history-give-up-title = ¿Abandonar esta partida?
history-give-up-text = { $game } aparecerá como abandonada y ya no podrás terminarla.

history-size = Tamaño
history-boards = Tableros
history-all-boards = Todos los tableros
history-no-flags = Sin banderas

history-form = Tiempos y progreso
history-unlisted = Contadas aquí, pero fuera de la lista de partidas: { $count }.
history-average = Media de { $count }
history-chart-soon = Gana dos veces sin ayuda y aquí empezará un gráfico de tus tiempos.
history-trend = De { $first } a { $last }
history-chart = Tus victorias, desde la más antigua
history-chart-win = Victoria { $number } de { $count }, { $when }: { $value }

history-games = Partidas
history-other-boards = Otros
history-list-all = Todas
history-list-won = Ganadas
history-list-lost = Perdidas
history-list-best = Top 10
history-none = Ninguna partida coincide.
history-showing = De la { $from } a la { $to }, de { $count }.
history-page = Página, de { $pages }
history-newer = Partidas más recientes
history-older = Partidas más antiguas
history-daily-of = Diario, { $date }
history-with-guessing = Al azar
history-won = Ganada
history-lost = Perdida
history-abandoned = Abandonada
history-speed = { $speed } 3BV/s
history-not-counted = No cuenta
history-time-not-counted = Tiempo no válido
history-standing-help = Con ayuda
history-standing-seen = Tablero ya visto
history-standing-went-on = Seguiste tras una mina
history-standing-stopped-clock = Jugaste con el reloj parado
history-standing-one-click = Ganada en la primera jugada
history-standing-reason-not-kept = Ayuda, tablero ya visto o reloj parado
history-standing-someone-else = Una grabación

history-guesses =
    { $avoidable ->
        [0] Nunca apostaste habiendo una casilla segura.
       *[other]
            Apostaste habiendo una casilla segura en { $avoidable } de { $reveals ->
                [one] { $reveals } jugada
               *[other] { $reveals } jugadas
            }: { $rate } por partida.
    }

history-cannot-replay = No se puede repasar esta partida
history-no-game = Esta partida no está guardada en este navegador.
history-no-moves = Se conserva su resultado, pero no sus jugadas.
history-was-given-up = Esta partida se abandonó antes de terminar.
history-round-first = Esta partida usa el mismo tablero que una partida diaria que no has terminado. Termina primero esa partida.
