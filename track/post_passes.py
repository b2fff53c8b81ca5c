"""From trails to passes: one for each post, with what it may say and where the vehicle was level with it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..schemas.mileage import MileageRules, Sighting, Trail
from .alignment import Stand, find_in_line
from .doubles import without_doubles
from .faces import bare, meanings, one_slip_apart
from .overlays import Motion, find_motion
from .passes import Pass, Reading
from .ranging import Approach, Range, find_ranges
from .trails import centre_and_size, count_m, order, usual_range_m, whole_sightings
from .votes import Vote, vote

_LEAST_CONFIDENCE = 0.1
_CLUTTER_CONFIDENCE = 0.9
"""Needed where clutter could pass for a post. Anything may read as a digit, and one in ten would fit."""
_ODD_VALUE_CONFIDENCE = 0.99995
"""Needed for a value such as K123+410, which is too near the likelier K123+400 for the odometer to tell.
No single sighting reaches it."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PostPass(Pass):
    trail: Trail
    nearest: Sighting
    motion: Motion
    stand: Stand


def _readings(voted: Vote, motion: Motion, in_line: bool, rules: MileageRules) -> tuple[Reading, ...]:
    """`in_line` tells a post from clutter: it was followed for some frames, or stands as other posts do."""
    confidence, _, text = voted
    least = {
        "explicit": _LEAST_CONFIDENCE,
        "whole": _CLUTTER_CONFIDENCE if len(text) == 1 else _LEAST_CONFIDENCE,
        "pointless": _LEAST_CONFIDENCE if in_line else _CLUTTER_CONFIDENCE,
        "part": _CLUTTER_CONFIDENCE if in_line else math.inf,
    }
    leads = confidence >= rules.min_confidence and (motion == "moves" or (motion == "unproven" and in_line))
    return tuple(
        Reading(form, shown_m, text, confidence, leads and form in ("explicit", "whole"))
        for form, shown_m in meanings(text)
        if confidence >= (_ODD_VALUE_CONFIDENCE if shown_m % 100 else least[form])
    )


def _runners_up(votes: Sequence[Vote]) -> tuple[Reading, ...]:
    """Not lone digits, of which one in ten would fit by chance, nor values off the whole hundreds."""
    won = votes[0]
    # A bolt or a smudge on a whole kilometre's board may pass for a decimal point in every sighting.
    pointless = [won._replace(text=bare(won.text))] if "." in won.text else []
    return tuple(
        Reading(form, shown_m, text, confidence, leads=False)
        for confidence, kind, text in [*votes[1:], *pointless]
        for form, shown_m in meanings(text)[:1]
        if kind == "km" and len(text) > 1 and not shown_m % 100
        if any(one_slip_apart(shown_m, each.shown_m) for each in meanings(won.text))
    )


def _shortfall(voted: Vote) -> str:
    """Why a face that means something has no reading."""
    if meanings(voted.text)[0].shown_m % 100:
        return "a value off the whole hundreds needs two very sure sightings"
    if len(voted.text) == 1:
        return f"a lone digit must be {100 * _CLUTTER_CONFIDENCE:.0f} % sure"
    return "the reading is too doubtful"


def _refusal(voted: Vote, motion: Motion, pace: float) -> str | None:
    if motion == "still":
        return "it stays in one spot of the picture, as a caption does"
    if voted.kind != "km":
        return f"its sightings make it {'a gradient post' if voted.kind == 'gradient' else 'another sign'}"
    if pace < 0.1:
        return "it does not come nearer as a post does"
    return None if meanings(voted.text) else "its text is no chainage"


def _heading(sightings: Sequence[Sighting]) -> int:
    """Which way the count went as the sign grew. 0 if it did not grow."""
    small, *_, large = sorted([*sightings, sightings[0]], key=lambda sighting: centre_and_size(sighting)[2])
    moved_m = count_m(large) - count_m(small)
    grew = centre_and_size(large)[2] > 1.15 * centre_and_size(small)[2] + 2
    return (moved_m > 0) - (moved_m < 0) if grew else 0


