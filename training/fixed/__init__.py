"""Measuring the fixed camera. It has no weights to train."""
