"""Defects and coverage in PostgreSQL. Each function works inside its caller's transaction."""
