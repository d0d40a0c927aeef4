### The steps of a proof. A message is one or two whole sentences, read under the board on a phone.
###
### The player sees the step's numbers and cells highlighted. Never say left, right, above or below:
### the board may be shown turned. "The 2" is an open cell that shows a 2.
###
### $number, $other and $first are the digits on such cells. Every other variable is a count.
### Use your own language's plural forms: [1] means exactly one, while [one] also takes 21 in
### Russian. A selector may wrap the whole sentence, so any word order is possible, and a language
### with no plurals needs none of those that only choose between singular and plural.
### A selector with a [0] changes the meaning, and must stay.


## One number. $safe counts the cells that are safe.

empty =
    { $safe ->
        [1] An empty cell touches no mines, so the closed cell next to it is safe.
       *[other] An empty cell touches no mines, so the closed cells next to it are safe.
    }
satisfied =
    This { $number } already touches { $number ->
        [1] a known mine
       *[other] { $number } known mines
    }, so its other closed { $safe ->
        [1] neighbour is
       *[other] neighbours are
    } safe.
full =
    { $number ->
        [1] This 1 touches only one closed cell, so that cell is a mine.
        [2] This 2 touches only two closed cells, so both are mines.
       *[other] This { $number } touches only { $number } closed cells, so they are all mines.
    }
# Here $safe counts the neighbours that earlier steps showed to be safe. They are still closed.
full-after-safe =
    Leaving out the { $safe ->
        [1] cell
       *[other] cells
    } shown to be safe, { $number ->
        [1] this 1 touches only one closed cell, so that cell is a mine.
        [2] this 2 touches only two closed cells, so both are mines.
       *[other] this { $number } touches only { $number } closed cells, so they are all mines.
    }

## Two numbers that share some closed cells. $number still needs $needs mines, and $other still needs
## $other_needs, which is fewer. $mines cells that only $number touches are mines, and $safe cells
## that only $other touches are safe. In the "twins" messages both cells show the same digit.
## $found counts the mines beside $number that earlier steps showed. Where it is 0, do not say
## "still": the player may have flags there which the proof does not use.

# Both need the same, and all the closed cells left to $number are shared.
pair-safe =
    The { $number } and the { $other } each still need { $needs ->
        [1] one mine, and the { $number } can get it
       *[other] { $needs } mines, and the { $number } can get them
    } only from the cells they share. That gives the { $other } all its mines too, so its other closed { $safe ->
        [1] neighbour is
       *[other] neighbours are
    } safe.
twins-safe =
    { $found ->
        [0] Both { $number }s need
       *[other] Both { $number }s still need
    } { $needs ->
        [1] one mine, and one of them can get it
       *[other] { $needs } mines, and one of them can get those
    } only from the cells they share. That gives the second { $number } all its mines too, so its other closed { $safe ->
        [1] neighbour is
       *[other] neighbours are
    } safe.
pair-mines =
    { $found ->
        [0] The { $number } needs
       *[other] The { $number } still needs
    } { $needs } mines, but the cells it shares with the { $other } can hold only { $other_needs ->
        [1] one
       *[other] { $other_needs }
    }, so the { $mines ->
        [1] cell that only the { $number } touches is a mine.
       *[other] cells that only the { $number } touches are mines.
    }
twins-mines =
    { $found ->
        [0] One { $number } needs
       *[other] One { $number } still needs
    } { $needs } mines, but the cells it shares with the second { $number } can hold only { $other_needs ->
        [1] one
       *[other] { $other_needs }
    }, so the { $mines ->
        [1] cell that only the first touches is a mine.
       *[other] cells that only the first touches are mines.
    }
pair-both =
    { pair-mines } { $other_needs ->
        [1] The shared mine is all that
       *[other] The shared mines are all that
    } the { $other } needs, so its other closed { $safe ->
        [1] neighbour is
       *[other] neighbours are
    } safe.
twins-both =
    { twins-mines } { $other_needs ->
        [1] The shared mine is all that
       *[other] The shared mines are all that
    } the second { $number } needs, so its other closed { $safe ->
        [1] neighbour is
       *[other] neighbours are
    } safe.

## A heading before the $sentences about two numbers. $pattern is 1-1, 1-2, 1-2-1 or 1-2-2-1: the
## names that players give to digits in a row.

pattern = { $pattern } pattern: { $sentences }
# The digits read as the pattern only once the known mines are taken off them.
pattern-in-disguise = { $pattern } pattern in disguise: { $sentences }

## Many easy steps told as one, which find $mines mines and $safe safe cells.

run =
    { $safe ->
        [0]
            Taken one or two at a time, the highlighted numbers show where { $mines ->
                [1] one mine is.
               *[other] { $mines } mines are.
            }
       *[other]
            Taken one or two at a time, the highlighted numbers show { $mines ->
                [0] no mines
                [1] one mine
               *[other] { $mines } mines
            } and { $safe ->
                [1] one safe cell.
               *[other] { $safe } safe cells.
            }
    }
run-of-flags =
    { $mines ->
        [1] Taken one or two at a time, the highlighted numbers show that this flag is right.
       *[other] Taken one or two at a time, the highlighted numbers show that these { $mines } flags are right.
    }

## Several numbers at once, which decide one cell. Most of these suppose the opposite, and find a
## number that cannot be met. Where $mines is 0 the cell is safe, and otherwise it is a mine.

