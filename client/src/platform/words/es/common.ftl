### Model-translated. Says tú, in words shared by Spain and the Americas.
### board tablero, cell casilla, open abrir, closed cerrada, flag bandera / marcar, safe segura,
### guess apuesta / adivinar, odds riesgo, hint pista, helper ayuda, chord acorde, pattern patrón,
### game partida, move jugada, review revisión, puzzle ejercicio, best time récord.

date-locale = es
page-title = Fair Mines · { $screen }
minesweeper = Buscaminas
section-daily = Diario
section-classic = Clásico
section-learn = Curso
title-practice = Práctica
title-race = Carrera
title-analyse = Análisis
title-picture = Captura
title-recording = Grabación
title-not-found = No encontrado
how-to-play = Cómo jugar
statistics = Estadísticas
settings = Ajustes
dismiss = Cerrar
reload = Recargar
not-loaded = No se pudo cargar esta parte.
refusal =
    { $code ->
        [unknown-board] Este servidor no conoce ese tablero.
        [grid-mismatch] La posición guardada no es de este tablero.
        [game-over] Esta partida ya terminó.
        [game-not-over] Esta partida aún no ha terminado.
        [no-certain-cell] Aquí no hay ninguna casilla que se pueda deducir.
        [too-large] Es demasiado grande para el servidor.
        [impossible-position] Ninguna colocación de minas encaja con esta posición.
        [unknown-time-zone] El servidor no conoce tu zona horaria.
        [bad-file] El problema del archivo, en inglés: { $detail }
       *[other] El servidor no lo acepta. Su motivo, en inglés: { $detail }
    }
grade-easy = Fácil
grade-medium = Media
grade-hard = Difícil
storage-unsaved = Almacenamiento bloqueado o lleno. Puedes jugar, pero no se guardará.
storage-damaged = Se apartaron datos dañados. Ve a Ajustes.
storage-newer = Hay datos de una versión más nueva. Recarga para usarla.
storage-full = No queda espacio para tus partidas en este dispositivo. Crea una copia y después libera espacio.
storage-upgrading = Actualizando tus partidas guardadas…
old-browser = Este navegador es demasiado antiguo para partes del juego. Usa Chrome o Edge 111, Firefox 121, Safari 16.4 o posterior.

board = Campo de minas
cell-closed = cerrada
cell-question = interrogación
cell-empty = vacía
cell-flag = bandera
cell-wrong-flag = bandera errónea
cell-pending = abriendo
cell-exploded = mina detonada
cell-mine = mina
cell-chance = { $name }, { $percent } % de riesgo de mina
mark-start = Inicio seguro
mark-clue = Número resaltado
mark-lit = Junto al número resaltado
opened-cells =
    { $count ->
        [one] { $count } casilla abierta
       *[other] { $count } casillas abiertas
    }
opened-number = 1 casilla abierta: { $number }
did-flag = Bandera puesta
did-flag-mines = Minas marcadas: { $count }
did-question = Interrogación
did-clear = Marca quitada
ended-won = Ganaste: abriste todas las casillas seguras.
ended-lost = Era una mina. Perdiste.

tap-mode = Acción al tocar
tap-opens = Abrir
tap-flags = Marcar
mines-left = Minas restantes:
flag-by-finger = Marca una casilla con un toque largo.
flag-by-mouse = Marca una casilla con un clic derecho.
flag-by-keys = F marca una casilla y Espacio la abre.
flag-mode-by-finger = Modo Marcar: un toque marca y un toque largo abre.
flag-mode-by-mouse = Modo Marcar: un clic marca. Para abrir, cambia a Abrir.
lift-start-flag =
    El inicio seguro tiene una bandera. Quítala primero { $by ->
       *[hold] con un toque largo.
        [tap] con un toque.
        [mouse] con un clic derecho.
        [keys] con la tecla F.
    }
paused = En pausa
resume = Continuar
waiting = Esperando al servidor. Tus toques se guardan y se jugarán; no se pueden deshacer.
waiting-to-begin = Esperando a que el servidor abra tu primera casilla. Hasta entonces no se abre ninguna otra.
waiting-unsaved = Esperando al servidor. Tus toques no se pudieron guardar: deja esta página abierta.
refused-board = El servidor ya no conoce este tablero. La partida no puede seguir y no cuenta en tu contra.
refused = El servidor rechazó esta partida, que no cuenta en tu contra. { $detail }
try-again = Reintentar
start-afresh = Empezar de nuevo
game-replaced = Se apartó tu última partida.
undo-replace = Recuperarla
standing-someone-else = Es una partida grabada: no cuenta en tus cifras.
standing-went-on = El tiempo no cuenta: seguiste después de una mina.
standing-seen = El tiempo no cuenta: ya habías visto este tablero.
standing-help = El tiempo no cuenta: tuviste ayuda.
standing-stopped-clock = El tiempo no cuenta: jugaste mientras el reloj esperaba al servidor.
standing-one-click = El tiempo no cuenta: la primera jugada ganó la partida.
standing-reason-not-kept = El tiempo no cuenta: ayuda, un tablero ya visto o el reloj parado.

past-boards = Tableros anteriores
daily-begin = Empieza en el centro marcado: fuera puede haber minas. Desde ahí, basta la lógica.
daily-carry-on = Abre las casillas seguras.
number-means =
    { $count ->
        [one] Este 1 indica que hay justo una mina en las casillas iluminadas.
       *[other] Este { $count } indica que hay justo { $count } minas en las casillas iluminadas.
    }
teach-aim = Diez casillas ocultan una mina. Abre todas las demás.
teach-another = Ahora prueba con otro número.
teach-mines = Si un 1 toca una sola casilla cerrada, esa es una mina.
teach-more-mines = Si un { $count } toca solo { $count } casillas cerradas, todas son minas.
teach-safe = Si ya hallaste todas las minas de un número, el resto es seguro: ábrelo.
teach-compare = Aquí no basta un solo número. Compara los que tocan las mismas casillas.
teach-helper = O pulsa «{ $button }» para ver cómo.
daily-flags-do-not-win = Con banderas no se gana. Tienes una en una casilla segura: quítala y abre la casilla.
daily-needs-network = El tablero de hoy requiere conexión.
daily-fetching = Esperando el tablero de hoy…
daily-play-classic = Jugar al clásico
daily-new-board = Jugar el nuevo tablero de hoy
daily-finish-yesterday = Terminar la partida de ayer
daily-still-counts = Esta partida aún cuenta.
daily-see-result = Ver cómo acabó tu última partida
helper-reveal-safe = Abrir segura
helper-flag-mine = Marcar mina
helper-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
