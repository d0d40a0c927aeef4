### The analysis board. Its sentences are read under the board on a phone, often one after another.

analyse-blank = Choose a number, then tap or drag over its cells.
analyse-bad-link = This link is cut short or damaged. Build the position here, or paste it.
analyse-open = Open a screenshot or file
analyse-example = See an example
analyse-offline = The analysis will appear when the network is back.
# The answer, in bold. The other answers come from the server.
analyse-safe-move = There is a safe move: row { $row }, column { $column }.
analyse-maybe-more = This position is too tangled to find every certain cell.
analyse-safe =
    { $count ->
        [one] { $count } cell is certainly safe.
       *[other] { $count } cells are certainly safe.
    }
analyse-mines =
    { $count ->
        [one] { $count } cell is certainly a mine.
       *[other] { $count } cells are certainly mines.
    }
analyse-wrong-flags =
    { $count ->
        [one] { $count } flag is wrong.
       *[other] { $count } flags are wrong.
    }
analyse-figures = The figures are chances of a mine.
# In place of the sentence above, for a position that came from a review.
analyse-your-move = The ring marks the move that was played.
analyse-win-chance = Opening it wins { $percent }% of games with best play.
analyse-whole-answer = Back to the answer
analyse-give-total = Enter the total
# Said of a cell that is not certain, when the total is unknown.
about-no-odds = The numbers alone don’t settle this cell. The faint mines show one way in which it could be a mine.
# Said of an open cell.
analyse-number =
    { $mines ->
        [0] There is no mine around this cell.
        [one] Exactly { $mines } of the closed cells around this number is a mine.
       *[other] Exactly { $mines } of the closed cells around this number are mines.
    }
analyse-number-at-cut = That includes the cells beyond the torn edge.

## An impossible position

analyse-number-at = the { $number } in row { $row }, column { $column }
# $numbers is a list of $count of the message above.
analyse-clash =
    { $count ->
        [1] Impossible: there are too few closed cells around { $numbers }.
       *[other] Impossible: no arrangement of mines fits { $numbers } at once.
    }
analyse-clash-many =
    { $count ->
        [one] Impossible: no arrangement of mines fits the { $count } number marked in red.
       *[other] Impossible: no arrangement of mines fits the { $count } numbers marked in red at once.
    }
analyse-maybe-cut = If the board goes on, tap that edge.
analyse-wrong-total =
    { $count ->
        [one] Impossible: the numbers agree with each other, but not with a total of { $count } mine.
       *[other] Impossible: the numbers agree with each other, but not with a total of { $count } mines.
    }
analyse-change-mines = Change the total

## Editing

palette-closed = Closed cell
palette-flag = Flag
# The name of a side of the board, which is a switch. When it is on, the side is drawn torn.
edge-goes-on =
    { $side ->
        [left] The board goes on to the left
        [top] The board goes on above
        [right] The board goes on to the right
       *[bottom] The board goes on below
    }
analyse-undo = Undo
go-back = Back
analyse-size = Size and mines
analyse-size-help = Count all the board’s mines, flagged or not. Leave the field empty if you don’t know how many there are.
analyse-size-cut = A torn edge means that this is only part of a board, so the total of mines can’t be used. Tap the edge if the board ends there.
analyse-apply = Apply
analyse-copy-text = Copy as text
analyse-text-copied = Position copied
analyse-copy-link = Copy a link
analyse-link-copied = Link to this position copied
analyse-close-all = Close every cell
analyse-open-all = Open every cell
