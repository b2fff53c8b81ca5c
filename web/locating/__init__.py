"""A chainage for anything that was logged on a run's odometer or clock, such as ultrasonic flaws."""

from .rows import LocateError, Location, locate_rows, moment_of
from .sheet import Located, locate_csv, parse_time

__all__ = ["LocateError", "Located", "Location", "locate_csv", "locate_rows", "moment_of", "parse_time"]
