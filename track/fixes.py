"""A leg's verdict in words: a fix for each pass, and warnings."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..schemas.lines import format_chainage
from ..schemas.mileage import Fix, MileageWarning
from .chainage import Floats, Ruler
from .faces import meanings
from .gates import Chain, Mark
from .jumps import find_dissenter
from .passes import Pass
from .skips import find_skips
from .vetting import Verdict

_ACCEPTED = {
    "explicit": "agrees with the other posts",
    "whole": "agrees with the other posts",
    "pointless": "agrees with the other posts, given a decimal point",
    "part": "agrees with the other posts, which give its kilometre",
}


def _fix(each: Pass, mark: Mark | None, reason: str) -> Fix:
    faces = meanings(each.text)[:1] if each.source == "post" and len(each.text) > 1 else ()
    shown = [r.shown_m for r in each.readings if r.form == "known"] or [face.shown_m for face in faces]
    return Fix(
        text=mark.reading.text if mark and mark.reading.form != "known" else each.text,
        chainage_m=mark.site.chainage_m if mark else next(iter(shown), None),
        stretch=mark.site.stretch if mark else None,
        odometer_m=None if each.timed else round(each.level_m, 3),
        status="accepted" if mark else "rejected",
        reason=reason,
        confidence=round(mark.reading.confidence if mark else each.confidence, 6),
        sightings=each.sightings,
        camera=each.camera,
        seq=each.seq,
        time_s=each.time_s,
        box=each.box,
        source=each.source,
        decision=each.decision,
    )


def _why_not(verdict: Verdict, ruler: Ruler, at: int, anchor: tuple[Mark, int] | None) -> str:
    each = verdict.gate.passes[at]
    if reason := each.refusal or verdict.reasons.get(at):
        return reason
    reading = each.readings[0]
    if reading.form == "explicit" and not ruler.sites(reading.shown_m):
        return f"a declared chain break skips {format_chainage(reading.shown_m)}"
    expected_m = anchor and verdict.gate.expected_m(anchor[0], at, anchor[1])
    place = expected_m is not None and format_chainage(ruler.chainage(expected_m))
    if reading.form == "known":
        but = f"the other fixes put this place at about {place}" if place else "no other fix confirms it"
        return f"{each.warrant}, but {but}"
    if place:
        return f"the other posts do not confirm it: they put this place at about {place}"
    if len(reading.text) == 1:
        return "a hundred-metre post counts only when the kilometre is known"
    if reading.leads:
        return "no other post confirms it"
    if reading.confidence < verdict.gate.rules.min_confidence:
        return "the reading is doubtful, and no other post confirms it"
    return "it was seen from one place only, and no other post confirms it"


def _why(each: Pass, mark: Mark) -> str:
    if mark.reading.form == "known":
        return each.warrant
    if mark.reading.text != each.text:
        return f"agrees with the other posts, as some sightings read it: the vote was for {each.text}"
    return _ACCEPTED[mark.reading.form]


def list_fixes(verdict: Verdict, ruler: Ruler) -> list[Fix]:
    """One for each of the leg's passes, in their order."""
    anchors = [(mark, chain.direction) for chain in verdict.chains for mark in chain.marks]
    ats = [mark.at for mark, _ in anchors]
    unplaced = {mark.at for chain in verdict.chains if not chain.tells_stretch(ruler) for mark in chain.marks}
    fixes = []
    for at, each in enumerate(verdict.gate.passes):
        i = bisect_left(ats, at)
        anchor = min(anchors[max(i - 1, 0) : i + 1], key=lambda near: abs(near[0].at - at), default=None)
        if anchor and anchor[0].at == at:
            fix = _fix(each, anchor[0], _why(each, anchor[0]))
            fixes.append(fix.model_copy(update={"stretch": None}) if at in unplaced else fix)
        else:
            fixes.append(_fix(each, None, _why_not(verdict, ruler, at, anchor)))
    return fixes


def _between(a: Mark, b: Mark) -> str:
    return f"between {format_chainage(a.site.chainage_m)} and {format_chainage(b.site.chainage_m)}"


def _out_of_order(passes: Sequence[Pass], ruler: Ruler, chain: Chain) -> Iterator[MileageWarning]:
    for a, b in pairwise(chain.marks):
        low_m, high_m = sorted((a.site.along_m, b.site.along_m))
        for each in passes[a.at + 1 : b.at]:
            sites = [
                s for r in each.readings if r.leads and r.form == "explicit" for s in ruler.sites(r.shown_m)
            ]
            if sites and not any(low_m <= site.along_m <= high_m for site in sites):
                message = f"a post that reads {each.text} is out of order {_between(a, b)}"
                yield MileageWarning(kind="out_of_order", time_s=each.time_s, message=message)


def _unconfirmed_jumps(verdict: Verdict, ruler: Ruler) -> Iterator[MileageWarning]:
    for outwards, side in ((-1, "before the first"), (1, "after the last")) if verdict.chains else ():
        if other := find_dissenter(verdict, ruler, outwards):
            message = (
                f"a post {side} fix reads {other.reading.text}, which does not fit: "
                "the chainage may jump there, so it is uncertain or unknown beyond that fix"
            )
            yield MileageWarning(kind="jump", time_s=verdict.gate.passes[other.at].time_s, message=message)


def list_warnings(verdict: Verdict, ruler: Ruler, inspected_s: Floats) -> Iterator[MileageWarning]:
    """`inspected_s` has the times, in order, of the frames that were searched for posts."""
    passes = verdict.gate.passes
    for chain in verdict.chains:
        of_posts = Chain(chain.direction, [mark for mark in chain.marks if passes[mark.at].source == "post"])
        for a, b, missing, spacing_m in find_skips(verdict, of_posts, inspected_s):
            posts = f"{missing} post{'s' * (missing > 1)}"
            message = f"{posts} skipped {_between(a, b)}, going by the usual {spacing_m} m"
            yield MileageWarning(kind="skipped", time_s=passes[b.at].time_s, message=message)
        yield from _out_of_order(passes, ruler, chain)
    yield from _unconfirmed_jumps(verdict, ruler)
    for old, new in pairwise(verdict.chains):
        last, first = (format_chainage(mark.site.chainage_m) for mark in (old.marks[-1], new.marks[0]))
        message = (
            f"the chainage jumps or turns between the fixes {last} and {first}, at no declared chain break"
        )
        yield MileageWarning(kind="jump", time_s=passes[new.marks[0].at].time_s, message=message)
