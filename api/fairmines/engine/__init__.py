"""The game: geometry, layouts, grids, rules and dealing. Standard library only."""
