"""Training and measuring the landmark model."""
