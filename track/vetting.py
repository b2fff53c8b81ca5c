"""Which passes of a leg become fixes, and why the others don't."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..schemas.mileage import MileageRules
from .chainage import Ruler
from .chains import find_chains, leading_marks
from .faces import one_slip_apart
from .followers import add_followers, fill_vacancies
from .gates import Chain, Gate, Mark
from .odometry import Leg
from .passes import Pass

_SEED_CONFIDENCE = 0.9
_LOOK_ALIKES = "plain numbers with no other post to confirm them may be signal, mast or speed signs"
_MISREAD_ALIKE = "it is one digit from what the other posts say, and too few posts confirm a jump"


@dataclass(frozen=True, kw_only=True)
class Verdict:
    leg: Leg
    gate: Gate
    chains: Sequence[Chain]
    reasons: dict[int, str]
    """For those rejected passes that took more to reject than that no chain has room for them."""


def _values(marks: Sequence[Mark], *forms: str) -> list[float]:
    return sorted({mark.site.along_m for mark in marks if mark.reading.form in forms})


def _stands(gate: Gate, chain: Chain, alone: bool) -> bool:
    """Whether a chain is more than a coincidence of look-alike numbers."""
    explicit, whole = _values(chain.marks, "explicit"), _values(chain.marks, "whole")
    if explicit or _values(chain.marks, "known"):
        return len(_values(chain.marks, "explicit", "whole", "pointless", "known")) >= 2
    parts = {mark.reading.shown_m for mark in chain.marks if mark.reading.form == "part"}
    # A kilometre of one digit may itself be a hundred-metre post, which a few others fit by chance.
    enough = len(parts) >= (3 if all(len(mark.reading.text) == 1 for mark in chain.marks) else 1)
    if len(whole) >= 2 and enough:
        return True
    if len(whole) == 1:
        # Hundred-metre posts give the direction and show that it is a kilometre post, but not which.
        # Half-kilometre posts give no direction: there is one on either side.
        post = next(gate.passes[mark.at] for mark in chain.marks if mark.reading.form == "whole")
        sure = post.confidence >= 0.9999 and post.sightings >= 3
        return alone and enough and sure and len(parts - {500}) >= 2
    return not gate.timed and sum(abs(b - a - 1000) < 100 for a, b in pairwise(whole)) >= 2


def misread_of(gate: Gate, ruler: Ruler, anchor: Mark, direction: int, mark: Mark) -> bool:
    """Whether `mark` reads one digit away from a post that `anchor` would have stand there."""
    expected_m = gate.expected_m(anchor, mark.at, direction)
    if expected_m is None:
        return False
    chainage_m = ruler.chainage(expected_m)
    post_m = round(chainage_m, -2)
    fits = abs(post_m - chainage_m) <= gate.close_m(anchor.at, mark.at)
    return fits and one_slip_apart(post_m, mark.reading.shown_m)


def _weight(chain: Chain) -> tuple[int, int]:
    return min(len({mark.reading.shown_m // 1000 for mark in chain.marks}), 2), len(chain.marks)


def _misread_alike(gate: Gate, ruler: Ruler, chains: Sequence[Chain], i: int) -> bool:
    """Whether a chain is a weightier neighbour with the same digit misread on every post.

    That may happen to a few posts, or to all of one kilometre if the reader mistakes a digit of its number.
    """
    marks = chains[i].marks
    if _values(marks, "known"):
        return False
    for j, end, nearest in ((i - 1, -1, marks[:3]), (i + 1, 0, marks[-3:])):
        if not 0 <= j < len(chains):
            continue
        anchor, direction = chains[j].marks[end], chains[j].direction
        if len(marks) <= 3:
            outweighed = len(chains[j].marks) >= len(marks)
        else:
            in_the_kilometre = _weight(chains[i])[0] == 1 and gate.off_m(anchor, nearest[0], direction) > 900
            outweighed = in_the_kilometre and _weight(chains[j]) >= _weight(chains[i])
        if outweighed and all(misread_of(gate, ruler, anchor, direction, mark) for mark in nearest):
            return True
    return False


def _without_strays(gate: Gate, chain: Chain, reasons: dict[int, str]) -> Chain:
    """Drop each post that disagrees with both its neighbours while those agree with each other."""
    kept, direction = [chain.marks[0]], chain.direction
    for mark, after in pairwise(chain.marks[1:]):
        before = kept[-1]
        fits = gate.close(before, mark, direction) or gate.close(mark, after, direction)
        off_m = gate.off_m(before, mark, direction)
        if (
            not fits
            and mark.reading.form != "known"
            and gate.close(before, after, direction)
            and gate.off_m(before, after, direction) < off_m / 2
        ):
            reasons[mark.at] = f"it stands {off_m:.0f} m from where the posts on both sides put it"
        else:
            kept.append(mark)
    return Chain(direction, kept + list(chain.marks[1:][-1:]))


def _grown(
    gate: Gate,
    ruler: Ruler,
    chains: Sequence[Chain],
    grow: Callable[[Gate, Ruler, Chain, int | None, int | None], Chain],
) -> list[Chain]:
    grown: list[Chain] = []
    for i, chain in enumerate(chains):
        after = chains[i + 1].marks[0].at if i + 1 < len(chains) else None
        grown.append(grow(gate, ruler, chain, grown[-1].marks[-1].at if grown else None, after))
    return grown


def _from_one_post(
    gate: Gate, ruler: Ruler, options: Sequence[Sequence[Mark]], before: Chain | None, after: Chain | None
) -> list[Chain]:
    """Between two chains, where no two leading posts agree, a sure one may still have followers enough."""
    first, last = before and before.marks[-1].at, after and after.marks[0].at
    low, high = (
        bisect_left(options, at, key=lambda marks: marks[0].at)
        for at in (0 if first is None else first + 1, len(gate.passes) if last is None else last)
    )
    neighbours = [(chain.marks[end], chain.direction) for chain, end in ((before, -1), (after, 0)) if chain]
    seeds = [
        mark
        for mark, *_ in options[low:high]
        if mark.reading.confidence >= _SEED_CONFIDENCE
        and not any(misread_of(gate, ruler, *neighbour, mark) for neighbour in neighbours)
    ]
    seeds.sort(key=lambda mark: -mark.reading.confidence)
    tried = [
        add_followers(gate, ruler, Chain(way, [mark]), first, last) for mark in seeds[:8] for way in (1, -1)
    ]
    standing = sorted(
        (c for c in tried if _stands(gate, c, alone=not neighbours)), key=lambda c: -len(c.marks)
    )
    tie = len(standing) > 1 and len(standing[0].marks) == len(standing[1].marks)
    return [] if tie else standing[:1]


def _with_lone_decisions(gate: Gate, chains: Sequence[Chain], found: Sequence[Chain]) -> list[Chain]:
    """A person's fix holds even where nothing agrees with it. The nearest chain lends it a direction."""
    taken = {mark.at for chain in chains for mark in chain.marks}
    lone = [
        Chain(min(chains, key=lambda near: abs(near.marks[0].at - mark.at)).direction, [mark])
        for chain in found
        for mark in chain.marks
        if chains and not gate.timed and gate.passes[mark.at].is_vouched_for and mark.at not in taken
    ]
    return sorted([*chains, *lone], key=lambda chain: chain.marks[0].at)


