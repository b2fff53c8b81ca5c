"""For fixtures and their classes, in any folder. Tests take the fixture `until`."""

import time


def until(condition, timeout_s=200):
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return value
