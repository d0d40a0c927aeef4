"""Draws screenshots of Minesweepers that do not exist, for training, tests and the benchmark.

The numbers in this package are ranges of style, chosen to be wider than those of real programs.
Lengths are in cells unless a name says pixels. Nothing here needs PyTorch.
"""
