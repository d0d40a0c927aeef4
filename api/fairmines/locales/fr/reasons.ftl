empty =
    { $safe ->
        [1] Une case vide ne touche aucune mine, donc sa voisine fermée est sûre.
       *[other] Une case vide ne touche aucune mine, donc ses voisines fermées sont sûres.
    }
satisfied =
    Ce { $number } touche déjà { $number ->
        [1] une mine connue
       *[other] { $number } mines connues
    }, donc { $safe ->
        [1] son autre voisine fermée est sûre.
       *[other] ses autres voisines fermées sont sûres.
    }
full =
    { $number ->
        [1] Ce 1 ne touche qu’une case fermée, donc cette case est une mine.
        [2] Ce 2 ne touche que deux cases fermées, donc ce sont deux mines.
       *[other] Ce { $number } ne touche que { $number } cases fermées, donc ce sont toutes des mines.
    }
full-after-safe =
    Hormis { $safe ->
        [1] la case reconnue sûre
       *[other] les cases reconnues sûres
    }, { $number ->
        [1] ce 1 ne touche qu’une case fermée, qui est donc une mine.
        [2] ce 2 ne touche que deux cases fermées, qui sont donc des mines.
       *[other] ce { $number } ne touche que { $number } cases fermées, qui sont donc toutes des mines.
    }

pair-safe =
    Il faut encore { $needs ->
        [1] une mine au { $number } comme au { $other }, et le { $number } ne peut la trouver
       *[other] { $needs } mines au { $number } comme au { $other }, et le { $number } ne peut les trouver
    } que dans leurs cases communes. Cela complète aussi le { $other }, donc { $safe ->
        [1] son autre voisine fermée est sûre.
       *[other] ses autres voisines fermées sont sûres.
    }
twins-safe =
    { $found ->
        [0] Il faut
       *[other] Il faut encore
    } { $needs ->
        [1] une mine à chacun des deux { $number }, et l’un d’eux ne peut la trouver
       *[other] { $needs } mines à chacun des deux { $number }, et l’un d’eux ne peut les trouver
    } que dans leurs cases communes. Cela complète aussi le second { $number }, donc { $safe ->
        [1] son autre voisine fermée est sûre.
       *[other] ses autres voisines fermées sont sûres.
    }
pair-mines =
    { $found ->
        [0] Il faut
       *[other] Il faut encore
    } { $needs } mines au { $number }, mais le { $other } n’en permet { $other_needs ->
        [1] qu’une
       *[other] que { $other_needs }
    } dans leurs cases communes, donc { $mines ->
        [1] la case propre au { $number } est une mine.
       *[other] les cases propres au { $number } sont des mines.
    }
twins-mines =
    { $found ->
        [0] Il faut
       *[other] Il faut encore
    } { $needs } mines à un { $number }, mais le second { $number } n’en permet { $other_needs ->
        [1] qu’une
       *[other] que { $other_needs }
    } dans leurs cases communes, donc { $mines ->
        [1] la case propre au premier est une mine.
       *[other] les cases propres au premier sont des mines.
    }
pair-both =
    { pair-mines } { $other_needs ->
        [1] La mine commune complète
       *[other] Les mines communes complètent
    } le { $other } : { $safe ->
        [1] son autre voisine fermée est sûre.
       *[other] ses autres voisines fermées sont sûres.
    }
twins-both =
    { twins-mines } { $other_needs ->
        [1] La mine commune complète
       *[other] Les mines communes complètent
    } le second { $number } : { $safe ->
        [1] son autre voisine fermée est sûre.
       *[other] ses autres voisines fermées sont sûres.
    }

pattern = Schéma { $pattern }. { $sentences }
pattern-in-disguise = Schéma { $pattern } déguisé. { $sentences }

run =
    Pris un par un ou deux par deux, les chiffres surlignés { $safe ->
        [0]
            révèlent la place { $mines ->
                [1] d’une mine.
               *[other] de { $mines } mines.
            }
       *[other]
            { $mines ->
                [0] ne révèlent aucune mine, mais
                [1] révèlent une mine et
               *[other] révèlent { $mines } mines et
            } { $safe ->
                [1] une case sûre.
               *[other] { $safe } cases sûres.
            }
    }
run-of-flags =
    { $mines ->
        [1] Pris un par un ou deux par deux, les chiffres surlignés montrent que ce drapeau est bien placé.
       *[other] Pris un par un ou deux par deux, les chiffres surlignés montrent que ces { $mines } drapeaux sont bien placés.
    }

hub =
    Ensemble, les autres chiffres surlignés imposent { $needs ->
        [1] une mine
       *[other] { $needs } mines
    } autour du { $number } voisin de cette case. Cela complète ce { $number }, donc cette case est sûre.
suppose =
    { $mines ->
        [0] Si cette case était une mine, le { $first } voisin aurait toutes ses mines et ses autres cases seraient sûres.
       *[other] Si cette case était sûre, toutes les autres cases du { $first } voisin devraient être des mines.
    }
