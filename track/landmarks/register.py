"""One line's registered landmarks, laid out so that a stretch is searched without reading the rest."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ...schemas.landmarks import Appearances, Survey
from ...schemas.lines import Line
from ..chainage import Floats, Ruler

Indices = NDArray[np.intp]
SAME_PLACE_M = 0.5


class Register:
    """Landmarks are numbered along the line. One whose chainage a declared break skips is left out."""

    def __init__(self, surveys: Iterable[Survey], appearances: Iterable[Appearances], ruler: Ruler) -> None:
        placed = sorted(
            ((site, each) for each in surveys for site in ruler.surveyed(each.chainage_m, each.stretch)),
            key=lambda pair: (pair[0], pair[1].name),
        )
        self.surveys = [survey for _, survey in placed]
        self.along_m = np.array([site.along_m for site, _ in placed], np.float64)
        self.tracks = np.array([_key(survey.track) for survey in self.surveys], np.str_)
        self.ranks = np.zeros(len(placed), np.intp)
        """The number of each one's place, among those of its own track."""
        for track in np.unique(self.tracks):
            self.ranks[self.tracks == track] = np.cumsum(
                np.diff(self.along_m[self.tracks == track], prepend=-np.inf) > SAME_PLACE_M
            )
        numbers = {survey.name: number for number, survey in enumerate(self.surveys)}
        self._vectors: dict[str, tuple[Indices, NDArray[np.float32]]] = {}
        for each in appearances:
            owners = np.array([numbers.get(name, -1) for name in each.names], np.intp)
            kept = np.argsort(owners)[np.sum(owners < 0) :]
            vectors = np.frombuffer(each.float32, "<f4").reshape(len(owners), -1)
            self._vectors[each.checksum] = owners[kept], vectors[kept]

    def __len__(self) -> int:
        return len(self.surveys)

    def knows(self, checksum: str) -> bool:
        return checksum in self._vectors

    def count_between(self, one_m: float, other_m: float) -> int:
        first, last = np.searchsorted(self.along_m, [one_m, other_m])
        return abs(int(last - first))

    def alike(
        self,
        checksum: str,
        appearance: NDArray[np.float32],
        track: str | None,
        span_m: tuple[float, float],
        least: float,
    ) -> tuple[Indices, Floats]:
        """The landmarks of a stretch with a picture so similar, in order, and how similar the best is."""
        owners, vectors = self._vectors[checksum]
        first, last = np.searchsorted(owners, np.searchsorted(self.along_m, span_m))
        similarity = vectors[first:last] @ appearance
        close = np.flatnonzero(similarity >= least)
        numbers, starts = np.unique(owners[first + close], return_index=True)
        best = np.maximum.reduceat(similarity[close], starts).astype(np.float64)
        tracks = self.tracks[numbers]
        on_track = (tracks == _key(track)) | (tracks == "") | (track is None)
        return numbers[on_track], best[on_track]


def _key(track: str | None) -> str:
    return (track or "").casefold()


NO_LANDMARKS = Register((), (), Ruler(Line()))
