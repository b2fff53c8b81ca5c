"""Training and measuring the obstacle detector."""
