"""Puts the report together."""

import base64
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...schemas.lines import format_chainage
from ...schemas.pictures import BoxXyxy
from ...schemas.posts import Post
from .. import wording
from . import chart, coverage, findings, plots
from .drift import measure_drift
from .outcome import MAX_PICTURES, Outcome
from .truth import TrueErrors, planted_rows

Crop = Callable[[int, BoxXyxy], bytes | None]
"""A JPEG of a box in the frame with that `seq`, if it can still be had."""

MAX_ACCEPTED = 150
MAX_REJECTED = 60
MAX_OTHER_SIGNS = 24
MAX_ROWS = 100

Item = TypeVar("Item")


@dataclass(frozen=True, kw_only=True)
class OtherSign:
    seq: int
    post: Post


def render_report(outcome: Outcome, crop: Crop) -> str:
    frames = outcome.frames
    drift = measure_drift(frames, outcome.mileage.calibration)
    errors = TrueErrors.of(outcome)
    drift_chart = plots.drift_chart(outcome, drift)
    accepted = _spread(outcome.accepted, MAX_ACCEPTED)
    surest = sorted(outcome.rejected, key=lambda fix: -fix.confidence)[:MAX_REJECTED]
    no_fix = findings.why_no_fix(outcome)
    stretches = coverage.not_inspected(frames)

    def picture(seq: int, box: BoxXyxy) -> str | None:
        jpeg = crop(seq, box)
        return None if jpeg is None else _embedded(jpeg)

    return (
        environment()
        .get_template("report.html")
        .render(
            outcome=outcome,
            frames=frames,
            counts=outcome.counts,
            located=int(frames.located.sum()),
            headline=findings.headline(outcome),
            no_fix=no_fix,
            moves=outcome.view != "fixed",
            alarms=findings.worst_first(outcome)[:MAX_PICTURES],
            critical=sum(each.alarm.severity == "critical" for each in outcome.alarms),
            watched=outcome.inspected_by("fasteners" if outcome.view == "downward" else "rails"),
            warnings=findings.warnings(outcome),
            drift=drift,
            worst_error_m=max(drift.error_m[~np.isnan(drift.error_m)], key=abs, default=None),
            uncertainties_m=np.nanpercentile(frames.uncertainty_m, [50, 100]).tolist()
            if frames.located.any()
            else None,
            drift_chart=drift_chart,
            uncertainty_chart=plots.uncertainty_chart(outcome, drift, with_fixes=drift_chart is None),
            unsteady_chart=drift_chart and plots.unsteady_chart(outcome, drift),
            errors=errors,
            planted=planted_rows(outcome),
            truth_chart=errors and plots.truth_chart(outcome, drift, errors),
            state_strip=coverage.strip(frames.states),
            located_strip=coverage.strip((~frames.located).astype(np.int8)),
            stretch_count=len(stretches),
            stretches=sorted(
                sorted(stretches, key=lambda one: -one.size)[:MAX_ROWS], key=lambda one: one.first
            ),
            accepted=list(
                zip(accepted, plots.at_fixes(outcome, drift, drift.error_m, accepted), strict=True)
            ),
            rejected=sorted(surest, key=lambda fix: fix.time_s),
            other_signs=_other_signs(outcome) if no_fix else [],
            picture=picture,
            label=partial(findings.frame_label, outcome),
        )
    )


def environment(*folders: Path) -> Environment:
    """With the report's templates, and those in `folders`."""
    environment = Environment(
        loader=FileSystemLoader([*folders, Path(__file__).parent]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        chainage=format_chainage,
        clock=wording.clock,
        counted=wording.count,
        grouped="{:,}".format,
        jpeg=_embedded,
        metres=wording.length,
    )
    environment.tests.update(known=_known)
    environment.globals.update(
        geometry=chart, seat_words=wording.seat_words, state_words=coverage.STATE_WORDS, max_rows=MAX_ROWS
    )
    return environment


def _embedded(jpeg: bytes) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()


def _known(value: float | None) -> bool:
    return value is not None and not math.isnan(value)


def _spread(items: Sequence[Item], most: int) -> list[Item]:
    """All of them, or `most` at even steps from the first to the last."""
    return [items[round(place)] for place in np.linspace(0, len(items) - 1, min(len(items), most))]


def _other_signs(outcome: Outcome) -> list[OtherSign]:
    """The largest sighting of each text that was not taken for a post."""
    signs = [
        OtherSign(seq=seq, post=post)
        for seq, posts in enumerate(outcome.frames.posts)
        for post in posts
        if post.kind != "km" or not outcome.mileage.fixes
    ]
    signs.sort(key=lambda sign: sign.post.box[2] - sign.post.box[0])
    largest = {sign.post.text: sign for sign in signs}
    return _spread(sorted(largest.values(), key=lambda sign: sign.seq), MAX_OTHER_SIGNS)
