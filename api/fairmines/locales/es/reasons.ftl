empty =
    { $safe ->
        [1] Una casilla vacía no toca ninguna mina, así que su vecina cerrada es segura.
       *[other] Una casilla vacía no toca ninguna mina, así que sus vecinas cerradas son seguras.
    }
satisfied =
    Este { $number } ya toca { $number ->
        [1] una mina conocida
       *[other] { $number } minas conocidas
    }, así que { $safe ->
        [1] su otra vecina cerrada es segura.
       *[other] sus otras vecinas cerradas son seguras.
    }
full =
    { $number ->
        [1] Este 1 solo toca una casilla cerrada, así que esa casilla es una mina.
        [2] Este 2 solo toca dos casillas cerradas, así que ambas son minas.
       *[other] Este { $number } solo toca { $number } casillas cerradas, así que todas son minas.
    }
full-after-safe =
    Sin contar { $safe ->
        [1] la casilla que resultó segura
       *[other] las casillas que resultaron seguras
    }, { $number ->
        [1] este 1 solo toca una casilla cerrada, así que esa casilla es una mina.
        [2] este 2 solo toca dos casillas cerradas, así que ambas son minas.
       *[other] este { $number } solo toca { $number } casillas cerradas, así que todas son minas.
    }

pair-safe =
    El { $number } y el { $other } aún necesitan { $needs ->
        [1] una mina cada uno, y el { $number } solo puede tenerla
       *[other] { $needs } minas cada uno, y el { $number } solo puede tenerlas
    } en las casillas que comparten. Eso completa también el { $other }, así que { $safe ->
        [1] su otra vecina cerrada es segura.
       *[other] sus otras vecinas cerradas son seguras.
    }
twins-safe =
    { $found ->
        [0] Los dos { $number } necesitan
       *[other] Los dos { $number } aún necesitan
    } { $needs ->
        [1] una mina cada uno, y uno de ellos solo puede tenerla
       *[other] { $needs } minas cada uno, y uno de ellos solo puede tenerlas
    } en las casillas que comparten. Eso completa también el segundo { $number }, así que { $safe ->
        [1] su otra vecina cerrada es segura.
       *[other] sus otras vecinas cerradas son seguras.
    }
pair-mines =
    { $found ->
        [0] El { $number } necesita
       *[other] El { $number } aún necesita
    } { $needs } minas, pero el { $other } solo le permite { $other_needs ->
        [1] una
       *[other] { $other_needs }
    } en las casillas que comparten, así que { $mines ->
        [1] la casilla no compartida del { $number } es una mina.
       *[other] las casillas no compartidas del { $number } son minas.
    }
twins-mines =
    { $found ->
        [0] Un { $number } necesita
       *[other] Un { $number } aún necesita
    } { $needs } minas, pero el segundo { $number } solo le permite { $other_needs ->
        [1] una
       *[other] { $other_needs }
    } en las casillas que comparten, así que { $mines ->
        [1] la casilla no compartida del primero es una mina.
       *[other] las casillas no compartidas del primero son minas.
    }
pair-both =
    { pair-mines } { $other_needs ->
        [1] La mina compartida completa
       *[other] Las minas compartidas completan
    } el { $other }, y por eso { $safe ->
        [1] su otra vecina cerrada es segura.
       *[other] sus otras vecinas cerradas son seguras.
    }
twins-both =
    { twins-mines } { $other_needs ->
        [1] La mina compartida completa
       *[other] Las minas compartidas completan
    } el segundo { $number }, y por eso { $safe ->
        [1] su otra vecina cerrada es segura.
       *[other] sus otras vecinas cerradas son seguras.
    }

pattern = Patrón { $pattern }. { $sentences }
pattern-in-disguise = Patrón { $pattern } camuflado. { $sentences }

run =
    Uno a uno o por parejas, los números resaltados { $safe ->
        [0]
            indican dónde hay { $mines ->
                [1] una mina.
               *[other] { $mines } minas.
            }
       *[other]
            { $mines ->
                [0] no indican ninguna mina, pero sí
                [1] indican una mina y
               *[other] indican { $mines } minas y
            } { $safe ->
                [1] una casilla segura.
               *[other] { $safe } casillas seguras.
            }
    }
run-of-flags =
    { $mines ->
        [1] Uno a uno o por parejas, los números resaltados demuestran que esta bandera es correcta.
       *[other] Uno a uno o por parejas, los números resaltados demuestran que estas { $mines } banderas son correctas.
    }

hub =
    Entre todos, los demás números resaltados obligan a poner { $needs ->
        [1] una mina
       *[other] { $needs } minas
    } junto al { $number } que toca esta casilla. Eso completa ese { $number }, así que esta casilla es segura.
suppose =
    { $mines ->
        [0] Si esta casilla fuera una mina, el { $first } vecino tendría todas sus minas y sus otras casillas serían seguras.
       *[other] Si esta casilla fuera segura, el { $first } vecino necesitaría minas en todas sus otras casillas.
    }
