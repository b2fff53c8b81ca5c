"""Training and measuring the kilometre-post detector."""
