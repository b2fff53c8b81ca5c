"""Readings that count only where a chain already says what they should be.

These are hundred-metre digits, numbers that lost their decimal point, and doubtful or outvoted readings.
"""

from collections.abc import Iterable, Iterator

from .chainage import Ruler
from .gates import UNMISTAKABLE_M, Chain, Gate, Mark

_SURE = 0.9


def _follow(gate: Gate, ruler: Ruler, anchor: Mark, at: int, direction: int, parts: bool) -> Mark | None:
    expected_m = gate.expected_m(anchor, at, direction)
    if expected_m is None:
        return None
    allowed_m = min(gate.close_m(anchor.at, at), UNMISTAKABLE_M)
    for reading in gate.passes[at].readings:
        shown_m = reading.shown_m
        if reading.form == "part":
            if not parts:
                continue
            shown_m += 1000 * round((ruler.chainage(expected_m) - shown_m) / 1000)
        sites = reading.known_sites or ruler.sites(shown_m)
        site = min(sites, key=lambda site: abs(site.along_m - expected_m), default=None)
        if site and abs(site.along_m - expected_m) <= allowed_m:
            return Mark(at, reading, site)
    return None


def _contradicts(gate: Gate, at: int) -> bool:
    return any(r.leads and len(r.text) > 1 and r.confidence >= _SURE for r in gate.passes[at].readings)


def add_followers(gate: Gate, ruler: Ruler, chain: Chain, before: int | None, after: int | None) -> Chain:
    """`before` and `after` are the nearest passes of the chains on either side, if there are any."""
    marks = {mark.at: mark for mark in chain.marks}
    first, last = chain.marks[0].at, chain.marks[-1].at

    # Where the posts between kilometres spell out their chainage, a lone digit is some other sign.
    spelt_out = any(mark.reading.shown_m % 1000 for mark in chain.marks if mark.reading.form != "known")

    def walk(start: int, passes: Iterable[int], parts: bool = True, outwards: bool = False) -> None:
        anchor, parts = marks[start], parts and not spelt_out
        for at in passes:
            if at not in marks and (mark := _follow(gate, ruler, anchor, at, chain.direction, parts)):
                marks[at] = mark
            # Beyond a post that says otherwise, the kilometre is no longer known.
            if outwards and at not in marks and _contradicts(gate, at):
                parts = False
            # Where the count may be off by a whole post, a misread digit would fit as well as a right one.
            if outwards and gate.close_m(anchor.at, at) > 4 * UNMISTAKABLE_M:
                return
            anchor = marks.get(at, anchor)

    walk(first, range(first, last))
    walk(last, range(last, first, -1))
    # Next to a jump the kilometre is not known either.
    walk(last, range(last + 1, len(gate.passes) if after is None else after), after is None, outwards=True)
    walk(first, range(first - 1, -1 if before is None else before, -1), before is None, outwards=True)
    return Chain(chain.direction, [marks[at] for at in sorted(marks)])


def _stand_ins(gate: Gate, ruler: Ruler, anchor: Mark, at: int, direction: int) -> Iterator[Mark]:
    each, close_m = gate.passes[at], gate.close_m(anchor.at, at)
    sure = [r for r in each.readings if r.leads and len(r.text) > 1 and r.confidence >= _SURE]
    # Where the count may be off by a post, an outvoted misreading could fit and the winner be right.
    for reading in sure + list(each.runners_up if close_m <= UNMISTAKABLE_M else ()):
        allowed_m = UNMISTAKABLE_M if reading.leads else close_m
        marks = (Mark(at, reading, site) for site in reading.sites(ruler))
        yield from (mark for mark in marks if gate.off_m(anchor, mark, direction) <= allowed_m)


def fill_vacancies(gate: Gate, ruler: Ruler, chain: Chain, before: int | None, after: int | None) -> Chain:
    """Give a site with no fix to a sure post that stands a little off it, or to an outvoted reading of it.

    This is for a chain that already stands, since neither is evidence for one.
    """
    marks = {mark.at: mark for mark in chain.marks}
    taken = {mark.site for mark in chain.marks}
    onwards = range(chain.marks[0].at, len(gate.passes) if after is None else after)
    backwards = range(chain.marks[-1].at, -1 if before is None else before, -1)
    for passes in (onwards, backwards):
        anchor = marks[passes[0]]
        for at in passes:
            fitting = () if at in marks else _stand_ins(gate, ruler, anchor, at, chain.direction)
            if mark := next((mark for mark in fitting if mark.site not in taken), None):
                marks[at] = mark
                taken.add(mark.site)
            anchor = marks.get(at, anchor)
    return Chain(chain.direction, [marks[at] for at in sorted(marks)])