def vet(leg: Leg, passes: Sequence[Pass], ruler: Ruler, rules: MileageRules) -> Verdict:
    """Chain the passes leniently to learn how good the count is, and then again in earnest."""
    gate = Gate(leg, passes, rules, None)
    options = leading_marks(gate, ruler)
    gate = Gate(leg, passes, rules, find_chains(gate, options))
    reasons: dict[int, str] = {}
    chains: list[Chain] = []
    found: list[Chain] = []
    for _ in range(4):  # A chain that falls may have hidden a true one.
        found = find_chains(gate, options, reasons)
        grown = _grown(gate, ruler, found, add_followers)
        chains, barred = [], len(reasons)
        for i, chain in enumerate(grown):
            if _misread_alike(gate, ruler, found, i):
                reasons |= {mark.at: _MISREAD_ALIKE for mark in found[i].marks}
            elif _stands(gate, chain, alone=len(found) == 1):
                chains.append(chain)
            elif len(_values(found[i].marks, "whole")) > 1:
                reasons |= {mark.at: _LOOK_ALIKES for mark in found[i].marks}
        if len(reasons) == barred:
            break
    chains = _with_lone_decisions(gate, chains, found)
    free = [marks for marks in options if marks[0].at not in reasons]
    for before, after in pairwise([None, *chains, None]):
        chains += _from_one_post(gate, ruler, free, before, after)
    chains = [_without_strays(gate, chain, reasons) for chain in sorted(chains, key=lambda c: c.marks[0].at)]
    return Verdict(leg=leg, gate=gate, chains=_grown(gate, ruler, chains, fill_vacancies), reasons=reasons)
