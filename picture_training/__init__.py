"""Rebuilds the picture reader's two networks. docs/pictures.md tells how to run it."""
