"""What a player can know from the grid alone. Standard library only."""
