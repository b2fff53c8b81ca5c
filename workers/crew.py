"""How much more work the worker processes have room for."""

from collections import Counter
from collections.abc import Sequence

from ..infra.ledger.roster import Process

_PROCESSES_TO_A_SPARE = 8
"""Hardly a message waits in Redis. So an urgent one is next, and a chain's next link goes to the process that
has just ended the last, and still has its pictures."""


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

    def has_room(self, queue: str) -> bool:
        own = self.servers(queue)
        load = sum(count * len(own & its) / len(its) for its, count in self._messages.items() if its)
        return load < len(own) + len(own) // _PROCESSES_TO_A_SPARE

    def is_full(self) -> bool:
        return not any(map(self.has_room, self._servers))
