"""Labelled pictures: reading them as people have them, splitting them by scene, and writing them."""
