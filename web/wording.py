"""Quantities as the report and the terminal word them."""


def clock(seconds: float) -> str:
    """`1:05`, or `2:01:05` from an hour up."""
    minutes, seconds = divmod(round(max(seconds, 0)), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def length(metres: float) -> str:
    size_m = abs(metres)
    if size_m >= 1000:
        return f"{metres / 1000:,.{2 if size_m < 100_000 else 1}f} km"
    return f"{metres:z.{1 if size_m < 10 else 0}f} m"


def count(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def seat_words(rail: str | None, side: str | None) -> str:
    """Such as `left rail, gauge side`, as far as they are known."""
    return ", ".join(filter(None, [rail and f"{rail} rail", side and f"{side} side"]))
