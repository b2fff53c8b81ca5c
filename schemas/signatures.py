"""A picture in a few bytes, from which the camera rules tell whether it has changed or is dark."""

from .record import Record


class Signature(Record):
    digest: int
    """Equal for the very same picture. Sensor noise alters it."""
    samples: str
    """The grey levels at 16 by 9 spots, in hexadecimal."""
