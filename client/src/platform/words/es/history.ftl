to-history = Historial y progreso
history-empty = Aquí podrás repasar cada partida que termines, y ver tus mejores tiempos y tu progreso.
history-export = Exportar CSV
history-trouble-blocked = Este navegador no abre el historial, así que solo se guardan tus últimas partidas.
history-trouble-unreadable = Algunas partidas no se pueden leer. Quizá las guardó una versión más nueva: prueba a recargar la página.

history-every-level = Todos
history-links = Práctica
history-guessing = Adivinar
history-guessing-off = Nunca
history-guessing-on = Posible

history-all-time = Desde siempre
history-won-of = Ganaste { $won } de { $played }
history-form = Tiempos y progreso
history-average = Media de { $count }
history-ever = De todas tus partidas en este nivel, ganaste { $won } de { $played }.
history-ever-best = De todas tus partidas en este nivel, ganaste { $won } de { $played }. Tu récord es { $time }.
history-chart-soon = Gana dos veces sin ayuda y aquí empezará un gráfico de tus tiempos.
history-trend = De { $first } a { $last }
history-chart = Tus victorias, desde la más antigua
history-chart-win = Victoria { $number } de { $count }, { $when }: { $time }, { $speed } 3BV/s

history-games = Partidas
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
history-unranked = No clasifica
history-speed = { $speed } 3BV/s

history-techniques = Cómo piensas
history-review-first = Abre la revisión de una partida jugada sin ayuda y aquí verás cuánto tardas con cada técnica.
history-studied =
    { $games ->
        [one] Tiempo por jugada en { $games } partida revisada. Elige una técnica para entrenarla.
       *[other] Tiempo por jugada en tus últimas { $games } partidas revisadas. Elige una técnica para entrenarla.
    }
history-other-pairs = Otras parejas
history-seconds = { $seconds } s
history-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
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
history-no-game = No está en el historial de este navegador.
history-no-moves = Se conserva su resultado, pero no sus jugadas.
