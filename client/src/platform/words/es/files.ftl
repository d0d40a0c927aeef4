file-opening = Abriendo…
file-which = ¿Qué archivo quieres abrir?
cannot-open-file = No se puede abrir este archivo
file-is-unreadable = No se puede leer. Quizá sea una carpeta o se haya movido.
file-is-empty = Está vacío.
file-too-large = Supera 1 MB, el límite para un tablero, una grabación o una posición.
file-is-picture = Es una imagen.
file-is-text = Es texto, que puede contener una posición.
file-is-backup = Es una copia de seguridad de los datos de este juego.
file-is-mbf = Es un tablero para jugar.
file-is-recording = Es una partida grabada.
file-is-video = Es un video de la pantalla, no una partida grabada por un programa de Buscaminas.
file-is-archive = Es un archivo comprimido o un documento de oficina. Si contiene una partida, descomprímelo primero.
file-is-document = Es un documento PDF.
file-is-rawvf = Es un archivo RAWVF, una partida grabada como texto, y ese formato no se puede abrir aquí. Para preguntar por un momento de la partida, haz una captura.
file-is-several-games = Es un archivo EVFS, que contiene varias partidas grabadas. Aquí solo se puede abrir un archivo con una partida.
file-no-position = Es texto, pero no una posición.
file-is-unknown = El juego no conoce este tipo de archivo.
file-kinds = Puedes abrir una captura, un tablero (MBF), una partida grabada (AVF, EVF, MVF o RMV), una posición (.mine o texto sin formato) o una copia de seguridad.
file-bad-board = Parece un archivo de tablero, pero no se puede usar.
file-bad-recording = Parece una partida grabada, pero no se puede usar.
file-cause =
    { $cause ->
        [cut-short] El archivo está incompleto: le falta el final.
        [unknown-format] El juego no conoce su formato, o su principio está dañado.
        [unknown-version] El juego no conoce esta versión del formato.
        [board-size] Un tablero debe medir de 5×5 a 50×30 y tener al menos una mina y una casilla segura.
        [other-rules] Se jugó con otras reglas, en las que un acorde desencadena el siguiente.
        [no-moves] Termina antes de que se abra ninguna casilla.
        [too-long] La partida es demasiado larga: el límite es de 5000 jugadas.
       *[damaged] El archivo está dañado.
    }
file-needs-server = Los tableros y las grabaciones los lee el servidor.
recording-unfinished = La grabación se corta antes del final de la partida. Esta es su última posición.

paste-position = Pegar una posición
paste-text = La posición, una línea por fila
paste-help = Una línea por fila: de 0 a 8 para una casilla abierta, H o un punto para una cerrada y F para una bandera. Una primera línea como 30x16x99 da el ancho, el alto y las minas.
paste-help-link = También sirve un enlace de este juego, de PTTACG o de LlamaSweeper.
paste-is-game = Es un enlace a un tablero que puedes jugar.
paste-play = Jugar este tablero
paste-needs-mines = El texto no dice cuántas minas tiene todo el tablero, con o sin bandera. Escribe un número de 0 a { $most }, o déjalo vacío si no lo sabes.
paste-mixed = El texto mezcla símbolos de casilla cerrada. ¿Alguno indica una casilla abierta sin número?
paste-is-blank = «{ $symbol }» es abierta
paste-all-closed = Todas cerradas
position-size-no-total = { $width }×{ $height }, con un número de minas desconocido
position-too-long = Este texto es demasiado largo para ser una posición.
position-no-rows = No hay filas de casillas.
position-bad-symbol = La línea { $line } tiene «{ $symbol }», que no es una casilla. Usa de 0 a 8, H o un punto para una casilla cerrada y F para una bandera.
position-empty-cell = A la línea { $line } le falta un símbolo. Escribe 0 para una casilla abierta sin número y H para una cerrada.
position-too-large = Esta posición es de { $width }×{ $height }, y el máximo es { $mostWidth }×{ $mostHeight }.
position-row-and-size =
    { $count ->
        [one] La línea { $line } tiene { $count } casilla, pero la línea de tamaño da un ancho de { $width }.
       *[other] La línea { $line } tiene { $count } casillas, pero la línea de tamaño da un ancho de { $width }.
    }
position-row-and-first =
    { $count ->
        [one] La línea { $line } tiene { $count } casilla, pero la primera fila tiene { $width }.
       *[other] La línea { $line } tiene { $count } casillas, pero la primera fila tiene { $width }.
    }
position-row-count =
    { $count ->
        [one] Hay { $count } fila, pero la línea de tamaño da un alto de { $height }.
       *[other] Hay { $count } filas, pero la línea de tamaño da un alto de { $height }.
    }
position-too-many-mines = Indica más minas que casillas tiene un tablero de { $width }×{ $height }.
board-link-damaged = Este enlace de tablero está cortado o dañado.
board-link-size = Este tablero es de { $width }×{ $height }, y se puede jugar de { $least }×{ $least } a { $mostWidth }×{ $mostHeight }.
board-link-no-game = Este tablero no tiene minas, o no tiene casillas seguras.
