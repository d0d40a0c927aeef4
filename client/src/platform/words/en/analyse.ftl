### The analysis board. Its sentences are read under the board on a phone, often one after another.

analyse-blank = Build a position: choose a number below, and then its cells.
analyse-bad-link = This link is cut short or damaged. Build the position here, or paste it.
analyse-example = See an example
analyse-offline = The analysis will appear when the network is back.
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
analyse-cleared = Every safe cell is open.
# "Why?" is the message why, on the palette's first button.
analyse-ask-why = The figures are chances of a mine. With “Why?”, pick any cell for its reason.
# In its place, for a position that came from a review.
analyse-your-move = The ring marks the move that was played.
analyse-win-chance = Opening it wins { $percent }% of games with best play.
analyse-all-odds = Back to the odds
# Said of an open cell.
analyse-number =
    { $mines ->
        [0] There is no mine around this cell.
        [one] Exactly { $mines } of the closed cells around this number is a mine.
       *[other] Exactly { $mines } of the closed cells around this number are mines.
    }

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
analyse-wrong-total =
    { $count ->
        [one] Impossible: the numbers agree with each other, but not with a total of { $count } mine.
       *[other] Impossible: the numbers agree with each other, but not with a total of { $count } mines.
    }
analyse-change-mines = Change the total

## Editing

palette-closed = Closed cell
palette-flag = Flag
analyse-undo = Undo
go-back = Back
analyse-size = Size and mines
analyse-size-help = Count all the board’s mines, flagged or not. Cells that still fit are kept.
analyse-apply = Apply
analyse-copy-text = Copy as text
analyse-text-copied = Position copied
analyse-copy-link = Copy a link
analyse-link-copied = Link to this position copied
analyse-close-all = Close every cell
analyse-open-all = Open every cell
