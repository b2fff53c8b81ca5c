"""The paper's reader of kilometre posts, as a baseline: Otsu, projection and LeNet."""
