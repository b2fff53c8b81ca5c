"""Simulated obstacles, and the harmless things that look like them."""
