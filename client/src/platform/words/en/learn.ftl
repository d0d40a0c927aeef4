### Lessons and tips

learn-title = Learn and train
learn-newcomer = New to Minesweeper?
learn-start = Start the lessons
learn-lessons = Lessons
learn-rules = Rules
learn-tips = Tips
learn-done = Done
learn-place = Lesson { $lesson } of { $all }
learn-all = All lessons
learn-next = Next lesson
learn-drill = Practise this
learn-play-today = Play today’s board
learn-better-bet = Another cell is less risky.
learn-well-done = Well done!
learn-to-go =
    { $count ->
        [one] One more to find.
       *[other] { $count } more to find.
    }
learn-already-open = That cell is already open. Pick a closed one.
learn-tap-a-number = A chord starts from an open number, not from a closed cell.
learn-unproven-flag = A chord trusts your flags, and one flag beside that number is not on a certain mine. Pick that flag to remove it.

tip-start-title = Where to start
tip-start-text = On the daily board, always start at the centre, because any other first move can lose. In classic every first move is safe. Starting near the middle gives you more numbers to work with.
tip-certain-title = Certain cells first
tip-certain-text = Open everything that you can prove before you think of guessing. Each new number may settle the part that had you stuck.
tip-stuck-title = Stuck? Move on
tip-stuck-text = Don’t stare at one spot. Look along the whole edge of the open area, because the next safe cell is often far away. A hard part often becomes easy once you reach it from the other side.
tip-diagonals-title = Count the diagonals
tip-diagonals-text = A number counts the mines in all eight cells around it, including the four diagonal ones. Forgetting a diagonal is the commonest slip, so check them before you open a cell.
tip-phone-title = Phone habits
tip-phone-text = Zoom until a cell is as wide as your fingertip. If your finger lands on the wrong cell, slide it away before you lift it, and nothing happens. Use Flag mode to set several flags in a row.
tip-no-guess-title = What no-guess means
tip-no-guess-text = From the start, there is always at least one cell that can be proven safe. Finding it may take several numbers at once, or the count of mines left, but it is there.
tip-bbbv-title = What 3BV means
tip-bbbv-text = 3BV is the fewest clicks that clear a board without chords. Each empty area takes one click, and so does each number that no empty area uncovers. Efficiency is the 3BV divided by your clicks.
tip-history-title = A little history
tip-history-text = Games of hidden mines go back to the home computers of the early 1980s. Robert Donner and Curt Johnson’s Minesweeper came out in 1990, and reached millions with Windows 3.1 two years later. In 2000 Richard Kaye proved that checking whether a position is possible is NP-complete.

## Each lesson has its idea, its task and why the answer is right. Its nudge follows a tap on a cell
## that is not certain, and stands in for the proof when there is no network.

lesson-one-number-title = One number
lesson-one-number-idea = If a number touches just as many closed cells as it shows, they are all mines. Once a number’s mines are found, its other neighbours are safe. Look at the 1 on the corner first.
lesson-one-number-task = Pick the two safe cells.
lesson-one-number-why = The corner 1 touches only one closed cell, so that cell is a mine. The 1s on either side touch the same mine, so their other neighbours are safe.
lesson-one-number-nudge = No number touches that cell, so nothing proves it safe.

lesson-two-numbers-title = Two overlapping numbers
lesson-two-numbers-idea = Neighbouring numbers share some cells. The smaller number limits how many mines the shared cells can hold. The larger number must have the rest of its mines elsewhere.
lesson-two-numbers-task = Pick the three safe cells.
lesson-two-numbers-why = The shared cells hold one mine at most. So the 4 has mines on all three of its own cells, and on one shared cell. That shared mine is the 1’s only mine, so the 1’s own cells are safe.
lesson-two-numbers-nudge = One of the four shared cells is a mine, and no number touches the outer columns. Look at the cells that only the 1 touches.

lesson-1-2-1-title = 1-2-1
lesson-1-2-1-idea = Along a straight edge, 1-2-1 has only one solution. Each 1 allows one mine in the two cells that it shares with the 2.
lesson-1-2-1-task = Pick the three safe cells.
lesson-1-2-1-why = The mines face the 1s, and the cell that faces the 2 is safe. Each 1 then has its mine, so the outer cells are safe too.
lesson-1-2-1-nudge = No number touches the last row, so nothing proves it safe.

lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-idea = This is 1-2 twice, facing inwards. In a 1-2, the cell just past the 2 is a mine and the cell just past the 1 is safe.
lesson-1-2-2-1-task = Pick the four safe cells.
lesson-1-2-2-1-why = The mines face the two 2s. Each 1 of the pattern then has its mine, so its other neighbours are safe.
lesson-1-2-2-1-nudge = No number touches the last row, so nothing proves it safe.

lesson-walls-title = Walls and corners
lesson-walls-idea = A number against a wall touches fewer cells, and a number in a corner fewer still, so they tell you more. Two 1s that start from a wall always show a safe cell.
lesson-walls-task = Pick the one safe cell.
lesson-walls-why = The 1 at the wall has its mine in the first two cells. The next 1 touches both of them, so its third cell is safe.
lesson-walls-nudge = The 1 at the wall has a mine in one of its two cells. Which cell does only the next 1 touch?

lesson-mine-count-title = The mine count
lesson-mine-count-idea = Near the end, the counter is a clue too. If the numbers account for every mine that is left, the cells that they don’t touch are safe.
lesson-mine-count-task = Two mines are left. Pick the two safe cells.
lesson-mine-count-why = The 1s on the left need one mine and those on the right need the other, which leaves none for the middle.
lesson-mine-count-nudge = One of the two cells next to those 1s is a mine. Count how many mines the numbers use up.

lesson-guessing-title = Where to guess when you must
lesson-guessing-idea = With No guessing off, there may be no certain cell. For each number, divide its mines by its closed cells: that is the risk there. Then do the same for the remaining mines and the remaining cells.
lesson-guessing-task = Six mines are hidden. Pick one of the least risky cells.
lesson-guessing-why = The 4 and the 1 account for five mines. That leaves one mine for the seven cells that neither touches, so each has a risk of 14%.
lesson-guessing-nudge = Next to the 4 the risk is 4 in 8, and next to the 1 it is 1 in 3. What is left for the other cells?

lesson-wrong-flag-title = The flag that keeps a round from ending
lesson-wrong-flag-idea = Nothing is left to open, yet the round goes on, and the counter is below zero. A flag is sitting on a safe cell.
lesson-wrong-flag-task = Pick the wrong flag.
lesson-wrong-flag-why = An empty cell touches no mines, so a flag beside it is always wrong. Remove the flag and open that cell to win the round.
lesson-wrong-flag-nudge = That flag is right: a 1 next to it has no other place for its mine. Look for a flag that touches an empty cell.

lesson-chording-title = Chording
lesson-chording-idea = In classic, pick a number that has as many flags around it as it shows, and all its other neighbours open at once. This is called a chord. It trusts your flags, so a wrong flag sets off a mine.
lesson-chording-task = Pick a number that opens something.
lesson-chording-why = That number has all its flags, so its other closed neighbours open. On a big board, one chord often opens several cells.
lesson-chording-nudge = Nothing would happen. A chord needs as many flags as the number shows, and a closed cell left to open.
