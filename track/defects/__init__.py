"""Defects from run to run, and what each run saw."""
