### Races

## What is sent to a chat

race-ranking = Fair Mines race
race-share-board = Can you clear this Minesweeper board?
race-share-replay = Watch how I played this Minesweeper board:
race-copied = Results and link copied. Paste them into your chat.
race-replay-copied = Link to this replay copied
race-replay-too-long = This game has too many clicks to fit in a link.
race-too-soon = Others may still be playing this daily board. It can be sent once its round has closed everywhere.

## The player's name

race-name = Your name in races
race-name-about = Friends see it beside your result. You can leave it empty, and change it in Settings for later races.

## The card before the first move

race-invitation = A friend challenges you
race-invitation-group = Join the race
# Two short lines.
race-rules = Open every cell but the mines. A number counts the mines around it.
race-today-about = Everyone gets this board today. Your first try counts.
race-seen = You have seen this board before, so this try is practice.
# These two follow a large figure.
race-to-beat = to beat
race-mines =
    { $count ->
        [one] mine
       *[other] mines
    }
race-watch-first = Watch first
race-watch-cost = your time won’t count

## During the game

race-time-to-beat = The time to beat is { $time }.
race-pace = Cells that your friend had opened by this time
# Asked before Hint, Odds or Start again in a first try.
race-place-at-stake = Give up your place in the race?
race-place-rule = Only a first try without help gets a place. After this, your result will be listed as practice.
race-keep-racing = Keep racing

## The table

race-table = Results
race-you = You
race-no-name = Anonymous
race-practice = practice
# What a screen reader says before the share of the cells that a lost game had opened.
race-hit-mine = Hit a mine at

## The card after the game

race-fastest = You are the fastest!
race-place = Place { $place } of { $count }
race-alone = Send it to friends, and see who is faster.
race-ahead = { $seconds } s ahead of the next player.
race-behind = { $seconds } s behind the leader.
race-gap-start = The gap opened mostly at the start.
race-gap-middle = The gap opened mostly in mid-game.
race-gap-end = The gap opened mostly at the end.
race-tied = A tie for the best time, to the millisecond!
race-no-place = This was practice, so it gets no place.
race-later-try = This try was practice. The table keeps your first one.
# Narrow buttons.
race-send = Send to friends
race-watch = Watch
race-watch-whom = Whose game?
race-share-this-replay = Share this replay

## In Statistics

races = Races
race-not-finished = Not finished
races-show-more = Show more races

## A link that cannot be opened

link-cut-short = This link is cut short. Copy all of it, or ask your friend to send it again.
link-damaged = This link is damaged: it holds no game that can be played. Ask your friend to send it again.
link-newer = This link comes from a newer version of the game. Reload the page, or try again later.
link-unknown = This link holds no race. Ask your friend to send it again.
