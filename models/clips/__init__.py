"""The clip detector: whether each clip still holds its rail."""
