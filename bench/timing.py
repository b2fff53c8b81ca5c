"""CPU time, measured so that neither side has the better of a busy or a warming machine."""

import statistics
import time
from collections.abc import Callable, Mapping


def cpu_ms_in_turn(sides: Mapping[str, Callable[[], object]], rounds: int = 5) -> dict[str, float]:
    """Each side's median, after a round to warm up. The sides take turns, and all threads count."""
    spent: dict[str, list[float]] = {name: [] for name in sides}
    for _ in range(rounds + 1):
        for name, work in sides.items():
            started = time.process_time()
            work()
            spent[name].append(1000 * (time.process_time() - started))
    return {name: statistics.median(each[1:]) for name, each in spent.items()}
