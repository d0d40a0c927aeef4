### Asking about a screenshot of another game

# On the card in Learn, and on the page before a picture is chosen.
picture-title = Stuck in another game?
picture-about = Choose a screenshot, and find out whether there is a safe move.
picture-privacy = The picture is sent to this server to be read, and is not kept there.
picture-paste = You can also paste or drop a picture on any page.
picture-choose = Choose a screenshot
picture-another = Choose another picture
picture-type-it = Enter the board by hand
picture-yours = Your picture
picture-too-large = That picture is over { $megabytes } MB. Take a screenshot of the board, and choose that.
picture-unreadable = This browser can’t show that file. It may be damaged, or in an unusual format. PNG, JPEG and WebP pictures work.
picture-wait-reading = Reading your picture…
picture-wait-slow = This is taking longer than usual. Still waiting for the server…
picture-wait-outage = The server is busy or can’t be reached. Trying again…

## Checking the reading. Each cell of the picture has a small label with the symbol that was read.

picture-sure = The small labels show what was read. If one is wrong, tap its cell.
picture-unsure = Check that the frame holds the whole board. Each cell has a small label, unless it is empty. If one is wrong, tap its cell.
picture-doubtful =
    { $count ->
        [one] The cell marked in yellow was hard to read.
       *[other] The { $count } cells marked in yellow were hard to read.
    }
picture-check = Check
picture-which = What is in row { $row }, column { $column }? Drag to add more cells.
picture-which-several =
    { $count ->
        [one] What is in this cell?
       *[other] What is in these { $count } cells?
    }
picture-symbols = What the cell shows
picture-leave = No change
picture-lookalikes =
    { $count ->
        [one] The cell marked in pink looks the same.
       *[other] The { $count } cells marked in pink look the same.
    }
picture-mend-all = Make the same change
picture-clash = The cells marked in red can’t be right. Look near them for a wrong label, a missing torn edge, or a frame that is too large.
picture-total-clash = This number of mines doesn’t fit the board. Correct it, or leave it empty.
picture-is-cut = A torn edge means that the board goes on there. Tap an edge to change it.
# The next two stand beside a field for a number, with one of the four after them below.
picture-total = Mines on the whole board
picture-counter = What does your mine counter show?
picture-total-check = Change it if your game has another total.
picture-total-optional = You can leave this empty.
picture-total-sum = With the flags ({ $flags }), the total is { $total }.
picture-total-impossible = That number is impossible here.
# Half of a phone's width.
picture-confirm = Looks right
mark-doubtful = Hard to read
mark-alike = Looks the same

## Moving the frame around the board's cells

# A heading, and a button of half a phone's width.
frame-title = Move the frame
frame-help = Drag the edges until the frame holds just the cells, and its lines run between them.
picture-no-board = No board was found. If there is one, drag from corner to corner of its cells, and enter its columns.
picture-bad-frame = No cells could be read in this frame. Check its edges, and the numbers of columns and rows.
frame-edge =
    { $side ->
        [left] Left edge of the frame
        [top] Top edge of the frame
        [right] Right edge of the frame
       *[bottom] Bottom edge of the frame
    }
frame-columns = Columns
frame-rows = Rows
frame-fewer = One fewer
frame-more = One more
frame-read = Read these cells
