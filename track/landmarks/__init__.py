"""Landmarks under the train: following each through its frames, and telling which one it is."""
