"""The people who log in. Each function works inside its caller's transaction."""
