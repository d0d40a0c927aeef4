### Challenges

challenge-share-time = I cleared this Minesweeper board in { $time }. Can you beat that?
challenge-share-answer = I cleared your board in { $time }. See how I did it:
challenge-share-board = Can you clear this Minesweeper board?
challenge-copied = Link copied, with { $time } to beat
challenge-too-soon = Others may still be playing this daily board. It can be sent once its round has closed everywhere.
# On the card before the first move. The rules have two short lines.
challenge-invitation = A friend challenges you
challenge-invitation-lost = Your friend lost. Your turn!
challenge-rules = Open every cell but the mines. A number counts the mines around it.
# These two follow a large figure.
challenge-to-beat = to beat
challenge-mines =
    { $count ->
        [one] mine
       *[other] mines
    }
challenge-watch-first = Watch first
challenge-watch-cost = your time won’t count
time-to-beat = The time to beat is { $time }.
challenge-pace = Cells that your friend had opened by this time
# Under a time, and in the key to the two lines.
challenge-you = You
challenge-friend = Friend
challenge-beaten = You were faster!
challenge-missed = Your friend was faster
challenge-tied = A tie!
challenge-cleared = Board cleared
challenge-both-lost = You both hit a mine
challenge-margin = By { $seconds } s.
challenge-margin-start = By { $seconds } s, mostly at the start.
challenge-margin-middle = By { $seconds } s, mostly in mid-game.
challenge-margin-end = By { $seconds } s, mostly at the end.
challenge-their-practice = Your friend’s time doesn’t count.
challenge-their-loss = Your friend hit a mine.
challenge-first-game = Your first game
challenge-own = This is your own link
challenge-new-try = A new try here is practice.
challenge-seen = You have seen this board before, so this try is practice.
# Narrow buttons.
challenge-back = Challenge back
challenge-watch = Watch
challenge-their-game = Friend’s game
link-cut-short = This link is cut short. Copy all of it, or ask your friend to send it again.
link-damaged = This link is damaged: it holds no game that can be played. Ask your friend to send it again.
link-newer = This link comes from a newer version of the game. Reload the page, or try again later.
link-unknown = This link holds no challenge. Ask your friend to send it again.
link-gone = This game isn’t on this device. Open the whole link that you were sent.
