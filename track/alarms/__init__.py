"""The alarm rules, one to a file."""
