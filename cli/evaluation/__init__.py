"""`lineside evaluate`, and its page."""
