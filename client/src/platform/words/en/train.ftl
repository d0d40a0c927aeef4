### Puzzles

drill-today = Today’s five
drill-mixed = Mixed
drill-mistakes = My mistakes
drill-single = One number
drill-1-1 = 1-1
drill-1-2 = 1-2
drill-1-2-1 = 1-2-1
drill-1-2-2-1 = 1-2-2-1
drill-disguised = In disguise
drill-frontier = Several numbers
drill-count = The mine count

## What to look for in a puzzle of each theme. Never say left or right: the board may be turned.

spot-single = Find a number that already has all its flags. Its other closed neighbours are safe.
spot-1-1 = Find two 1s side by side, often at a wall. If the first 1’s mine must also touch the second 1, the second 1’s other cells are safe.
spot-1-2 = Find a 1 beside a 2 on a straight edge. The closed cell just past the 2 is a mine, and the cell just past the 1 is safe.
spot-1-2-1 = Find 1-2-1 on a straight edge. The mines face the 1s, and the cell that faces the 2 is safe.
spot-1-2-2-1 = Find 1-2-2-1 on a straight edge. The mines face the 2s, and the cells that face the 1s are safe.
spot-disguised = Count only the mines that each number still needs: a 3 with two flags is really a 1. Then look for a 1-1 or a 1-2.
spot-frontier = This takes three or four numbers. Imagine a mine on one cell, and follow what that forces. If some number then comes out wrong, the cell is safe.
spot-count = The numbers alone are not enough. Count how many mines they need, and compare that with the mines left.

## After a right answer, with the numbers, the mines and the safe cells highlighted

pattern-1-2-1 = In a 1-2-1 the mines face the two 1s. Every other closed cell that these numbers touch is safe.
pattern-1-2-2-1 = In a 1-2-2-1 the mines face the two 2s. Every other closed cell that these numbers touch is safe.

## The list of drills

train-today-about = From easy to hard, the same for everyone
train-today-done = Done. Five new ones come tomorrow.
train-mixed-about = More of your weakest themes
train-mistakes-due = { $count } to solve
train-mistakes-none = None for today
train-themes = Themes
train-untried = Not tried yet
# How long the moves that needed this theme took.
train-in-games = { $seconds } s a move in your games
train-solved = { $count } solved
# Of the last twenty tries: the share that were right at once, and their usual time.
train-form = { $percent }% · { $seconds } s
train-form-spoken =
    Lately { $percent }% right at the first try, in about { $seconds ->
        [one] { $seconds } second.
       *[other] { $seconds } seconds.
    }
train-all = All training

## A puzzle

puzzle-place = Puzzle { $place } of { $all }
puzzle-task = Pick a safe cell.
puzzle-flags = Every flag is on a mine.
mistake-loss = You lost a game here, though a cell was certainly safe. The board is turned or mirrored.
mistake-guess = You guessed here, though a cell was certainly safe. The board is turned or mirrored.
mistake-pause = You thought for a long time here. The board is turned or mirrored.
puzzle-hint = Hint
puzzle-look-here = Look at the highlighted numbers.
puzzle-reveal = Show me
puzzle-revealed = This cell is safe.
puzzle-next = Next
puzzle-loading = Finding a puzzle…
puzzle-offline = New puzzles need the network. Trying again…
answer-right = Right!
# After the answer. $theme is one of the drill- messages.
puzzle-theme = Theme: { $theme }.
answer-flag = That flag is right.
answer-mine = That is a mine.
answer-uncertain = That could be a mine.
answer-wrong = Not that one.
answer-offline = The numbers don’t prove that cell safe. The full reason needs the network.
answer-offline-safe = That cell is certainly safe. Its proof needs the network.
answer-offline-flag = A number next to this flag has no other closed cells for its mines.

## The end of a round. round-perfect and round-first-try stand above the score, such as 3/5.

round-score = { $solved } of { $all } at the first try
round-perfect = A perfect round!
round-share-about = Share sends your score and a link to the same puzzles.
round-lesson = Read the lesson
round-more = Five more
round-more-mistakes = Solve more
round-keep-going = Keep training
round-link-damaged = This link to puzzles is damaged or cut short. Ask for it to be sent again.

round-first-try = Right at the first try
five-solved = Puzzle { $place }: right at the first try
five-missed = Puzzle { $place }: missed
five-days =
    { $days ->
        [one] { $date }: day { $days } of your streak.
       *[other] { $date }: { $days } days in a row.
    }
five-tomorrow = Five new ones come tomorrow.
# The title of a link to today’s five that is opened on another date.
five-of-another-day = Another day’s five
mistakes-empty = No mistakes to solve
mistakes-how = When you lose, guess needlessly or pause for long, that position becomes a puzzle here. It comes back until you can solve it quickly.
mistakes-next = Your next mistake comes back on { $date }.
