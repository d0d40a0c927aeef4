### Hints, odds, losses and reviews. They are read under the board on a phone, so keep them short.
### "This cell" and "this number" are marked on the board. Messages that are whole sentences may be
### shown one after another.

thinking = Thinking…
too-tangled = This position is too tangled to work out exactly.

## A hint

first-click-is-safe = Open any cell. The first one is always safe.
start-here = Start here. This cell is safe.
look-here =
    { $numbers ->
        [1] The highlighted number proves a cell safe. Press Hint again to see which, and why.
       *[other] The highlighted numbers prove a cell safe. Press Hint again to see which, and why.
    }
look-at-count = The count of mines left proves a cell safe. Press Hint again to see which, and why.
only-mines-left = Only mines are left.
# One flag is crossed out, of $count that are wrong.
wrong-flags =
    { $count ->
        [1] The crossed flag is wrong: that cell is certainly safe. Press Hint again to see why.
       *[other] At least { $count } flags are wrong. The crossed one is on a cell that is certainly safe. Press Hint again to see why.
    }
wrong-start = The crossed flag is wrong: that is the start, which is always safe.
# $number is the digit on a cell, and $flags is more than it.
overflagged =
    { $number ->
        [0] This empty cell touches no mine, so any flag next to it is wrong. Press Hint again for more.
       *[other] This { $number } has { $flags } flags around it, which is too many. Press Hint again for more.
    }
extra-flags =
    { $mines ->
        [1] There are { $flags } flags, but the board has only one mine. Press Hint again for more.
       *[other] There are { $flags } flags, but the board has only { $mines } mines. Press Hint again for more.
    }
hint-offline = This cell is certainly safe. The proof needs the network.
hint-offline-flag = The crossed flag is wrong: that cell is certainly safe. The proof needs the network.
hint-offline-none = No cell was found to be certainly safe. Finding the best guess needs the network.

## A hint when nothing is safe. $percent is this cell's chance of a mine, and $least the lowest of any.

guess-safest = No cell is certainly safe. This one is the least risky: its chance of a mine is { $percent }%.
guess-least-risky = No cell is certainly safe. This is the best guess: its chance of a mine is { $percent }%.
guess-coin-flip = No cell is certainly safe. This is a coin flip that no number will ever settle, so take it now. Its chance of a mine is { $percent }%.
guess-follow-up = No cell is certainly safe. This is the best guess. Its chance of a mine is { $percent }% and another cell’s is { $least }%, but this one is more likely to show a safe cell next.
guess-searched = No cell is certainly safe. This guess wins most often, though its chance of a mine is { $percent }% and another cell’s is { $least }%.
guess-win-chance = The best play wins { $percent }% of games from here.
guess-is-flagged = Take its flag off to open it.

## Odds

odds-shown = Each figure is the exact chance of a mine, in percent. This game can’t set a best time.
odds-after-first-click = The odds appear after your first click.
odds-waiting = Working out the odds…
odds-offline = The odds will appear when the network is back.

## Why one cell is safe, or may be a mine

about-start = This is the start, which is always safe.
# Before a daily helper's proof of several pages. One of the sight- messages follows.
helper-found-safe = This cell is certainly safe.
helper-found-mine = This cell is certainly a mine.
about-example = This cell could be a mine: the faint mines show one way that fits every number. Its chance of a mine is { $percent }%.

## Why a move was right or wrong, after the game. It may be someone else's, so do not say "you".

