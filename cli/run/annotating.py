"""`--draw`: copies of the frames with their signs, rails, obstacles and final chainage."""

import math
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ...infra.drawing import ZONE_BGR, draw_box, draw_caption
from ...infra.pictures import list_pictures
from ...schemas.clearance import ClearanceRules
from ...schemas.lines import format_chainage
from ...schemas.pictures import BoxXyxy
from ...track.clearance import place
from ...web.report.outcome import Frames, Outcome, State
from ...web.wording import length
from ..drawing import draw_posts, draw_track, save_drawn
from .crops import read_pixels
from .errors import CannotRun
from .progress import Meter
from .results import Ahead
from .sources import SourceFrame

MARKER = ".lineside-drawn"
"""Says that a folder's pictures are copies, which the next run may replace."""


def check_draw_folder(folder: Path, source: Path) -> None:
    drawn, original = folder.resolve(), source.resolve()
    if source.is_dir() and (drawn.is_relative_to(original) or original.is_relative_to(drawn)):
        raise CannotRun(
            f"--draw {folder} would mix copies with the pictures in {source}. Name a folder beside it."
        )
    if not (folder / MARKER).exists() and list_pictures(folder):
        raise CannotRun(
            f"--draw {folder} holds pictures that could be overwritten. Name a new or empty folder."
        )


def draw_frames(
    folder: Path,
    sent: Sequence[SourceFrame],
    outcome: Outcome,
    tracks: Mapping[int, Ahead],
    rules: ClearanceRules,
) -> int:
    """Draws every processed frame whose file is still there, and returns how many."""
    frames, alarmed = outcome.frames, _alarmed(outcome)

    def draw(seq: int) -> bool:
        path, name = Path(sent[seq].path), sent[seq].name
        if (pixels := read_pixels(path)) is None:
            return False
        drawn = draw_posts(pixels, frames.posts[seq])
        if ahead := tracks.get(seq):
            size_wh = pixels.shape[1], len(pixels)
            placed = [(each, place(ahead.rails, each.box, size_wh, rules)) for each in ahead.obstacles]
            drawn = draw_track(drawn, ahead.rails, placed, rules)
        for alarm_id, box in alarmed.get(seq, ()):
            draw_box(drawn, box, f"alarm {alarm_id}", ZONE_BGR["clearance"])
        draw_caption(drawn, _caption(frames, seq))
        save_drawn(drawn, folder, name if isinstance(name, str) else path.name)
        return True

    (folder / MARKER).touch()
    seqs = [
        seq
        for seq in range(len(frames))
        if frames.states[seq] <= State.UNSEEN and Path(sent[seq].path).exists()
    ]
    drawn_count = 0
    with Meter("pictures drawn") as meter, ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        for was_drawn in pool.map(draw, seqs):
            drawn_count += was_drawn
            meter.show(drawn_count, len(seqs))
    return drawn_count


def _alarmed(outcome: Outcome) -> dict[int, list[tuple[int, BoxXyxy]]]:
    """The evidence by `seq`, except a forward camera's, which is drawn with its rails."""
    alarmed: dict[int, list[tuple[int, BoxXyxy]]] = {}
    for each in outcome.alarms if outcome.view != "forward" else ():
        for shown in each.evidence:
            if shown.box:
                alarmed.setdefault(shown.seq, []).append((each.alarm.id, shown.box))
    return alarmed


def _caption(frames: Frames, seq: int) -> str:
    chainage_m, unseen = frames.chainage_m[seq], ", unseen" if frames.states[seq] == State.UNSEEN else ""
    if math.isnan(chainage_m):
        return f"chainage unknown{unseen}"
    return f"{format_chainage(chainage_m)} +/- {length(frames.uncertainty_m[seq])}{unseen}"
