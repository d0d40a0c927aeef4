analyse-blank = Elige un número y toca sus casillas o arrastra sobre ellas.
analyse-bad-link = Este enlace está incompleto o dañado. Crea la posición aquí o pégala.
analyse-open = Abrir una captura o un archivo
analyse-example = Ver un ejemplo
analyse-offline = El análisis aparecerá cuando vuelva la conexión.
analyse-safe-move = Hay una jugada segura: fila { $row }, columna { $column }.
analyse-maybe-more = La posición es demasiado enredada para hallar todas las casillas ciertas.
analyse-safe =
    { $count ->
        [one] { $count } casilla es totalmente segura.
       *[other] { $count } casillas son totalmente seguras.
    }
analyse-mines =
    { $count ->
        [one] { $count } casilla es sin duda una mina.
       *[other] { $count } casillas son sin duda minas.
    }
analyse-wrong-flags =
    { $count ->
        [one] { $count } bandera es errónea.
       *[other] { $count } banderas son erróneas.
    }
analyse-figures = Las cifras son el riesgo de mina.
analyse-your-move = El aro señala la jugada que se hizo.
analyse-win-chance = Al abrirla, un juego perfecto gana el { $percent } % de las partidas.
analyse-whole-answer = Volver a la respuesta
analyse-give-total = Indicar el total
about-no-odds = Los números solos no deciden esta casilla. Las minas tenues muestran cómo podría ser una mina.
analyse-number =
    { $mines ->
        [0] No hay ninguna mina alrededor de esta casilla.
        [one] Hay exactamente { $mines } mina en las casillas cerradas que rodean este número.
       *[other] Hay exactamente { $mines } minas en las casillas cerradas que rodean este número.
    }
analyse-number-at-cut = Eso incluye las casillas más allá del borde rasgado.

analyse-number-at = el { $number } (fila { $row }, columna { $column })
analyse-clash =
    { $count ->
        [1] Imposible: { $numbers } no tiene suficientes casillas cerradas alrededor.
       *[other] Imposible: ninguna disposición de minas encaja a la vez con { $numbers }.
    }
analyse-clash-many =
    { $count ->
        [one] Imposible: ninguna disposición de minas encaja con el número marcado en rojo.
       *[other] Imposible: ninguna disposición de minas encaja a la vez con los { $count } números marcados en rojo.
    }
analyse-maybe-cut = Si el tablero sigue, toca ese borde.
analyse-wrong-total =
    { $count ->
        [one] Imposible: los números encajan entre sí, pero no con un total de { $count } mina.
       *[other] Imposible: los números encajan entre sí, pero no con un total de { $count } minas.
    }
analyse-change-mines = Cambiar el total

palette-closed = Casilla cerrada
palette-flag = Bandera
edge-goes-on =
    { $side ->
        [left] El tablero sigue a la izquierda
        [top] El tablero sigue por arriba
        [right] El tablero sigue a la derecha
       *[bottom] El tablero sigue por abajo
    }
analyse-undo = Deshacer
go-back = Atrás
analyse-size = Tamaño y minas
analyse-size-help = Cuenta todas las minas del tablero, con o sin bandera. Deja el campo vacío si no sabes cuántas hay.
analyse-size-cut = Un borde rasgado indica que es solo parte de un tablero, así que el total de minas no sirve. Toca el borde si el tablero acaba ahí.
analyse-apply = Aplicar
analyse-copy-text = Copiar como texto
analyse-text-copied = Posición copiada
analyse-copy-link = Copiar un enlace
analyse-link-copied = Enlace a esta posición copiado
analyse-close-all = Cerrar todas las casillas
analyse-open-all = Abrir todas las casillas
