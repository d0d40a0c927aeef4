### The review's figures for speed. Par is the fewest clicks that were found, knowing the mines:
### never call it the minimum. The game may be someone else's, so do not say "you" of it.

# A narrow button.
speed = Speed

## What cost most, in two lines at most. $count of the game's $clicks clicks were wasted so.

cost-pauses =
    { $count ->
        [1] Biggest cost: one move took { $seconds } s.
       *[other] Biggest cost: { $count } slow moves took { $seconds } s in all.
    }
cost-no_effect = Biggest cost: { $count } of { $clicks } clicks did nothing.
cost-unused_flags = Biggest cost: { $count } of { $clicks } clicks set flags that no chord used.
cost-undone = Biggest cost: { $count } of { $clicks } clicks set marks or took them back.
cost-needless = Biggest cost: { $count } of { $clicks } clicks opened cells that would have opened anyway.
cost-chords = Biggest cost: chords would have saved { $count } of { $clicks } clicks.
cost-nothing = No pause or wasted click stands out.
slowest-moves = Slowest moves
slow-move = { $seconds } s

## The chart

pace-chart = 3BV cleared over time. Choose a point to see its move.
pace-this = This game { $time }
pace-best = Your best { $time }
pace-next-best = Your next best { $time }

## Par. The first two stand under a figure.

par = Par
clicks-made =
    { $count ->
        [one] Click
       *[other] Clicks
    }
par-about = Par is the fewest clicks that we found to clear the whole board, knowing where the mines are.
par-waiting = Working out par…
par-offline = Par will appear when the network is back.
par-watch = Watch par
# $action is one of the played- messages.
par-move = Par { $move }/{ $moves }: { $action }
played-open = a cell opened
played-chord = a chord
par-timeline = Par, click by click

## Wasted clicks. Four share a row, each under its count.

waste-no_effect = No effect
waste-unused_flags = Unused flags
waste-undone = Marks undone
waste-needless = Needless opens
wasted-clicks = Wasted clicks
# After a move's label.
wasted-click = a wasted click
waste-not-kept = This older game was saved without its clicks that had no effect.

## Missed chords

# What one would have saved. Three of these buttons share a row.
moment-chord =
    { $saves ->
        [one] −{ $saves } click
       *[other] −{ $saves } clicks
    }
# What all of them would have saved. The three that save most stand under it.
missed-chords =
    { $count ->
        [one] Missed chords: one click in all
       *[other] Missed chords: { $count } clicks in all
    }
# $flags is how many flags the number lacked. The next message follows it.
missed-chord =
    { $flags ->
        [0] This number had all its flags, so one chord would have opened the ticked cells.
        [1] The marked mine was certain. Its flag and a chord on this number would have opened the ticked cells.
       *[other] The marked mines were certain. Their flags and a chord on this number would have opened the ticked cells.
    }
missed-chord-saving =
    { $needed ->
        [1] That is one click in place of { $spent }.
       *[other] That is { $needed } clicks in place of { $spent }.
    }
missed-chord-flagged-later = The flags that were set later anyway are not counted.