chain-clash =
    { suppose } Par suite, il faudrait à un { $number } surligné plus de mines que n’en permet le { $other } proche, donc cette case est { $mines ->
        [0] sûre.
       *[other] une mine.
    }
chain-too-many =
    { suppose } Par suite, un { $number } surligné aurait trop de mines, donc cette case est { $mines ->
        [0] sûre.
       *[other] une mine.
    }
chain-too-few =
    { suppose } Par suite, un { $number } surligné n’aurait plus assez de cases pour ses mines, donc cette case est { $mines ->
        [0] sûre.
       *[other] une mine.
    }
no-fit =
    { $mines ->
        [0] Si cette case était une mine, aucune disposition des autres mines ne satisferait à la fois les { $clues } chiffres surlignés. Cette case est donc sûre.
       *[other] Si cette case était sûre, aucune disposition des mines ne satisferait à la fois les { $clues } chiffres surlignés. Cette case est donc une mine.
    }

stock =
    { $unproven ->
        [0]
            { $found ->
                [0] Comptez les mines : le compteur indique qu’il en reste { $counter }.
                [1] Comptez les mines : le compteur indique { $counter } et on vient d’en trouver une ; il en reste donc { $left }.
               *[other] Comptez les mines : le compteur indique { $counter } et on vient d’en trouver { $found } ; il en reste donc { $left }.
            }
       *[other]
            Comptez les mines : le compteur indique { $counter }, mais { $unproven ->
                [1] un drapeau n’est pas prouvé
               *[other] { $unproven } drapeaux ne sont pas prouvés
            }{ $found ->
                [0] { "" }
                [1] { " " }et une mine vient d’être trouvée
               *[other] { " " }et { $found } mines viennent d’être trouvées
            } ; il reste { $left ->
                [one] { $left } mine
               *[other] { $left } mines
            } à placer.
    }
count-all-found = { stock } Toutes les mines sont trouvées, donc toutes les autres cases fermées sont sûres.
count-all-mines =
    { $left ->
        [1] { stock } Il n’y a plus qu’une case fermée pour elle, donc cette case est une mine.
       *[other] { stock } Il n’y a plus que { $left } cases fermées pour elles, donc ce sont toutes des mines.
    }
count-used-up =
    { stock } { $clues ->
        [1] Le chiffre surligné a besoin
       *[other] Les chiffres surlignés ont besoin
    } { $left ->
        [1] de cette mine
        [2] des deux
       *[other] de toutes ces mines
    }, donc les cases incertaines qui ne touchent aucun chiffre surligné sont sûres.
count-overflow =
    { stock } { $clues ->
        [1] Le chiffre surligné ne peut en prendre
       *[other] Les chiffres surlignés ne peuvent en prendre
    } { $room ->
        [0] aucune
        [1] qu’une
       *[other] que { $room }
    }, et ce qui reste remplit tout juste les cases incertaines qui ne touchent aucun chiffre surligné : ce sont donc des mines.
count-too-many =
    { $mines ->
        [0] { stock } Si cette case était une mine, les chiffres surlignés exigeraient plus de mines que cela, donc elle est sûre.
       *[other] { stock } Si cette case était sûre, les chiffres surlignés exigeraient plus de mines que cela, donc c’est une mine.
    }
count-too-few =
    { $mines ->
        [0] { stock } Si cette case était une mine, les chiffres surlignés rendraient tant de cases sûres que les mines ne tiendraient pas toutes, donc elle est sûre.
       *[other] { stock } Si cette case était sûre, les chiffres surlignés rendraient tant de cases sûres que les mines ne tiendraient pas toutes, donc c’est une mine.
    }
count-no-fit =
    { $mines ->
        [0] { stock } Si cette case était une mine, on ne pourrait pas satisfaire les chiffres surlignés avec ce total exact, donc elle est sûre.
       *[other] { stock } Si cette case était sûre, on ne pourrait pas satisfaire les chiffres surlignés avec ce total exact, donc c’est une mine.
    }

beyond-cut =
    { $sentences } { $cells ->
        [0] Les cases situées au-delà du bord coupé comptent aussi, comme des cases fermées.
        [1] Une des cases ainsi résolues se trouve au-delà du bord coupé.
       *[other] { $cells } des cases ainsi résolues se trouvent au-delà du bord coupé.
    }

conclusion-safe = Oui, il y a un coup sûr.
conclusion-coin-flip = Aucune case n’est totalement sûre, et il faudra deviner. Deux cases se partagent une mine et aucun chiffre ne pourra les départager, c’est donc un vrai pile ou face.
conclusion-guess = Aucune case n’est totalement sûre, il faut donc deviner.
conclusion-needs-total = Les chiffres seuls ne révèlent aucune case sûre. Le nombre total de mines pourrait encore en révéler une.
conclusion-needs-rest = Cette partie de la grille ne révèle aucune case sûre. Le reste de la grille ou le nombre total de mines pourrait encore en révéler une.
conclusion-only-mines = Il ne reste rien à ouvrir, car toutes les cases fermées sont des mines.
conclusion-unknown = Aucune case sûre n’a été trouvée, mais cette position est trop grande pour être calculée en entier.
