### What to practise. It is told of the player's recent games at one level.

advice-title = What to practise
advice-title-at = What to practise · { $level }

## The cause that costs most. $seconds is a number such as 14 or 2.5, and $share such as 60%.

advice-cost-pairs = Pairs of numbers cost you about { $seconds } s a game.
advice-cost-frontier = Moves that need several numbers cost you about { $seconds } s a game.
advice-cost-count = Counting the mines that are left costs you about { $seconds } s a game.
advice-cost-searching = Searching for an easy move costs you about { $seconds } s a game.
advice-cost-waste = Wasted clicks cost you about { $seconds } s a game.
advice-cost-chords = Chords would save you about { $seconds } s a game.
advice-losing = You lose { $share } of your games to a slip, or to a guess that you did not need.

## Its trend. $amount is a time or a share, as it was in the games before the recent ones.

advice-before = In your earlier games it was { $amount }.
advice-before-alike = In your earlier games it was { $amount }, but any difference may be chance.
advice-seconds = { $seconds } s

## What to do about it

advice-tip-searching = When you stall, look along the whole edge for a number that has all its mines.
advice-tip-no_effect = Many of your clicks change nothing, such as a second click on the same cell.
advice-tip-unused_flags = Flag a mine only when the flag helps you open cells around a number. You can win without flags.
advice-tip-undone = You often set a mark and take it off again. Mark a cell only when you are sure.
advice-tip-chords = A chord is a tap on a number that has all its flags. It opens the number’s other neighbours at once.
advice-tip-losing = Before you open a cell, check that a number proves it safe.
# Three buttons. $theme is one of the drill- messages.
advice-practise = Practise: { $theme }
advice-solve-mistakes = Solve my mistakes
advice-show-moment = Show me an example

## What it rests on, and why there is none

# $games is 5 to 20.
advice-basis = From your last { $games } games without help.
advice-basis-older = From { $games } of your games without help.
advice-newer = Newer games are being reviewed.
advice-newer-offline = Newer games will count when the server answers.
advice-none = So far, no technique or habit clearly costs you much.
advice-too-few =
    { $more ->
        [one] Finish one more game without help to see what to practise.
       *[other] Finish { $more } more games without help to see what to practise.
    }
advice-studying = Reviewing your last games, wins and losses alike…
advice-studying-offline = Some of your last games still need a review, and the server isn’t answering. The advice will appear when it does.

## Improvement. $gain is such as 25%, and $before and $now are such as 1.20.

advice-faster =
    You have become { $gain } faster on { $grade ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[random] random
    } boards.
# $wins is 8 to 20.
advice-faster-figures = Your last { $wins } wins on them average { $now } 3BV/s, up from { $before }.

## The causes, as a list in Statistics

advice-costs = Time that each cause costs in a game
advice-cause-pairs = Pairs of numbers
advice-cause-frontier = Several numbers
advice-cause-count = The mine count
advice-cause-searching = Searching for an easy move
advice-cause-waste = Wasted clicks
advice-cause-chords = Missed chords
advice-cause-losing = Games lost needlessly
