"""`lineside send`."""
