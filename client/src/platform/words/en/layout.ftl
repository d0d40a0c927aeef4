cell-size = Cell size
fit-screen = Fit my screen
fit-screen-about = Fills in the largest board that you can play here without panning, with mines as dense as at that level.
sitting = This sitting
sitting-won = { $won } of { $played } won
sitting-mean = Mean of the last five wins
switch-hideClock-name = Hide the clock
switch-hideClock-about = In classic, your time shows only in a pause and at the end
