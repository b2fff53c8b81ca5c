"""How much more work the worker processes have room for."""

import math
from collections import Counter
from collections.abc import Sequence

from ..infra.ledger.roster import Process


class Crew:
    """A process that serves several queues is busy for all of them while it works for one."""

    def __init__(self, processes: Sequence[Process]) -> None:
        self._processes = processes
        self._servers: dict[str, frozenset[int]] = {}
        for index, process in enumerate(processes):
            for queue in process.queues:
                self._servers[queue] = self.servers(queue) | {index}
        self._messages = Counter[frozenset[int]]()

    def servers(self, queue: str) -> frozenset[int]:
        return self._servers.get(queue, frozenset())

    def cost_s(self, queue: str) -> float | None:
        """Of a frame, on the slowest process that has measured it."""
        costs_s = (process.costs_s.get(queue) for process in self._processes)
        return max(filter(None, costs_s), default=None)

    def give(self, queue: str) -> None:
        self._messages[self.servers(queue)] += 1

    def has_room(self, queue: str, spare: float) -> bool:
        """`spare` is how many messages may wait for each process, beside the one that it works on."""
        own = self.servers(queue)
        load = sum(count * len(own & its) / len(its) for its, count in self._messages.items() if its)
        return load < math.floor(len(own) * (1 + spare) + 0.5)

    def is_full(self, spare: float) -> bool:
        return not any(self.has_room(queue, spare) for queue in self._servers)
