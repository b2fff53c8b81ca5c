"""The lineside command."""
