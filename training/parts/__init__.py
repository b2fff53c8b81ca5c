"""Training and measuring the finder of rails and seats."""
