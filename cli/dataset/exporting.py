"""Copying the chosen frames into a folder, each with its labels."""

import io
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import cv2
from PIL import Image
from pydantic import JsonValue
from sqlalchemy import Connection

from ...infra import references, verdicts
from ...infra.configs import Configs
from ...infra.frame_store import StoreAway, read_frame
from ...infra.pictures import PictureError, decode
from ...infra.verdicts import StoredFrame
from ...models.fixed.views import LONG_SIDE_PX, View
from ...models.signature import signature
from ...schemas.signatures import Signature
from ...track.alarms.views import alike
from ...track.seats.grain import grain, repeats
from ...training.labels.inspecting import inspect
from ...training.labels.writing import RECORD, ExportFolder
from .choosing import EXPIRED, Chosen, Wish, choose
from .shapes import shapes_of

_OBSERVER = {"obstacles": "rails", "fixed": "rails"}
_SUFFIXES = {"JPEG": ".jpg", "MPO": ".jpg", "TIFF": ".tif"}
_REFERENCES = "references"


@dataclass(kw_only=True)
class Summary:
    outcomes: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Pictures, by detector and what became of them."""
    checked: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Shapes from verdicts, by detector and class."""
    left_out: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Frames, by detector and reason."""
    disputed: list[Path] = field(default_factory=list)
    store_away: bool = False


def export(db: Connection, wish: Wish, out: Path) -> Summary:
    summary, configs = Summary(), Configs()
    folder_of: Callable[[str], ExportFolder] = cache(lambda detector: ExportFolder(out / detector))
    detectors = {record.parent.name for record in out.glob(f"*/{RECORD}")}
    exported = {(detector, name) for detector in detectors for name in folder_of(detector).written}
    frames = choose(db, wish, exported, summary.left_out)
    try:
        for frame in frames:
            try:
                _export(db, frame, folder_of(frame.detector), configs, summary)
            except (PictureError, StoreAway) as error:
                summary.left_out[frame.detector, str(error)] += 1
                summary.store_away |= isinstance(error, StoreAway)
    finally:
        for detector in {frame.detector for frame in frames}:
            folder_of(detector).close()
    return summary


def _export(db: Connection, frame: Chosen, folder: ExportFolder, configs: Configs, summary: Summary) -> None:
    if folder.is_removed(frame.name):
        summary.outcomes[frame.detector, "removed"] += 1
        return
    stored = verdicts.stored_frame(db, frame.frame_id)
    if (picture := folder.picture(frame.name)) is None:
        if stored is None:
            raise PictureError(EXPIRED)
        data = read_frame(stored.uri, configs.get(db, stored.config_id).frame_roots, stored.sha256)
        _check_same(data, stored)
        if frame.detector == "fixed":
            _add_reference(db, frame, stored, data, folder)
        kind = Image.open(io.BytesIO(data)).format or ""
        picture = folder.add_picture(frame.name, _SUFFIXES.get(kind, f".{kind.lower()}"), data)
    observed = stored.observed.get(_OBSERVER.get(frame.detector, frame.detector)) if stored else None
    shapes = shapes_of(frame.detector, frame.sightings, observed)
    try:
        size_wh = inspect(picture).size_wh
    except ValueError as error:
        raise PictureError(f"{picture}: {error}") from None
    outcome = folder.label(frame.name, size_wh, shapes, _about(frame, folder))
    summary.outcomes[frame.detector, outcome] += 1
    if outcome == "disputed":
        summary.disputed.append(picture.with_suffix(".json"))
    elif outcome != "corrected":
        summary.checked.update((frame.detector, shape.label) for shape in shapes if not shape.unchecked)


def _about(frame: Chosen, folder: ExportFolder) -> dict[str, JsonValue]:
    groups = {f"alarm {each.alarm_id}" for each in frame.sightings}
    groups |= {f"defect {each.defect_id}" for each in frame.sightings if each.defect_id}
    if frame.detector not in ("fasteners", "clips"):
        # A camera that looks along the line shows one place to several alarms.
        groups.add(f"{frame.camera}, minute {frame.time_s // 60:.0f}")
    why = [f"alarm {it.alarm_id}, {it.cause}: {it.verdict or 'not reviewed'}" for it in frame.sightings]
    about: dict[str, JsonValue] = {"camera": frame.camera, "why": [*dict.fromkeys(why + frame.doubts)]}
    if frame.sightings:
        about["group"] = [*sorted(groups)]
    if (folder.path / (reference := f"{_REFERENCES}/{frame.name}.png")).exists():
        about["reference"] = reference
    return about


def _check_same(data: bytes, stored: StoredFrame) -> None:
    """A camera may have written another picture under the same name, which the labels would not fit."""
    picture = decode(data, LONG_SIDE_PX if stored.view == "fixed" else None, grey=stored.view == "downward")
    for observed in stored.observed.values():
        is_same = observed.size_wh in ((None, None), picture.source_size_wh)
        if isinstance(was := observed.measured.get("grain"), str):
            grains = [grain(picture.pixels, upright=upright) for upright in (True, False)]
            is_same &= any(was == now or repeats(was, now) for now in grains)
        if signed := observed.measured.get("signature"):
            was, now = Signature.model_validate(signed).samples, signature(picture.pixels).samples
            is_same &= was == now or alike(was, now)
        if not is_same:
            raise PictureError("the file now holds another picture")


def _add_reference(
    db: Connection, frame: Chosen, stored: StoredFrame, data: bytes, folder: ExportFolder
) -> None:
    """The camera's picture in the same light that is nearest in time. Earlier ones are not kept."""
    light = View(decode(data, LONG_SIDE_PX).pixels).light
    owner = references.Owner(camera=frame.camera, run_id=stored.replay_id)
    known = [each for each in references.stored(db, owner) if each.role != "sample"]
    best = min(known, key=lambda each: (each.role != light, abs(each.time_s - frame.time_s)), default=None)
    if best is None or (pixels := references.pixels(db, best.id)) is None:
        raise PictureError("its camera has no reference picture any more")
    folder.add_file(f"{_REFERENCES}/{frame.name}.png", cv2.imencode(".png", pixels)[1].tobytes())
