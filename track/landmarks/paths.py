"""The best path through rows of choices, and by how much each choice beats all that do without it.

A path takes at most one node of each row, in order. Scores are log-odds against the empty path.
"""

import math
from dataclasses import dataclass

import numpy as np

from ..chainage import Floats
from .register import Indices

_HOPELESS = 25.0


@dataclass(frozen=True, kw_only=True)
class Links:
    """Steps into one row's nodes, from those of the rows before."""

    back: Indices
    """From how many rows back: 1 is the row before."""
    source: Indices
    """Numbered through all rows."""
    target: Indices
    weight: Floats


@dataclass(frozen=True, kw_only=True)
class _Row:
    nodes: slice
    gain: Floats
    start: Floats
    restart: float
    links: Links
    before: float
    """The best path that ends before this row."""


class Paths:
    def __init__(self) -> None:
        self._rows: list[_Row] = []
        self._reached = np.empty(64)
        self.nodes = 0
        self.best = -math.inf
        """Of the paths so far that are not empty."""

    def add(self, gain: Floats, start: Floats, restart: float, links: Links) -> Floats:
        """Returns the best score with which each of the new row's nodes is reached.

        A node that no link leads to costs `start`, and `restart` on top if it comes after other nodes.
        """
        reached = start + max(0, self.best + restart)
        arriving = self._reached[links.source] + links.weight
        np.maximum.at(reached, links.target, arriving)
        kept = arriving > reached[links.target] - _HOPELESS
        links = Links(**{name: values[kept] for name, values in vars(links).items()})
        nodes = slice(self.nodes, self.nodes + len(gain))
        if nodes.stop > len(self._reached):
            self._reached = np.resize(self._reached, 2 * nodes.stop)
        self._reached[nodes] = reached + gain
        self._rows.append(
            _Row(nodes=nodes, gain=gain, start=start, restart=restart, links=links, before=self.best)
        )
        self.nodes, self.best = nodes.stop, max(self.best, float(self._reached[nodes].max()))
        return self._reached[nodes]

    def scores(self) -> list[tuple[Floats, float]]:
        """For each row: the best whole path through each of its nodes, and the best through none."""
        onward, leaping = np.zeros(self.nodes), np.zeros(len(self._rows))
        opened = reopened = -math.inf
        scores: list[tuple[Floats, float]] = []
        for i, row in reversed(list(enumerate(self._rows))):
            links, rest = row.links, np.maximum(onward[row.nodes], reopened)
            without = max(leaping[i], opened, row.before + max(0, reopened))
            scores.append((self._reached[row.nodes] + rest, float(without)))
            ahead = links.weight + (row.gain + rest)[links.target]
            np.maximum.at(onward, links.source, ahead)
            by_back = np.zeros(links.back.max(initial=1) + 1)
            np.maximum.at(by_back, links.back, self._reached[links.source] + ahead)
            over = np.maximum.accumulate(by_back[:1:-1])
            leaping[i - len(over) : i] = np.maximum(leaping[i - len(over) : i], over)
            afresh = float(np.max(row.start + row.gain + rest))
            opened, reopened = max(opened, afresh), max(reopened, afresh + row.restart)
        return scores[::-1]
