### Statistics, and the history of finished games

history-empty = Every game that you finish will be here to replay, along with your best times and your progress.
history-export = Export CSV
history-trouble-blocked = This browser won’t open the history. Earlier games may be missing here, and only the newest can be replayed.
history-trouble-unreadable = Some games can’t be read. A newer version may have saved them: try reloading the page.
history-under-way = Games to finish: { $count }
history-give-up = Give up
history-give-up-title = Give up this game?
history-give-up-text = { $game } will be listed as given up, and you won’t be able to finish it.

history-size = Size
history-boards = Boards
history-all-boards = All boards
history-no-flags = Without flags

## Figures

history-form = Times and progress
history-unlisted = These totals include games that are not in the list: { $count }.
# The mean time of the last 5 or 12 wins.
history-average = Average of { $count }
history-chart-soon = Win twice without help, and a chart of your times begins here.
# How the average has moved. Both are times, 3BV/s or percentages.
history-trend = From { $first } to { $last }
history-chart = Your wins, oldest first
history-chart-win = Win { $number } of { $count }, { $when }: { $value }

## The list

history-games = Games
history-other-boards = Other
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
history-speed = { $speed } 3BV/s
history-not-counted = Not counted
history-time-not-counted = Time not counted
# Why a game or its time does not count, in a few words.
history-standing-help = With help
history-standing-seen = Board seen before
history-standing-went-on = Went on after a mine
history-standing-stopped-clock = Moved while the clock was stopped
history-standing-one-click = Won by the first move
history-standing-reason-not-kept = Help, a known board or a stopped clock
history-standing-someone-else = A recording

## What reviews found

# $rate is a number with a decimal, such as 0.4.
history-guesses =
    { $avoidable ->
        [0] You never guessed while a cell was certainly safe.
       *[other] In { $avoidable } of { $reveals } moves you guessed while a cell was certainly safe. That is { $rate } a game.
    }

## One game

history-cannot-replay = Can’t replay this game
history-no-game = This game is not saved in this browser.
history-no-moves = This game’s result is kept, but its moves are not.
history-was-given-up = This game was given up before its end.
history-round-first = This game is on the same board as a daily round that you have not finished. Finish that round first.
