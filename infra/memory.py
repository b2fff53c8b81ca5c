"""Memory for decoded frames."""

import ctypes

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def keep_freed_memory() -> None:
    """By default glibc hands a frame's memory back, and the next frame pays for it page by page."""
    for setting, size in ((_M_MMAP_THRESHOLD, 2**25), (_M_TRIM_THRESHOLD, 2**27)):
        ctypes.CDLL(None).mallopt(setting, size)
