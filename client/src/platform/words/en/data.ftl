### Backups

data-title = Your data
data-intro = Your history, statistics, settings and saved games live only in this browser. A backup moves them to another.
back-up = Back up
restore = Restore
restore-checking = Checking the file…
restore-writing = Restoring…
restore-title = Merge this backup?
restore-replace-title = Replace everything?
restore-merges = No game is lost, and this device keeps its own settings.
restore-takes-settings = This device has no games yet, so it will use the backup’s settings, including its theme and language.
restore-games-further = Games that were played further in the backup, and will catch up here: { $count }.
restore-games-parted = Games that were played differently on the two devices: { $count }. Both versions are kept. The one that ends first counts, and the other is practice.
restore-games-mended = Games that get their moves back from the backup: { $count }.
restore-replaces = This erases the games, settings and training on this device. It can’t be undone.
restore-afterwards = Afterwards
restore-row-games = Games played
restore-row-saved = Games under way
restore-row-races = Races
restore-row-runs = Results in races
restore-row-lessons = Lessons done
restore-row-puzzles = Puzzles solved
restore-row-mistakes = My mistakes
restore-figure-streak = { $level }: streak
restore-figure-bestStreak = { $level }: best streak
restore-figure-bestMs = { $level }: best time
restore-merge = Merge
restore-merge-instead = Merge instead
restore-replace-instead = Replace everything instead
restore-here = Here now
restore-confirm = Replace my data
restore-done = Your backup is restored.
restore-in-part = The browser refused to store part of this backup, so that part lasts only until you close this tab. Free some space and restore the file again.
restore-failed = Can’t restore this file
nothing-changed = Nothing was changed.
backup-too-large = This file is over { $megabytes } MB, which is too large to be a backup.
backup-cut-short = This backup is cut short or damaged. Try another copy of it.
backup-not-one = This is not a Fair Mines backup. Choose a file made by Back up.
backup-newer = A newer version of Fair Mines made this backup. Reload the page and try again.
backup-unknown-record = This backup holds an unknown record, “{ $place }”.
backup-bad-record = This backup is damaged at { $place }.
backup-impossible-mines = This backup can’t be right: at { $place }, the mines don’t fit the board.
backup-impossible-cell = This backup can’t be right: at { $place }, a cell is off the board.
backup-impossible-grid = This backup can’t be right: at { $place }, the open cells don’t match the board.
backup-impossible-totals = This backup can’t be right: at { $place }, there are more wins than the games allow.
backup-cannot-read = The browser could not read this file. Save it on this device and try again.
backup-cannot-write = Storage is blocked or too full for this backup.
set-aside =
    { $count ->
        [one] { $count } damaged record has been set aside.
       *[other] { $count } damaged records have been set aside.
    }
set-aside-save = Save a copy
set-aside-discard = Discard
backup-without-history = The backup is saved, but the history could not be read in full.
erase = Erase everything
erase-title = Erase everything?
erase-text = This erases all your games, statistics, training and settings from this browser. Only a backup can bring them back.
erase-done = Everything is erased.
erase-failed = The browser did not erase everything. Close any other tabs of this game and try again.

## Keeping data safe

backup-reminder = This browser may clear your games when it runs short of space, or after a while away. A backup keeps them safe.
backup-not-now = Not now
home-screen-before = Added to the Home Screen, Fair Mines starts with its own, empty storage. Back up here first, then restore there.
home-screen-after = This app has its own storage. To bring over games from the browser, back up there and restore here.
