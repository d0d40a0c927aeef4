advice-title = Qué practicar
advice-title-at = Qué practicar · { $level }

advice-cost-pairs = Las parejas de números te cuestan unos { $seconds } s por partida.
advice-cost-frontier = Las jugadas que piden varios números te cuestan unos { $seconds } s por partida.
advice-cost-count = Contar las minas que quedan te cuesta unos { $seconds } s por partida.
advice-cost-searching = Buscar una jugada fácil te cuesta unos { $seconds } s por partida.
advice-cost-waste = Los clics perdidos te cuestan unos { $seconds } s por partida.
advice-cost-chords = Los acordes te ahorrarían unos { $seconds } s por partida.
advice-losing = Pierdes el { $share } de tus partidas por un descuido o una apuesta innecesaria.

advice-before = En tus partidas anteriores: { $amount }.
advice-before-alike = En tus partidas anteriores: { $amount }. La diferencia puede ser casualidad.
advice-seconds = { $seconds } s

advice-tip-searching = Si te atascas, busca por todo el borde un número que ya tenga todas sus minas.
advice-tip-no_effect = Muchos de tus clics no cambian nada, como un segundo clic en la misma casilla.
advice-tip-unused_flags = Pon una bandera solo si te sirve para abrir casillas alrededor de un número. Se puede ganar sin banderas.
advice-tip-undone = A menudo pones una marca y luego la quitas. Marca una casilla solo cuando no tengas dudas.
advice-tip-chords = Un acorde es tocar un número que ya tiene todas sus banderas. Abre de una vez sus demás vecinas.
advice-tip-losing = Antes de abrir una casilla, comprueba que algún número demuestra que es segura.
advice-practise = Practicar: { $theme }
advice-solve-mistakes = Resolver mis errores
advice-show-moment = Ver un ejemplo

advice-basis = Según tus últimas { $games } partidas sin ayuda.
advice-basis-older = Según { $games } de tus partidas sin ayuda.
advice-newer = Se están revisando las más recientes.
advice-newer-offline = Las más recientes contarán cuando el servidor responda.
advice-none = Por ahora, ninguna técnica ni costumbre te cuesta claramente mucho.
advice-too-few =
    { $more ->
        [one] Termina una partida más sin ayuda para ver qué practicar.
       *[other] Termina { $more } partidas más sin ayuda para ver qué practicar.
    }
advice-studying = Revisando tus últimas partidas, ganadas y perdidas…
advice-studying-offline = Faltan por revisar algunas de tus últimas partidas y el servidor no responde. Seguirá cuando responda.

advice-faster =
    Tu ritmo ha subido un { $gain } en tableros { $grade ->
        [easy] fáciles
        [medium] medios
        [hard] difíciles
       *[random] al azar
    }.
advice-faster-figures = Tus últimas { $wins } victorias en ellos promedian { $now } 3BV/s, frente a { $before } antes.

advice-costs = Tiempo que cuesta cada causa por partida
advice-cause-pairs = Parejas de números
advice-cause-frontier = Varios números
advice-cause-count = Conteo de minas
advice-cause-searching = Buscar una jugada fácil
advice-cause-waste = Clics perdidos
advice-cause-chords = Acordes no usados
advice-cause-losing = Derrotas evitables