hub =
    The { $number } beside this cell still needs { $needs ->
        [1] one mine. The other highlighted numbers show that it lies
       *[other] { $needs } mines. The other highlighted numbers show that they lie
    } elsewhere around the { $number }, so this cell is safe.
# The first sentence of the three "chain" messages. $first is a number next to the cell.
suppose =
    { $mines ->
        [0] If this cell were a mine, the { $first } beside it would have all its mines, making its other cells safe.
       *[other] If this cell were safe, the { $first } beside it would need mines in all its other cells.
    }
chain-clash =
    { $mines ->
        [0] { suppose } Then a highlighted { $number } would need more mines than the { $other } near it allows, so this cell is safe.
       *[other] { suppose } Then a highlighted { $number } would need more mines than the { $other } near it allows, so this cell is a mine.
    }
chain-too-many =
    { $mines ->
        [0] { suppose } Then a highlighted { $number } would get too many mines, so this cell is safe.
       *[other] { suppose } Then a highlighted { $number } would get too many mines, so this cell is a mine.
    }
chain-too-few =
    { $mines ->
        [0] { suppose } Then a highlighted { $number } would have too few cells left for its mines, so this cell is safe.
       *[other] { suppose } Then a highlighted { $number } would have too few cells left for its mines, so this cell is a mine.
    }
# $clues counts the highlighted numbers: three or more.
no-fit =
    { $mines ->
        [0] If this cell were a mine, no way of placing the other mines would fit all { $clues } highlighted numbers at once. So this cell is safe.
       *[other] If this cell were safe, no way of placing the mines would fit all { $clues } highlighted numbers at once. So this cell is a mine.
    }

## Counting the mines. The counter is the figure over the board: the mine total less the flags.
## $clues counts the highlighted numbers.

# The first sentence of every "count" message. $counter may be below zero. $unproven flags may be
# wrong, so they are added back. $found mines were shown by earlier steps and have no flag yet, so
# they are taken off. That leaves $left mines to place, which may be 0.
stock =
    { $unproven ->
        [0]
            { $found ->
                [0] Count the mines: the counter shows { $counter } left.
                [1] Count the mines: the counter shows { $counter }, and one has just been found, which leaves { $left }.
               *[other] Count the mines: the counter shows { $counter }, and { $found } have just been found, which leaves { $left }.
            }
       *[other]
            Count the mines: the counter shows { $counter }, but { $unproven ->
                [1] one flag is
               *[other] { $unproven } flags are
            } { $found ->
                [0] not proven, which leaves { $left } to place.
                [1] not proven and one mine has just been found, which leaves { $left }.
               *[other] not proven and { $found } mines have just been found, which leaves { $left }.
            }
    }
count-all-found = { stock } Every mine has been found, so all the other closed cells are safe.
count-all-mines =
    { $left ->
        [1] { stock } Only one closed cell is left for it, so that cell is a mine.
       *[other] { stock } Only { $left } closed cells are left for them, so every one is a mine.
    }
count-used-up =
    { stock } { $clues ->
        [1] The highlighted number needs
       *[other] The highlighted numbers need
    } { $left ->
        [1] that mine
        [2] both
       *[other] them all
    }, so the undecided cells that touch no highlighted number are safe.
# The highlighted numbers can have at most $room of the mines left.
count-overflow =
    { stock } { $clues ->
        [1] The highlighted number
       *[other] The highlighted numbers
    } can take { $room ->
        [0] none
       *[other] only { $room }
    } of them, and the rest need every undecided cell that touches no highlighted number, so those cells are mines.
# In the last three, the cell is safe where $mines is 0, and otherwise it is a mine.
count-too-many =
    { $mines ->
        [0] { stock } If this cell were a mine, the highlighted numbers would need more mines than that, so it is safe.
       *[other] { stock } If this cell were safe, the highlighted numbers would need more mines than that, so it is a mine.
    }
count-too-few =
    { $mines ->
        [0] { stock } If this cell were a mine, the highlighted numbers would make so many cells safe that those mines could not all fit, so it is safe.
       *[other] { stock } If this cell were safe, the highlighted numbers would make so many cells safe that those mines could not all fit, so it is a mine.
    }
count-no-fit =
    { $mines ->
        [0] { stock } If this cell were a mine, no way of placing exactly that many mines would fit the highlighted numbers, so it is safe.
       *[other] { stock } If this cell were safe, no way of placing exactly that many mines would fit the highlighted numbers, so it is a mine.
    }

## On part of a board, a sentence after the $sentences of a step whose numbers stand at a cut edge.
## $cells counts the cells beyond that edge which the step shows to be safe or mines.

beyond-cut =
    { $sentences } { $cells ->
        [0] This also counts the cells beyond the cut edge, as closed cells.
        [1] Of the cells found in this step, one lies beyond the cut edge.
       *[other] Of the cells found in this step, { $cells } lie beyond the cut edge.
    }

## The short answer to "is there a safe move?". It is also read with no board beside it.

conclusion-safe = Yes, there is a safe move.
conclusion-coin-flip = No cell is certainly safe, and you will have to guess. Two cells share one mine and no number can ever tell them apart, so they are a true coin flip.
conclusion-guess = No cell is certainly safe, so you have to guess.
conclusion-needs-total = The numbers alone prove no cell safe. Knowing the total number of mines may still settle one.
conclusion-needs-rest = This part of the board proves no cell safe. The rest of the board or the total number of mines may still settle one.
conclusion-only-mines = There is nothing left to open: every closed cell is a mine.
conclusion-unknown = No safe cell was found, but this position is too large to work out completely.
