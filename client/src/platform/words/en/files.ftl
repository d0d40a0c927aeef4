### Opening a file, and reading a position from text

file-opening = Opening…
file-which = Which file do you want to open?
cannot-open-file = Can’t open this file
file-is-unreadable = It can’t be read. It may be a folder, or may have been moved.
file-is-empty = It is empty.
file-too-large = It is over 1 MB, which is the limit for a board, a recording or a position.
file-is-picture = This is a picture.
file-is-text = This is text, which may hold a position.
file-is-backup = This is a backup of this game’s data.
file-is-mbf = This is a board to play.
file-is-recording = This is a recorded game.
file-is-video = This is a video of the screen, not a game that a Minesweeper program recorded.
file-is-archive = This is an archive or an office document. If there is a game inside, unpack it first.
file-is-document = This is a PDF document.
file-is-rawvf = This is a RAWVF file, a recorded game written as text, and that format can’t be opened here. To ask about one moment of the game, take a screenshot of it.
file-is-several-games = This is an EVFS file, which holds several recorded games. Only a file with one game can be opened here.
file-no-position = This is text, but not a position.
file-is-unknown = This is not a kind of file that the game knows.
file-kinds = You can open a screenshot, a board (MBF), a recorded game (AVF, EVF, MVF or RMV), a position (.mine or plain text) or a backup.
# These two are followed by the cause.
file-bad-board = This looks like a board file, but it can’t be used.
file-bad-recording = This looks like a recorded game, but it can’t be used.
file-cause =
    { $cause ->
        [cut-short] The file is cut short: its end is missing.
        [unknown-format] Its format is not one that the game knows, or its start is damaged.
        [unknown-version] It is in a version of its format that the game doesn’t know.
        [board-size] A board must be from 5×5 to 50×30, with at least one mine and one safe cell.
        [other-rules] It was played by other rules, where one chord sets off the next.
        [no-moves] It ends before any cell is opened.
        [too-long] The game is too long: the limit is 5,000 moves.
       *[damaged] The file is damaged.
    }
file-needs-server = Boards and recordings are read by the server.
recording-unfinished = The recording stops before the game’s end. This is its last position.

## A position as text

paste-position = Paste a position
paste-text = The position, one line a row
# H, F and 30x16x99 are typed just so in every language.
paste-help = One line a row: 0 to 8 for an open cell, H or a dot for a closed one, and F for a flag. A first line such as 30x16x99 gives the width, the height and the mines.
paste-help-link = A link from this game, PTTACG or LlamaSweeper works too.
paste-is-game = This is a link to a board that you can play.
paste-play = Play this board
paste-needs-mines = The text doesn’t say how many mines the whole board has, flagged or not. Give a number from 0 to { $most }, or leave it empty if you don’t know.
paste-mixed = The text mixes symbols for a closed cell. Does one of them mean an open cell with no number?
paste-is-blank = “{ $symbol }” is open
paste-all-closed = All are closed
position-size-no-total = { $width }×{ $height }, with an unknown number of mines
position-too-long = This text is far too long to be a position.
position-no-rows = There are no rows of cells.
position-bad-symbol = Line { $line } has “{ $symbol }”, which is not a cell. Use 0 to 8, H or a dot for a closed cell, and F for a flag.
position-empty-cell = Line { $line } has an empty cell. Write 0 for an open cell with no number, and H for a closed one.
position-too-large = This position is { $width }×{ $height }, and the largest is { $mostWidth }×{ $mostHeight }.
position-row-and-size =
    { $count ->
        [one] Line { $line } has { $count } cell, but the size line gives a width of { $width }.
       *[other] Line { $line } has { $count } cells, but the size line gives a width of { $width }.
    }
position-row-and-first =
    { $count ->
        [one] Line { $line } has { $count } cell, but the first row has { $width }.
       *[other] Line { $line } has { $count } cells, but the first row has { $width }.
    }
position-row-count =
    { $count ->
        [one] There is { $count } row, but the size line gives a height of { $height }.
       *[other] There are { $count } rows, but the size line gives a height of { $height }.
    }
position-too-many-mines = It names more mines than a { $width }×{ $height } board has cells.

## A board as a PTTACG or LlamaSweeper link

board-link-damaged = This board link is cut short or damaged.
board-link-size = This board is { $width }×{ $height }, and a game can be from { $least }×{ $least } to { $mostWidth }×{ $mostHeight }.
board-link-no-game = This board has no mine, or no safe cell.
