cell-size = Cell size
fit-screen = Fit my screen
fit-screen-about = Fills in the largest board that you can play here without panning, with mines as dense as at that level.
sitting = This sitting
sitting-won = { $won } of { $played } won
sitting-mean = Mean of the last five wins
