### Marks on the board, for screen readers

mark-example = A mine in this example
mark-asked = The cell in question
mark-safe = Safe
mark-mine = Mine
mark-known = Known mine
mark-wrong = Wrong
mark-guess = Best guess
mark-move = This move
place = row { $row }, column { $column }
# $mark is one of the marks above, and $places a list of places.
marked-places = { $mark }: { $places }.
