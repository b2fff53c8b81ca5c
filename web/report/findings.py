"""What a run comes to, in words that the report, the summary file and the terminal share."""

from collections import Counter

import numpy as np

from ...schemas.alarms import SEVERITIES
from ...schemas.lines import format_chainage
from ...schemas.mileage import MileageWarning
from ...track.chainage import Floats
from ..wording import clock, count, seat_words
from .outcome import Outcome, RunAlarm, State

NEW_LINE_M = 1000
"""A step in chainage this large is a junction, or a stretch that was not located."""
MAX_PIECES = 3


def headline(outcome: Outcome) -> str:
    if outcome.view == "fixed":
        return f"Fixed camera: {alarm_tally(outcome)}"
    frames = outcome.frames
    chainages_m = frames.chainage_m[frames.located]
    if not len(chainages_m):
        if outcome.view == "downward":
            return f"Under the train: {alarm_tally(outcome)}"
        return "No fix: the chainage is unknown"
    pieces = np.split(chainages_m, np.flatnonzero(np.abs(np.diff(chainages_m)) > NEW_LINE_M) + 1)
    if len(pieces) > MAX_PIECES:
        return f"{_span(chainages_m)}, in {len(pieces)} stretches"
    return ", then ".join(_span(piece) for piece in pieces)


def alarm_tally(outcome: Outcome) -> str:
    """Such as `3 alarms (1 critical, 2 warning)`."""
    if not outcome.alarms_known:
        return "alarms unknown"
    tally = Counter(each.alarm.severity for each in outcome.alarms)
    parts = [f"{tally[severity]:,} {severity}" for severity in SEVERITIES[::-1] if tally[severity]]
    return f"{count(len(outcome.alarms), 'alarm')} ({', '.join(parts)})" if parts else "no alarms"


def worst_first(outcome: Outcome) -> list[RunAlarm]:
    return sorted(
        outcome.alarms,
        key=lambda each: (-SEVERITIES.index(each.alarm.severity), each.alarm.first_seen_at, each.alarm.id),
    )


def alarm_line(outcome: Outcome, each: RunAlarm) -> str:
    alarm = each.alarm
    place = "" if alarm.chainage_m is None else f" at {format_chainage(alarm.chainage_m)}"
    place += f" ({seat})" if (seat := seat_words(alarm.rail, alarm.side)) else ""
    shelved = f" (shelved by possession {alarm.shelved_by})" if alarm.shelved_by else ""
    return f"{alarm.message.rstrip('.')}{place}, from {frame_label(outcome, each.first_seq)}{shelved}"


def _span(chainages_m: Floats) -> str:
    return f"{format_chainage(chainages_m[0])} to {format_chainage(chainages_m[-1])}"


def why_no_fix(outcome: Outcome) -> str | None:
    """The first step that came up empty, and what to try."""
    frames = outcome.frames
    if frames.located.any() or outcome.view == "fixed":
        return None
    if outcome.problem:
        return f"The mileage could not be worked out: {outcome.problem}"
    if outcome.view == "downward" and not outcome.accepted:
        return "No registered landmark gave a fix. The command `lineside landmarks` registers them."
    if not outcome.inspected_by("posts"):
        reasons = [reason for reason in frames.reasons if reason]
        commonest = f" {_why(reasons)}" if reasons else ""
        return f"No frame could be inspected.{commonest}"
    if outcome.accepted:
        return (
            f"{count(outcome.posts_accepted, outcome.fix_word)} gave a fix, but that places no frame closely "
            f"enough. More {outcome.fix_word}s, or an odometer log (--odometer), would."
        )
    if outcome.rejected:
        reasons = [fix.reason for fix in outcome.rejected]
        if len(reasons) == 1:
            return f"1 sign was read as a post, and gave no fix: {reasons[0]}."
        return f"{count(len(reasons), 'sign')} were read as posts, and none gave a fix. {_why(reasons)}"
    if signs := sum(len(posts) for posts in frames.posts):
        return f"There were {count(signs, 'sighting')} of numbered signs, but none was read as a post."
    return (
        f"No post was seen in {count(outcome.inspected_by('posts'), 'inspected frame')}. The camera must "
        "face forward and show the lineside, with a post at least 20 px wide in one frame or more."
    )


def _why(reasons: list[str]) -> str:
    reason, times = Counter(reasons).most_common(1)[0]
    which = "The reason" if times == len(reasons) else "The commonest reason" if times > 1 else "One reason"
    return f"{which}: {reason.rstrip('.')}."


def warnings(outcome: Outcome) -> list[str]:
    """Those about the input, then those about the whole mileage, then those about single posts."""
    problems = [f"The results are incomplete: {outcome.problem}"] if outcome.problem else []
    return [*problems, *outcome.losses, *outcome.notes] + [
        _placed(outcome, warning)
        for warning in sorted(
            outcome.mileage.warnings, key=lambda one: one.kind in ("skipped", "out_of_order")
        )
        if warning.kind != "no_fix"
    ]


def failures(outcome: Outcome) -> list[tuple[str | int, str | None]]:
    frames = outcome.frames
    failed = np.flatnonzero(frames.states == State.FAILED).tolist()
    return [(frames.names[seq], frames.reasons[seq]) for seq in failed]


def frame_label(outcome: Outcome, seq: int) -> str:
    """A file's name, or a frame's number with the time at which a player shows it."""
    name = outcome.frames.names[seq]
    if isinstance(name, str):
        return name
    return f"frame {name} ({clock(outcome.frames.time_s[seq] - outcome.zero_s)})"


def _placed(outcome: Outcome, warning: MileageWarning) -> str:
    if warning.time_s is None or (
        warning.kind == "no_odometer" and np.isnan(outcome.frames.odometer_m).all()
    ):
        return f"{warning.message[:1].upper()}{warning.message[1:]}."
    return f"Near {frame_label(outcome, outcome.frames.nearest(warning.time_s))}: {warning.message}."
