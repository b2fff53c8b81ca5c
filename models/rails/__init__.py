"""The rail-line detector."""
