### The history of finished games

to-history = History and progress
history-empty = Every game that you finish will be here to replay, with your best times and how you are improving.
history-export = Export CSV
history-trouble-blocked = This browser won’t open the history, so only your last few games are kept.
history-trouble-unreadable = Some games can’t be read. A newer version may have saved them: try reloading the page.

## Filters. Three lists share one row, so their names and choices are short.

history-every-level = All levels
history-links = Practice
history-guessing = Guessing
# Boards that logic alone can clear, and boards dealt at random.
history-guessing-off = Never
history-guessing-on = Possible

## Figures

history-all-time = All time
history-won-of = Won { $won } of { $played }
history-form = Times and progress
# The mean time of the last 5 or 12 wins.
history-average = Average of { $count }
history-ever = In all your games at this level, you won { $won } of { $played }.
history-ever-best = In all your games at this level, you won { $won } of { $played }. Your best time is { $time }.
history-chart-soon = Win twice without help, and a chart of your times begins here.
# How the average has moved. Both are times, or both are 3BV/s.
history-trend = From { $first } to { $last }
history-chart = Your wins, oldest first
history-chart-win = Win { $number } of { $count }, { $when }: { $time }, { $speed } 3BV/s

## The list

history-games = Games
# Four narrow buttons.
history-list-all = All
history-list-won = Won
history-list-lost = Lost
history-list-best = Best 10
history-none = No game matches.
history-showing = Showing { $from } to { $to } of { $count }.
history-page = Page, of { $pages }
history-newer = Newer games
history-older = Older games
history-daily-of = Daily, { $date }
history-with-guessing = Random
history-won = Won
history-lost = Lost
history-abandoned = Given up
# A win with a hint, a helper or a stopped clock, or on a board seen before.
history-unranked = Unranked
history-speed = { $speed } 3BV/s

## From reviewed games

history-techniques = How you think
history-review-first = Open the review of a game played without help, and this will show how long each technique takes you.
history-studied =
    { $games ->
        [one] Time for a move, in { $games } reviewed game. Choose a technique to train it.
       *[other] Time for a move, in your last { $games } reviewed games. Choose a technique to train it.
    }
history-other-pairs = Other pairs
history-seconds = { $seconds } s
history-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# $rate is a number with a decimal, such as 0.4.
history-guesses =
    { $avoidable ->
        [0] You never guessed while a cell was certain.
       *[other] You guessed while a cell was certain in { $avoidable } of { $reveals } moves: { $rate } a game.
    }

## One game

history-cannot-replay = Can’t replay this game
history-no-game = It is not in this browser’s history.
history-no-moves = Its result is kept, but not its moves.