def _facing(trails: Sequence[Trail], headings: Sequence[int]) -> int:
    """Which way the camera looks. If no sign grew, the vehicle is taken to drive forwards."""
    counts_m = [count_m(trail.sightings[0]) for trail in trails]
    evidence = sum(headings) or sum((b > a) - (b < a) for a, b in pairwise(counts_m))
    return -1 if evidence < 0 else 1


def _pass(
    trail: Trail,
    approach: Approach,
    fit: Range,
    votes: Sequence[Vote],
    motion: Motion,
    in_line: bool,
    rules: MileageRules,
) -> PostPass:
    nearest, voted = approach.nearest, votes[0]
    timed = nearest.odometer_m is None
    pace = usual_range_m(nearest) * centre_and_size(nearest)[2] / math.exp(fit.log_size)
    refusal = _refusal(voted, motion, 1 if timed else pace)
    readings = () if refusal else _readings(voted, motion, in_line, rules)
    return PostPass(
        source="post",
        camera=nearest.camera,
        seq=nearest.seq,
        time_s=nearest.time_s,
        box=nearest.post.box,
        first_s=trail.sightings[0].time_s,
        sightings=trail.count,
        timed=timed,
        offset_m=0 if timed else nearest.offset_m,
        trail=trail,
        nearest=nearest,
        text=voted.text,
        confidence=voted.confidence,
        readings=readings,
        runners_up=() if refusal else _runners_up(votes),
        refusal=refusal or (None if readings else _shortfall(voted)),
        motion=motion,
        stand=Stand.of(approach, fit),
        count_m=count_m(nearest),
        level_m=count_m(nearest) + approach.heading * fit.ahead_m + nearest.offset_m / (pace if timed else 1),
        # With no odometer the fit takes the speed for steady, which it is not.
        sigma_m=math.hypot(fit.sigma_m, 0.15 * fit.ahead_m) if timed else fit.sigma_m,
        pace=pace if fit.measured else None,
    )


def _camera_passes(trails: Sequence[Trail], timed: bool, rules: MileageRules) -> list[PostPass]:
    whole = [whole_sightings(trail) for trail in trails]
    polls = [vote([sighting.post for sighting in sightings]) for sightings in whole]
    votes = [poll[0] for poll in polls]
    # A sighting that reads otherwise may be of something else, so it has no say in where the post is.
    seen = [
        [sighting for sighting in sightings if bare(sighting.post.text) == bare(voted.text)]
        for sightings, voted in zip(whole, votes, strict=True)
    ]
    motions: list[Motion] = [
        "still" if of_all == "still" else motion
        for of_all, motion in zip(find_motion(whole), find_motion(seen), strict=True)
    ]
    headings = [_heading(sightings) for sightings in seen]
    facing = _facing(trails, headings)
    approaches = [
        Approach(
            sightings,
            (heading or 1) if timed else facing,
            voted.text if voted.kind == "km" and motion == "moves" else None,
        )
        for sightings, heading, voted, motion in zip(seen, headings, votes, motions, strict=True)
    ]
    fits = find_ranges(approaches)
    sure = [voted.kind == "km" and voted.confidence >= _CLUTTER_CONFIDENCE for voted in votes]
    in_line = [
        alongside or (motions[i] == "moves" and len(seen[i]) >= 3)
        for i, alongside in enumerate(find_in_line([*map(Stand.of, approaches, fits)], sure))
    ]
    return [
        _pass(trail, approaches[i], fits[i], polls[i], motions[i], in_line[i], rules)
        for i, trail in enumerate(trails)
    ]


def find_passes(trails: Iterable[Trail], rules: MileageRules) -> list[PostPass]:
    """In time order. A sign that no sighting took for a kilometre post makes no pass."""
    cameras: defaultdict[tuple[str, bool], list[Trail]] = defaultdict(list)
    for trail in sorted((t for t in trails if t.could_be_post), key=lambda trail: order(trail.sightings[0])):
        cameras[trail.sightings[0].camera, trail.sightings[0].odometer_m is None].append(trail)
    passes = [
        each
        for (_, timed), group in cameras.items()
        for each in _camera_passes(without_doubles(group), timed, rules)
    ]
    return sorted(passes, key=lambda each: order(each.nearest))
