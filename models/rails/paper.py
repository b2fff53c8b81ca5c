"""The rail-line paper's plain network, which `bench` times and `--preset paper` trains.

The paper gives four pools, channels up to 256 and down to 1, and 4.3 MB of weights. The widths are a guess
that fits. What the doubling leaves over goes on the grid, where it costs least.
"""

PAPER_GRID = "paper-grid"
"""Its name as a backbone."""
BEFORE_POOLS = (16, 32, 64, 128)
ON_THE_GRID = (128, 256, 128, 128, 64, 32, 16)
