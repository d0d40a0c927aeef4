### What the daily page needs at once. Every byte here counts towards its weight.

# The BCP 47 tag that dates are written in.
date-locale = en-GB
page-title = Fair Mines · { $screen }
# Beside the name, on every screen: what people call this game.
minesweeper = Minesweeper
section-daily = Daily
section-classic = Classic
section-learn = Learn
title-practice = Practice
title-race = Race
title-analyse = Analysis
title-picture = Screenshot
title-recording = Recording
title-not-found = Not found
how-to-play = How to play
statistics = Statistics
settings = Settings
dismiss = Dismiss
reload = Reload
not-loaded = This part could not be loaded.
# Why the server said no. $detail is its own sentence, in English, for when the code says too little.
refusal =
    { $code ->
        [unknown-board] This server doesn’t know that board.
        [grid-mismatch] The saved position doesn’t belong to this board.
        [game-over] This game is already over.
        [game-not-over] This game isn’t over yet.
        [no-certain-cell] No cell is certain here.
        [too-large] That is too large for the server.
        [impossible-position] No layout of mines fits this position.
        [unknown-time-zone] The server doesn’t know your time zone.
        [bad-file] { $detail }
       *[other] { $detail }
    }
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
storage-unsaved = Storage is blocked or full. You can play, but progress won’t be saved.
storage-damaged = Some saved data was damaged and has been set aside. See Settings.
storage-newer = A newer version has saved data here. Reload to use it.
storage-full = This device is out of space for your games. Back them up, and then free some space.
storage-upgrading = Updating your saved games…
old-browser = This browser is too old for parts of the game. Use Chrome or Edge 111, Firefox 121, Safari 16.4 or newer.

## The board, mostly for screen readers

board = Minefield
cell-closed = closed
cell-question = question mark
cell-empty = empty
cell-flag = flag
cell-wrong-flag = wrong flag
cell-pending = opening
cell-exploded = exploded mine
cell-mine = mine
cell-chance = { $name }, { $percent }% chance of a mine
mark-start = Safe start
mark-clue = Highlighted number
mark-lit = Beside the highlighted number
opened-cells =
    { $count ->
        [one] Opened { $count } cell
       *[other] Opened { $count } cells
    }
opened-number = Opened 1 cell: { $number }
did-flag = Flagged
did-flag-mines = Mines flagged: { $count }
did-question = Question mark
did-clear = Mark removed
ended-won = You won: every safe cell is open.
ended-lost = That was a mine. The game is lost.

## Any game

tap-mode = What a tap does
# The two sides of a narrow switch: verbs, of 8 letters at most.
tap-opens = Open
tap-flags = Flag
mines-left = Mines left:
flag-by-finger = Long-press a cell to flag it.
flag-by-mouse = Right-click a cell to flag it.
flag-by-keys = F flags a cell, and Space opens it.
flag-mode-by-finger = Flag mode is on: a tap flags, and a long-press opens.
flag-mode-by-mouse = Flag mode is on: a click flags. Switch to Open to open a cell.
lift-start-flag =
    The safe start has a flag on it. Lift the flag first: { $by ->
       *[hold] long-press it.
        [tap] tap it.
        [mouse] right-click it.
        [keys] press F on it.
    }
paused = Paused
resume = Resume
waiting = Waiting for the server. Your taps are saved and will be played; they can’t be taken back.
waiting-to-begin = Waiting for the server to open your first cell. No other cell opens until then.
waiting-unsaved = Waiting for the server. Your taps could not be saved: keep this page open.
refused-board = The server no longer knows this board, so the game can’t go on. It won’t count against you.
# $detail is the message `refusal`.
refused = The server refused this game, which won’t count against you. { $detail }
try-again = Try again
start-afresh = Start afresh
game-replaced = Your last game was put aside.
undo-replace = Bring it back
standing-someone-else = This is a recorded game: it is not in your figures.
standing-went-on = The time doesn’t count: you went on after a mine.
standing-seen = The time doesn’t count: you had seen this board before.
standing-help = The time doesn’t count: you had help.
standing-stopped-clock = The time doesn’t count: you moved while the clock waited for the server.
standing-one-click = The time doesn’t count: the first move won the game.
standing-reason-not-kept = The time doesn’t count: help, a board seen before or a stopped clock.

## The daily round

past-boards = Past boards
daily-begin = Start at the marked centre: elsewhere you may hit a mine. From there, logic alone clears the board.
daily-carry-on = Open every safe cell.
number-means =
    { $count ->
        [one] This 1 means that exactly one of the lit cells around it is a mine.
       *[other] This { $count } means that exactly { $count } of the lit cells around it are mines.
    }
teach-aim = Ten cells hide a mine. Open all the rest.
teach-another = Now try another number.
teach-mines = If a 1 touches only one closed cell, that cell is a mine.
# $count is from 2 to 8.
teach-more-mines = If a { $count } touches only { $count } closed cells, they are all mines.
teach-safe = Once you have found all of a number’s mines, its other cells are safe: open them.
teach-compare = No single number is enough here. Compare numbers that touch the same cells.
# $button is the name of a helper's button.
teach-helper = Or press “{ $button }” to see how.
daily-flags-do-not-win = Flags don’t win the round. One of yours is on a safe cell: lift it and open the cell.
daily-needs-network = Today’s board needs the network.
daily-fetching = Waiting for today’s board…
daily-play-classic = Play classic
daily-new-board = Play today’s new board
daily-finish-yesterday = Finish yesterday’s round
daily-still-counts = This round still counts.
daily-see-result = See how your last round ended
# Two narrow buttons, of about 14 letters at most.
helper-reveal-safe = Reveal safe
helper-flag-mine = Flag mine
helper-left = { $count } left
