picture-title = ¿Sin salida en otro juego?
picture-about = Elige una captura y descubre si hay una jugada segura.
picture-privacy = La imagen se envía a este servidor para leerla y no se guarda allí.
picture-paste = También puedes pegar o soltar una imagen en cualquier página.
picture-choose = Elegir una captura
picture-another = Elegir otra imagen
picture-type-it = Introducir el tablero a mano
picture-yours = Tu imagen
picture-too-large = Esa imagen supera los { $megabytes } MB. Haz una captura del tablero y elígela.
picture-unreadable = Este navegador no puede mostrar ese archivo. Puede estar dañado o tener un formato poco común. Sirven PNG, JPEG y WebP.
picture-wait-reading = Leyendo tu imagen…
picture-wait-slow = Está tardando más de lo normal. El servidor aún no responde…
picture-wait-outage = El servidor está ocupado o no responde. Reintentando…
picture-sure = Las etiquetas muestran lo que se ha leído. Si alguna está mal, toca su casilla.
picture-unsure = Comprueba que el marco abarque todo el tablero. Solo las casillas vacías no llevan etiqueta. Si alguna está mal, tócala.
picture-doubtful =
    { $count ->
        [one] La casilla marcada en amarillo fue difícil de leer.
       *[other] Las { $count } casillas marcadas en amarillo fueron difíciles de leer.
    }
picture-check = Revisar
picture-which = ¿Qué hay en la fila { $row }, columna { $column }? Arrastra para añadir casillas.
picture-which-several =
    { $count ->
        [one] ¿Qué hay en esta casilla?
       *[other] ¿Qué hay en estas { $count } casillas?
    }
picture-symbols = Lo que muestra la casilla
picture-leave = No cambiar
picture-lookalikes =
    { $count ->
        [one] La casilla marcada en rosa se ve igual.
       *[other] Las { $count } casillas marcadas en rosa se ven igual.
    }
picture-mend-all = Cambiar también
picture-clash = Las casillas en rojo no cuadran. Busca cerca una etiqueta errónea, un borde donde el tablero siga o un marco muy grande.
picture-total-clash = Este número de minas no cuadra con el tablero. Corrígelo o déjalo vacío.
picture-is-cut = Un borde rasgado indica que el tablero sigue. Toca un borde para cambiarlo.
picture-total = Minas en todo el tablero
picture-counter = ¿Qué marca tu contador de minas?
picture-total-check = Cámbialo si tu partida tiene otro total.
picture-total-optional = Puedes dejarlo vacío.
picture-total-sum = Con las banderas ({ $flags }), el total es { $total }.
picture-total-impossible = El tablero no puede tener esa cantidad.
picture-confirm = Está bien
mark-doubtful = Difícil de leer
mark-alike = Se ve igual
frame-title = Mover el marco
frame-help = Arrastra los bordes hasta que el marco abarque solo las casillas y sus líneas pasen entre ellas.
picture-no-board = No se encontró un tablero. Si lo hay, arrastra de esquina a esquina de sus casillas e indica las columnas.
picture-bad-frame = No se pudo leer ninguna casilla en este marco. Revisa sus bordes y el número de columnas y filas.
frame-edge =
    { $side ->
        [left] Borde izquierdo del marco
        [top] Borde superior del marco
        [right] Borde derecho del marco
       *[bottom] Borde inferior del marco
    }
frame-columns = Columnas
frame-rows = Filas
frame-fewer = Una menos
frame-more = Una más
frame-read = Leer estas casillas
