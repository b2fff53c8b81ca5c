"""The failure that stops a run before it has results."""


class CannotRun(Exception):
    """The message says what is wrong, where, and what to do. The command exits with 2."""