loss-thinking = That was a mine. Working out why…
loss-offline = That was a mine. The reason will appear when the network is back.
was-mine = This cell was certainly a mine.
was-safe = This cell was certainly safe.
was-missed = This other cell could have been opened instead: it was certainly safe.
flag-was-safe = The flag was on a cell that was certainly safe.
beside-start = This cell was safe because it touches the start, which has no mine around it.
did-nothing = This move changed nothing.
uncertain-avoidable = That was a guess: its chance of a mine was { $percent }%. The ticked cell was certainly safe.
uncertain-forced = No cell was certainly safe, so a guess was needed. This cell’s chance of a mine was { $percent }%.
uncertain-marked = Nothing proved this cell a mine, or safe. Its chance of a mine was { $percent }%.
could-have-been = Nothing ruled out a mine here. The faint mines show one way that fits every number and has a mine on this cell.
# A chord is a tap on a number, which opens its neighbours that have no flag.
chord-misled =
    { $count ->
        [1] The crossed flag was wrong, so tapping this number opened a mine.
       *[other] The crossed flags were wrong, so tapping this number opened a mine.
    }
chord-unproven = Tapping this number trusted a flag that was not proven.
chord-risk = That chord had a risk of { $percent }%.
better-guess-safer = This cell was a better guess: its chance of a mine was only { $percent }%.
better-guess-follow-up = This cell was a better guess. Its chance of a mine was { $percent }%, but it was likelier to lead to a win.
better-guess-wins = The best play wins { $best }% of games from this cell, and { $played }% from the cell that was opened.
# Each follows a sentence that says what was certain. $pattern is such as 1-2-1.
sight-single = Reading one number at a time shows it.
sight-pair = Comparing two numbers shows it.
sight-pattern = The { $pattern } pattern shows it.
sight-pattern-too = A { $pattern } pattern nearby shows it too.
sight-disguised = A { $pattern } pattern in disguise shows it.
sight-frontier = Several numbers together show it.
sight-count = Counting the mines left shows it.

## Going on, and the analysis board

# A narrow button: play a lost game on from before the mine.
go-on = Go on
going-on = You are playing on from before the mine. This is practice, and counts in no statistics.
open-analysis = Analysis board
counts-as-help = Counts as help

## The review's summary

review-offline = The review will appear when the network is back.
too-long-to-review = This game had more than 5,000 moves, which is too many to review.
summary = Summary
# Under the figure.
summary-guesses =
    { $count ->
        [one] Guess
       *[other] Guesses
    }
key-moments = Key moments
no-key-moments = A clean game: no avoidable guess, and no long pause.
moment-loss =
    { $percent ->
        [100] The fatal move: a certain mine
       *[other] The fatal move: { $percent }% risk
    }
moment-fatal = The fatal move
moment-guess = A needless risk of { $percent }%
# $needed is one of the needed- messages, and is what would have shown a certain cell.
moment-missed = missed clue: { $needed }
moment-pause = A pause of { $seconds } s
move-number = Move { $move }
close-review = Close review
# Four narrow buttons: go through the moves, explain this move, open this position on the analysis
# board, and solve puzzles like it.
replay = Replay
why = Why?
analyse-moment = Analyse
drill = Drill this

## The review's moves. These are labels of a few words.

timeline = Move. Higher bars took longer.
play = Play
pause = Pause
previous-move = Previous move
next-move = Next move
next-guess = Next guess
# $verdict is one of the verdict- or played- messages.
move-label = { $move }/{ $moves }: { $verdict }
end-won = End: won
end-lost = End: lost
verdict-proven = proven safe
verdict-forced-guess = forced guess, { $percent }%
verdict-avoidable-guess = avoidable guess, { $percent }%
verdict-mine = a certain mine
verdict-wrong-flag = a wrong flag
verdict-misled = a chord on a wrong flag
verdict-no-effect = no effect
verdict-unknown = too tangled to judge
played-flag = a flag
played-question = a question mark
played-clear = a mark removed
# What it took to prove a move.
needed-single = one number
needed-pair = two numbers
needed-pattern = { $pattern } pattern
needed-frontier = several numbers
needed-count = the mine count
thinking-time = after { $seconds } s
ticked-was-safe = The ticked cell was certainly safe.
better-guess-existed = A better guess existed.
# The three share one line.
tally-proven = { $count } proven
tally-forced-guess = { $count } forced
tally-avoidable-guess =
    { $count ->
        [one] { $count } avoidable guess
       *[other] { $count } avoidable guesses
    }
