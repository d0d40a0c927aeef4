analyse-blank = Crea una posición: elige un número abajo y luego sus casillas.
analyse-bad-link = Este enlace está incompleto o dañado. Crea la posición aquí o pégala.
analyse-example = Ver un ejemplo
analyse-offline = El análisis aparecerá cuando vuelva la conexión.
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
analyse-cleared = Todas las casillas seguras están abiertas.
analyse-ask-why = Las cifras son el riesgo de mina. Con «¿Por qué?», elige una casilla para ver el motivo.
analyse-your-move = El aro señala la jugada que se hizo.
analyse-win-chance = Al abrirla, un juego perfecto gana el { $percent } % de las partidas.
analyse-all-odds = Volver a los riesgos
analyse-number =
    { $mines ->
        [0] No hay ninguna mina alrededor de esta casilla.
        [one] Hay exactamente { $mines } mina en las casillas cerradas que rodean este número.
       *[other] Hay exactamente { $mines } minas en las casillas cerradas que rodean este número.
    }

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
analyse-wrong-total =
    { $count ->
        [one] Imposible: los números encajan entre sí, pero no con un total de { $count } mina.
       *[other] Imposible: los números encajan entre sí, pero no con un total de { $count } minas.
    }
analyse-change-mines = Cambiar el total

palette-closed = Casilla cerrada
palette-flag = Bandera
analyse-undo = Deshacer
go-back = Atrás
analyse-size = Tamaño y minas
analyse-size-help = Cuenta todas las minas del tablero, con o sin bandera. Se conservan las casillas que quepan.
analyse-apply = Aplicar
analyse-copy-text = Copiar como texto
analyse-text-copied = Posición copiada
analyse-copy-link = Copiar un enlace
analyse-link-copied = Enlace a esta posición copiado
analyse-close-all = Cerrar todas las casillas
analyse-open-all = Abrir todas las casillas