chain-clash =
    { suppose } En consecuencia, un { $number } resaltado necesitaría más minas de las que permite el { $other } cercano, así que esta casilla es { $mines ->
        [0] segura.
       *[other] una mina.
    }
chain-too-many =
    { suppose } En consecuencia, un { $number } resaltado tendría demasiadas minas, así que esta casilla es { $mines ->
        [0] segura.
       *[other] una mina.
    }
chain-too-few =
    { suppose } En consecuencia, a un { $number } resaltado le faltarían casillas para sus minas, así que esta casilla es { $mines ->
        [0] segura.
       *[other] una mina.
    }
no-fit =
    { $mines ->
        [0] Si esta casilla fuera una mina, ninguna forma de colocar las demás encajaría a la vez con los { $clues } números resaltados. Así que esta casilla es segura.
       *[other] Si esta casilla fuera segura, ninguna forma de colocar las minas encajaría a la vez con los { $clues } números resaltados. Así que esta casilla es una mina.
    }

stock =
    Cuenta las minas: el contador marca { $counter }{ $unproven ->
        [0]
            { $found ->
                [0] .
               *[other]
                    { " " }y { $found ->
                        [1] se acaba de encontrar una
                       *[other] se acaban de encontrar { $found }
                    }, así que { $left ->
                        [0] no queda ninguna.
                        [1] queda una.
                       *[other] quedan { $left }.
                    }
            }
       *[other]
            , pero hay { $unproven ->
                [1] una bandera
               *[other] { $unproven } banderas
            } { $found ->
                [0] sin demostrar
                [1] sin demostrar y se acaba de encontrar una mina
               *[other] sin demostrar y se acaban de encontrar { $found } minas
            }, así que { $left ->
                [0] no queda ninguna mina
                [1] queda una mina
               *[other] quedan { $left } minas
            } por colocar.
    }
count-all-found = { stock } Ya se conocen todas las minas, por lo que las demás casillas cerradas son seguras.
count-all-mines =
    { $left ->
        [1] { stock } Solo hay una casilla cerrada para ella, por lo que esa casilla es una mina.
       *[other] { stock } Solo hay { $left } casillas cerradas para ellas, por lo que todas son minas.
    }
count-used-up =
    { stock } { $clues ->
        [1] El número resaltado necesita
       *[other] Los números resaltados necesitan
    } { $left ->
        [1] esa mina
        [2] las dos
       *[other] las { $left }
    }, por lo que las casillas sin resolver que no tocan ningún número resaltado son seguras.
count-overflow =
    { stock } { $room ->
        [0]
            { $clues ->
                [1] El número resaltado no admite ninguna
               *[other] Los números resaltados no admiten ninguna
            }
       *[other]
            { $clues ->
                [1] El número resaltado solo admite { $room }
               *[other] Los números resaltados solo admiten { $room }
            }
    }, y lo que queda llena justo las casillas sin resolver que no tocan ningún número resaltado: todas son minas.
count-too-many =
    { $mines ->
        [0] { stock } Si esta casilla fuera una mina, los números resaltados necesitarían más minas de las que quedan, por lo que es segura.
       *[other] { stock } Si esta casilla fuera segura, los números resaltados necesitarían más minas de las que quedan, por lo que es una mina.
    }
count-too-few =
    { $mines ->
        [0] { stock } Si esta casilla fuera una mina, los números resaltados dejarían tantas casillas seguras que no cabrían todas las minas, por lo que es segura.
       *[other] { stock } Si esta casilla fuera segura, los números resaltados dejarían tantas casillas seguras que no cabrían todas las minas, por lo que es una mina.
    }
count-no-fit =
    { $mines ->
        [0] { stock } Si esta casilla fuera una mina, los números resaltados no podrían cumplirse con esa cantidad exacta, por lo que es segura.
       *[other] { stock } Si esta casilla fuera segura, los números resaltados no podrían cumplirse con esa cantidad exacta, por lo que es una mina.
    }

beyond-cut =
    { $sentences } { $cells ->
        [0] Aquí también cuentan, como cerradas, las casillas que hay tras el borde cortado.
        [1] Una de las casillas resueltas así está tras el borde cortado.
       *[other] { $cells } de las casillas resueltas así están tras el borde cortado.
    }

conclusion-safe = Sí, hay una jugada segura.
conclusion-coin-flip = Ninguna casilla es del todo segura, y tendrás que arriesgar. Dos casillas comparten una mina y ningún número podrá distinguirlas, así que es un auténtico cara o cruz.
conclusion-guess = Ninguna casilla es del todo segura, así que tienes que arriesgar.
conclusion-needs-total = Los números por sí solos no demuestran que ninguna casilla sea segura. Saber el total de minas aún podría resolver alguna.
conclusion-needs-rest = Esta parte del tablero no demuestra que ninguna casilla sea segura. El resto del tablero o el total de minas aún podrían resolver alguna.
conclusion-only-mines = No queda nada por abrir: todas las casillas cerradas son minas.
conclusion-unknown = No se ha encontrado ninguna casilla segura, pero esta posición es demasiado grande para calcularla entera.
