### Classic, links and the end of a game

close = Close
cancel = Cancel
copy-by-hand = Copy this text
text-to-copy = Text to copy
try-later = The server can’t be reached, or is busy. Try again in a moment.
unreachable = Can’t reach the server. Trying again…
not-found-title = Nothing is here
not-found-text = This address leads nowhere. The link may be mistyped or cut short.
play-today = Play today’s board

## Explanations, and the daily round's helpers

next-step = Next step
previous-step = Previous step
helper-start = The centre and its eight neighbours never hold a mine.
helper-none-reveal-safe = No closed cell can be proven safe just now. That cost you nothing.
helper-none-flag-mine = No unflagged cell can be proven a mine yet. That cost you nothing.

## The end of the daily round

lost = You lost
daily-helped =
    { $helpers ->
        [0] no help
        [one] { $helpers } helper
       *[other] { $helpers } helpers
    }
daily-untimed = No time, because you played on while the server was away.
daily-streak = { $days }-day streak
daily-cells = cells
# A narrow button that leads to today’s five puzzles.
daily-train = Puzzles
# Also a narrow button, which may take two lines.
race-today = Today’s race
daily-next-board = Next in { $time }
share = Share
result-copied = Result copied
share-won = Won: { $opened }/{ $safe } cells
share-lost = Lost: { $opened }/{ $safe } cells

## The calendar

previous-month = Previous month
next-month = Next month
day-won = { $date }, won
day-lost = { $date }, lost
day-abandoned = { $date }, not finished
day-open = { $date }, can still be finished
day-missed = { $date }, not played
begun-round-counts = Only yesterday’s round, which you have begun, still counts.
past-is-practice = Past boards are practice: they never change your streak.

## Classic

level = Level
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-custom = Custom
board-size =
    { $mines ->
        [one] { $width }×{ $height }, { $mines } mine
       *[other] { $width }×{ $height }, { $mines } mines
    }
# How hard the logic of a board is.
grade = Difficulty
grade-any = Any
grade-about = Easy boards need one number at a time, medium ones two, and hard ones more. Your choice applies from the next board.
new-game = New game
# A narrow button.
new-game-short = New
start-again = Start again
retry = Retry
review = Review
hint = Hint
odds = Odds
zoom-in = Zoom in
zoom-out = Zoom out
more = More
challenge = Challenge a friend
# A narrow button.
challenge-short = Challenge
link-copied = Link to this board copied
open-file = Open a file
download-board = Download this board (MBF)
after-the-game = once the game is over
tap-anywhere = Tap anywhere to start. The first cell always opens an area.
open-anywhere = Open any cell to start. The first always opens an area.
dealing = Dealing…
start-at-mark = Start at the marked cell: it is safe.
no-start = This board has no opening, so the first click is a guess.
board-fair = No guessing needed · { $grade }
board-other-grade = No guessing needed · { $grade }. The difficulty that you chose was not found.
may-need-guess = This board may need a guess.
too-dense = Too dense for a no-guess board. This one may need a guess.
won = You won!
won-best-time = New best time!
recorded-win = A recorded win
recorded-loss = A recorded loss
first-time = Your first best time at this level. Now beat it.
ahead-by = { $seconds } s faster than any other win of yours at this level.
place-among-bests = No. { $place } among your best times. Your best is { $best }.
your-best-is = Your best at this level is { $best }.
no-best-time = Only games in Classic set best times.
title-imported = Imported board
title-past-daily = Past board
cleared = cleared
bbbv-cleared = 3BV { $cleared }/{ $bbbv }
bbbv-and-pace = 3BV { $cleared }/{ $bbbv } · on pace for { $time }
time = Time
bbbv = 3BV
bbbv-rate = 3BV/s
efficiency = Efficiency
custom-board = Custom board
field-width = Width
field-height = Height
field-mine_count = Mines
field-range = { $least } to { $most }
field-out-of-range = { $field } must be a whole number from { $least } to { $most }.
why-nine = Nine cells stay clear for your first click.
first-move-wins = With this many mines the first move can win the game. Such a win sets no best time.
density = { $percent }% of the cells are mines; Expert has 21%. A very dense board may be dealt at random, with a notice.
start = Start

## Links

cannot-open-board = Can’t open this board
not-out-yet = That date hasn’t come yet where you are.
unknown-board = This server doesn’t know that board. The link may be cut short, or come from another site.
