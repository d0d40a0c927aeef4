close = Cerrar
cancel = Cancelar
copy-by-hand = Copia este texto
text-to-copy = Texto para copiar
try-later = El servidor no responde o está ocupado. Inténtalo de nuevo en un momento.
unreachable = El servidor no responde. Reintentando…
not-found-title = Aquí no hay nada
not-found-text = Esta dirección no lleva a ninguna parte. El enlace puede estar mal escrito o incompleto.
play-today = Jugar el tablero de hoy

next-step = Paso siguiente
previous-step = Paso anterior
helper-start = El centro y sus ocho vecinas nunca tienen minas.
helper-none-reveal-safe = Por ahora no se puede demostrar que una casilla cerrada sea segura. No gastaste la ayuda.
helper-none-flag-mine = Aún no se puede demostrar que una casilla sin bandera sea una mina. No gastaste la ayuda.

lost = Perdiste
daily-helped =
    { $helpers ->
        [0] sin ayuda
        [one] { $helpers } ayuda
       *[other] { $helpers } ayudas
    }
daily-untimed = Sin tiempo, porque seguiste jugando sin conexión con el servidor.
daily-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
daily-cells = casillas
daily-train = Ejercicios
race-today = Carrera de hoy
daily-next-board = Próximo en { $time }
share = Compartir
result-copied = Resultado copiado
share-won = Victoria: { $opened }/{ $safe } casillas
share-lost = Derrota: { $opened }/{ $safe } casillas

previous-month = Mes anterior
next-month = Mes siguiente
day-won = { $date }, victoria
day-lost = { $date }, derrota
day-abandoned = { $date }, sin terminar
day-open = { $date }, aún se puede terminar
day-missed = { $date }, sin jugar
begun-round-counts = Solo cuenta todavía la partida de ayer, que ya empezaste.
past-is-practice = Los tableros anteriores son de práctica: no afectan a tu racha.

level = Nivel
level-beginner = Principiante
level-intermediate = Intermedio
level-expert = Experto
level-custom = A medida
board-size =
    { $mines ->
        [one] { $width }×{ $height }, { $mines } mina
       *[other] { $width }×{ $height }, { $mines } minas
    }
grade = Dificultad
grade-any = Todas
grade-about = La fácil pide un número a la vez; la media, dos; la difícil, más. Se aplica desde el próximo tablero.
new-game = Nueva partida
new-game-short = Nueva
start-again = Empezar de nuevo
retry = Repetir
review = Revisar
hint = Pista
odds = Riesgo
zoom-in = Acercar
zoom-out = Alejar
more = Más
challenge = Retar a alguien
challenge-short = Retar
link-copied = Enlace a este tablero copiado
open-file = Abrir un archivo
download-board = Descargar tablero (MBF)
after-the-game = al terminar la partida
tap-anywhere = Toca donde quieras. La primera casilla siempre abre una zona.
open-anywhere = Abre cualquier casilla. La primera siempre abre una zona.
dealing = Preparando…
start-at-mark = Empieza en la casilla señalada: es segura.
no-start = Este tablero no tiene apertura, así que la primera jugada es una apuesta.
board-fair = Sin adivinar · { $grade }
board-other-grade = Sin adivinar · { $grade }. No se encontró la dificultad que elegiste.
may-need-guess = En este tablero quizá haya que adivinar.
too-dense = Demasiadas minas para un tablero sin adivinar. En este quizá haya que hacerlo.
won = ¡Ganaste!
won-best-time = ¡Nuevo récord!
recorded-win = Victoria grabada
recorded-loss = Derrota grabada
first-time = Tu primer tiempo en este nivel, y ahora el que hay que batir.
ahead-by = { $seconds } s menos que cualquier otra victoria tuya en este nivel.
place-among-bests = N.º { $place } de tus mejores tiempos. Tu récord es { $best }.
your-best-is = Tu récord en este nivel es { $best }.
no-best-time = Solo las partidas de Clásico marcan récords.
title-imported = Importado
title-past-daily = Tablero anterior
cleared = resuelto
bbbv-cleared = 3BV { $cleared }/{ $bbbv }
bbbv-and-pace = 3BV { $cleared }/{ $bbbv } · a ritmo de { $time }
time = Tiempo
bbbv = 3BV
bbbv-rate = 3BV/s
efficiency = Eficiencia
custom-board = Tablero a medida
field-width = Ancho
field-height = Alto
field-mine_count = Minas
field-range = { $least } a { $most }
field-out-of-range = { $field }: escribe un número entero de { $least } a { $most }.
why-nine = Nueve casillas quedan libres para tu primera jugada.
first-move-wins = Con tantas minas, la primera jugada puede ganar la partida. Esa victoria no cuenta como mejor tiempo.
density = El { $percent } % de las casillas son minas; en Experto, el 21 %. Un tablero muy denso puede generarse al azar, con un aviso.
start = Empezar

cannot-open-board = No se puede abrir este tablero
not-out-yet = Esa fecha aún no ha llegado donde estás.
unknown-board = Este servidor no conoce ese tablero. El enlace puede estar incompleto o venir de otro sitio.
