"""Seeded runs and pictures with exact truth. Needs no torch."""
