"""Track as a forward camera sees it, with the exact place of its rails."""
