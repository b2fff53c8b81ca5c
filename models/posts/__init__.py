"""Kilometre posts: find numbered signs in a small picture, then read them at full resolution."""
