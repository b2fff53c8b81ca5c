"""Backing a home up, and bringing it back."""
