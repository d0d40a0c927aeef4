thinking = Pensando…
too-tangled = Esta posición es demasiado compleja para calcularla con exactitud.

first-click-is-safe = Abre cualquier casilla. La primera siempre es segura.
start-here = Empieza aquí. Esta casilla es segura.
look-here =
    { $numbers ->
        [1] El número resaltado demuestra que una casilla es segura. Toca Pista otra vez para ver cuál y por qué.
       *[other] Los números resaltados demuestran que una casilla es segura. Toca Pista otra vez para ver cuál y por qué.
    }
look-at-count = Contar las minas restantes demuestra que una casilla es segura. Toca Pista otra vez para ver cuál y por qué.
only-mines-left = Solo quedan minas.
wrong-flags =
    { $count ->
        [1] La bandera tachada es errónea: esa casilla es totalmente segura. Toca Pista otra vez para ver por qué.
       *[other] Hay al menos { $count } banderas erróneas. La tachada está en una casilla totalmente segura. Toca Pista otra vez para ver por qué.
    }
wrong-start = La bandera tachada es errónea: esa es la casilla inicial, que siempre es segura.
overflagged =
    { $number ->
        [0] Esta casilla vacía no toca ninguna mina, así que toda bandera vecina es errónea. Toca Pista otra vez para ver más.
       *[other] Este { $number } tiene { $flags } banderas alrededor, y son demasiadas. Toca Pista otra vez para ver más.
    }
extra-flags =
    { $mines ->
        [1] Hay { $flags } banderas, pero el tablero solo tiene una mina. Toca Pista otra vez para ver más.
       *[other] Hay { $flags } banderas, pero el tablero solo tiene { $mines } minas. Toca Pista otra vez para ver más.
    }
hint-offline = Esta casilla es totalmente segura. La demostración requiere conexión.
hint-offline-flag = La bandera tachada es errónea: esa casilla es totalmente segura. La demostración requiere conexión.
hint-offline-none = No se encontró ninguna casilla totalmente segura. Buscar la mejor apuesta requiere conexión.

guess-safest = Ninguna casilla es del todo segura. Esta es la menos arriesgada: su riesgo de mina es del { $percent } %.
guess-least-risky = Ninguna casilla es del todo segura. Esta es la mejor apuesta: su riesgo de mina es del { $percent } %.
guess-coin-flip = Ninguna casilla es del todo segura. Esto es pura suerte y ningún número lo resolverá, así que juégatela ya. Su riesgo de mina es del { $percent } %.
guess-follow-up = Ninguna casilla es del todo segura. Esta es la mejor apuesta. Su riesgo de mina es del { $percent } % y el de otra, del { $least } %, pero es más probable que esta abra camino.
guess-searched = Ninguna casilla es del todo segura. Esta apuesta es la que más veces gana, aunque su riesgo de mina es del { $percent } % y el de otra casilla, del { $least } %.
guess-win-chance = Desde aquí, un juego perfecto gana el { $percent } % de las partidas.
guess-is-flagged = Quita su bandera para abrirla.

odds-shown = Cada cifra es el riesgo exacto de mina, en porcentaje. Esta partida no vale como récord.
odds-after-first-click = Los riesgos aparecen tras tu primera jugada.
odds-waiting = Calculando el riesgo…
odds-offline = Los riesgos aparecerán cuando vuelva la conexión.

about-start = Esta es la casilla inicial, que siempre es segura.
helper-found-safe = Esta casilla es segura, sin duda.
helper-found-mine = Esta casilla es una mina, sin duda.
about-example = Podría ser así: las minas tenues encajan con todos los números, y una está en esta casilla. Su riesgo de mina es del { $percent } %.

