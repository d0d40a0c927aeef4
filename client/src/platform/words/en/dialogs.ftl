### How to play, Statistics and Settings

to-lessons = Tips and lessons
rule-aim-title = The aim
rule-aim-text = Open every cell that has no mine. A number tells how many of the eight cells around it are mines. Opening a mine loses at once, and there is no undo.
rule-flags-title = Flags
rule-flags-text = A flagged cell can’t be opened by accident. Flags are only your notes: they never win the game.
rule-daily-title = The daily board
rule-daily-text = Everyone gets the same board, once a day, and it gets harder towards the weekend. Start at the centre and you never have to guess. The two helpers each open or flag a certain cell and say why. When an empty area opens, it stops at your flags.
rule-classic-title = Classic
rule-classic-text = Your first cell always opens an area, and it works with no network. Once a number has all its flags, you can open the other cells around it at once. This is called a chord.
classic-by-finger = Tap the number to do that. Drag to pan, pinch to zoom, and tap the clock to pause.
classic-by-mouse = Click the number to do that. Scroll to pan, use Ctrl and the wheel to zoom, and click the clock to pause.
rule-keyboard-title = Keyboard
rule-keyboard-text = Arrows move, Space or Enter opens, F flags and C chords. Home, End, Page Up and Page Down jump to an edge. F2 or N starts a new game. P pauses.
rule-privacy-title = Privacy and fair play
rule-privacy-text = The server checks the moves of daily boards and links, works out hints, and reviews your finished games to advise you. It keeps nothing about you: no account, cookie or record of moves. That also means it can’t stop cheating, so results are for fun and prove nothing.

# As a heading, where there is more room than in its tab.
daily-name = Daily
total-played = Played
total-won = Won
total-streak = Streak
total-bestStreak = Best streak
best-time = Best time
win-rate = Win rate
best-time-rule = A best time needs a fresh board and no hint or odds. Replacing a started game counts as a loss.

switch-noGuess-name = No guessing
switch-noGuess-about = Every new board can be cleared by logic alone
switch-questionMarks-name = Question marks
switch-questionMarks-about = In classic, marking a flag again leaves a ?
switch-swapTapAndHold-name = Swap tap and hold
switch-swapTapAndHold-about = With a finger, a tap flags and a long-press opens
switch-numbersFlag-name = Tap a number to flag
switch-numbersFlag-about = In classic, with a finger: flags the closed cells around a number when all of them must be mines
switch-vibration-name = Vibration
switch-vibration-about = On a long-press and on a mine, where the device can
switch-sound-name = Sound
switch-sound-about = Soft notes for a move, a win and a mine
hold-time = Long-press time
milliseconds = { $ms } ms
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
theme-classic = Classic
language = Language
language-of-browser = Automatic
