"""Showing outside text: names, notes, file names and what a camera has read."""


def printable(words: str, *, lines: bool = False) -> str:
    """With escapes for whatever could steer a terminal or, unless `lines`, start a line of its own."""
    return "".join(
        char if char.isprintable() or (lines and char == "\n") else ascii(char)[1:-1] for char in words
    )