loss-thinking = Era una mina. Buscando el motivo…
loss-offline = Era una mina. El motivo aparecerá cuando vuelva la conexión.
was-mine = Esta casilla era sin duda una mina.
was-safe = Esta casilla era totalmente segura.
was-missed = Se podía haber abierto esta otra casilla: era totalmente segura.
flag-was-safe = La bandera estaba en una casilla totalmente segura.
beside-start = Se deduce de la casilla inicial, que no tiene minas alrededor.
did-nothing = Esta jugada no cambió nada.
uncertain-avoidable = Fue una apuesta: su riesgo de mina era del { $percent } %. La casilla con ✓ era totalmente segura.
uncertain-forced = Ninguna casilla era del todo segura, así que había que adivinar. El riesgo de mina de esta era del { $percent } %.
uncertain-marked = Nada demostraba que esta casilla fuera una mina, ni que fuera segura. Su riesgo de mina era del { $percent } %.
could-have-been = Nada descartaba una mina aquí. Las minas tenues son una forma de cumplir todos los números, con una en esta casilla.
chord-misled =
    { $count ->
        [1] La bandera tachada era errónea, así que tocar este número abrió una mina.
       *[other] Las banderas tachadas eran erróneas, así que tocar este número abrió una mina.
    }
chord-unproven = Al tocar este número confiaste en una bandera sin demostrar.
chord-risk = Ese acorde tenía un riesgo del { $percent } %.
better-guess-safer = Esta casilla era mejor apuesta: su riesgo de mina era solo del { $percent } %.
better-guess-follow-up = Esta casilla era mejor apuesta. Su riesgo de mina era del { $percent } %, pero daba más opciones de ganar.
better-guess-wins = Un juego perfecto gana el { $best } % de las partidas con ella, y el { $played } % con la que se abrió.
sight-single = Se ve leyendo los números uno a uno.
sight-pair = Se ve comparando dos números.
sight-pattern = Se ve con el patrón { $pattern }.
sight-pattern-too = También se ve con un patrón { $pattern } cercano.
sight-disguised = Se ve con un patrón { $pattern } camuflado.
sight-frontier = Se ve combinando varios números.
sight-count = Se ve contando las minas restantes.

go-on = Seguir
going-on = Práctica desde antes de la mina. No cuenta en tus resultados.
open-analysis = Analizar
counts-as-help = Cuenta como ayuda

review-offline = La revisión aparecerá cuando vuelva la conexión.
too-long-to-review = Esta partida tuvo más de 5000 jugadas, demasiadas para revisarla.
summary = Resumen
summary-guesses =
    { $count ->
        [one] Apuesta
       *[other] Apuestas
    }
key-moments = Momentos clave
no-key-moments = Una partida limpia: sin apuestas evitables ni pausas largas.
moment-loss =
    { $percent ->
        [100] Jugada fatal: mina deducible
       *[other] Jugada fatal: { $percent } % de riesgo
    }
moment-fatal = Jugada fatal
moment-guess = Riesgo innecesario del { $percent } %
moment-missed = clave: { $needed }
moment-pause = Pausa de { $seconds } s
move-number = Jugada { $move }
close-review = Cerrar la revisión
replay = Repasar
why = ¿Por qué?
analyse-moment = Analizar
drill = Practicar

timeline = Jugada. Las barras más altas llevaron más tiempo.
play = Reproducir
pause = Pausar
previous-move = Jugada anterior
next-move = Jugada siguiente
next-guess = Apuesta siguiente
move-label = { $move }/{ $moves }: { $verdict }
end-won = Fin: victoria
end-lost = Fin: derrota
verdict-proven = casilla segura
verdict-forced-guess = apuesta forzada, { $percent } %
verdict-avoidable-guess = apuesta evitable, { $percent } %
verdict-mine = mina deducible
verdict-wrong-flag = bandera errónea
verdict-misled = acorde con bandera errónea
verdict-no-effect = sin efecto
verdict-unknown = demasiado compleja
played-flag = bandera
played-question = interrogación
played-clear = marca quitada
needed-single = un número
needed-pair = dos números
needed-pattern = patrón { $pattern }
needed-frontier = varios números
needed-count = conteo de minas
thinking-time = tras { $seconds } s
ticked-was-safe = La casilla con ✓ era totalmente segura.
better-guess-existed = Había una apuesta mejor.
tally-proven =
    { $count ->
        [one] { $count } segura
       *[other] { $count } seguras
    }
tally-forced-guess =
    { $count ->
        [one] { $count } forzada
       *[other] { $count } forzadas
    }
tally-avoidable-guess =
    { $count ->
        [one] { $count } apuesta evitable
       *[other] { $count } apuestas evitables
    }
