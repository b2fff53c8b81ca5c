"""Signs of a jump beyond a chain's outermost post, where no second post can confirm it."""

from .chainage import Ruler
from .gates import Mark
from .passes import Pass, Reading
from .post_passes import PostPass
from .vetting import Verdict, misread_of

_SURE = 0.9
_NEIGHBOURS = 12


def _of_the_line(each: Pass, reading: Reading, posts: list[PostPass]) -> bool:
    """Signal plates and speed boards bear plain numbers too, but are not mounted as the posts are."""
    if reading.form == "known" or not isinstance(each, PostPass):
        return True
    if reading.confidence < _SURE or each.motion == "suspect":
        return False
    if reading.form == "whole" and len(reading.text) > 1:
        return any(each.stand.resembles(post.stand) for post in posts)
    return reading.form == "explicit"


def find_dissenter(verdict: Verdict, ruler: Ruler, outwards: int) -> Mark | None:
    """The first sure post beyond the outermost fix that neither fits it nor looks like a misreading."""
    gate, end = verdict.gate, -1 if outwards > 0 else 0
    chain = verdict.chains[end]
    fix = chain.marks[end]
    fixed = (gate.passes[mark.at] for mark in chain.marks[::-outwards])
    posts = [each for each in fixed if isinstance(each, PostPass)][:_NEIGHBOURS]
    for at in range(fix.at + outwards, len(gate.passes) if outwards > 0 else -1, outwards):
        for reading in gate.passes[at].readings:
            marks = [Mark(at, reading, site) for site in reading.sites(ruler)]
            if (
                marks
                and _of_the_line(gate.passes[at], reading, posts)
                and not any(gate.close(fix, mark, chain.direction) for mark in marks)
                and not misread_of(gate, ruler, fix, chain.direction, marks[0])
            ):
                return marks[0]
    return None
