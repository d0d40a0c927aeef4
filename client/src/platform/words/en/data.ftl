### Backups

data-title = Your data
data-intro = Your history, statistics, settings and saved games live only in this browser. A backup moves them to another.
back-up = Back up
restore = Restore
restore-checking = Checking the file…
restore-title = Restore this backup?
restore-replaces = It replaces your settings, your training and everything counted here.
restore-in-file = In the file
restore-here = Here now
restore-dailies = Daily results
restore-classics = Classic results
restore-history = Games in the history
restore-saved = Saved games
restore-confirm = Replace my data
restore-done = Your backup is restored.
restore-failed = Can’t restore this file
nothing-changed = Nothing was changed.
backup-too-large = This file is over { $megabytes } MB, which is too large to be a backup.
backup-cut-short = This backup is cut short or damaged. Try another copy of it.
backup-not-one = This is not a Fair Mines backup. Choose a file made by Back up.
backup-newer = A newer version of Fair Mines made this backup. Reload the page and try again.
backup-unknown-record = This backup holds an unknown record, “{ $place }”.
backup-bad-record = This backup is damaged at { $place }.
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

## Keeping data safe

backup-reminder = This browser may clear your games when it runs short of space, or after a while away. A backup keeps them safe.
backup-not-now = Not now
home-screen-before = Added to the Home Screen, Fair Mines starts with its own, empty storage. Back up here first, then restore there.
home-screen-after = This app has its own storage. To bring over games from the browser, back up there and restore here.
