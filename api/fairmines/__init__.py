"""Fair Mines: a Minesweeper that never forces a guess."""
