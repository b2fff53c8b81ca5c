"""Training and measuring the rail-line model."""
