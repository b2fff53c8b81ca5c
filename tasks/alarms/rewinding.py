"""Showing the rules new frames: from the checkpoint before them, until the rules think as they did before."""

from collections import deque
from collections.abc import Iterator, Sequence

from ...infra.alarms.marks import Made, replace_marks
from ...infra.alarms.watches import END, Checkpoint, Cursor, Watch
from ...schemas.config import Config
from ...schemas.evidence import Gone, Look, Mark
from ...track.alarms.registry import RULES
from ...track.alarms.rule import Rule

LOOKS_PER_CHECKPOINT = 32


def rule_of(mark: Mark) -> type[Rule] | None:
    return RULES.get(mark.case.partition("/")[0])


def look_again(
    watch: Watch, stretches: Sequence[tuple[Cursor, Cursor]], config: Config
) -> tuple[list[Mark | Gone], list[Mark | Gone]]:
    """The stretches are in order. Returns the marks that were removed, and those that were added."""
    removed: list[Mark | Gone] = []
    added: list[Mark | Gone] = []
    waiting = deque(stretches)
    start: Checkpoint | None = None
    while start or waiting:
        start = start or watch.checkpoint_before(waiting[0][0])
        stored = watch.checkpoint_after(start.at)
        looks, end = _next_looks(watch, start.at, stored.at if stored else END)
        rules = {name: rule.model_validate(start.memory.get(name, {})) for name, rule in RULES.items()}
        made = list(_show(rules, looks, watch.camera, config))
        if end == END and looks:
            made += (_made(name, looks[-1], mark) for name in rules for mark in rules[name].so_far(config))
        old, new = replace_marks(watch, start.at, end, made)
        removed += old
        added += new
        if end == END:
            break
        while waiting and waiting[0][1] < end:
            waiting.popleft()
        start = Checkpoint(
            at=end, memory={name: rule.model_dump(mode="json") for name, rule in rules.items()}
        )
        if stored and stored.settled and stored.at == end:
            start = stored
        if start != stored:
            watch.keep(start)
        elif not waiting or waiting[0][0] > end:
            start = None
    return removed, added


def _next_looks(watch: Watch, start: Cursor, end: Cursor) -> tuple[list[Look], Cursor]:
    """Those up to the next checkpoint, which is a new one if `end` is too far off."""
    looks = watch.looks(start, end, LOOKS_PER_CHECKPOINT + 1)
    if len(looks) <= LOOKS_PER_CHECKPOINT:
        return looks, end
    if (cut := _cursor(looks[-1])) == start:
        return watch.looks(start, end, None), end
    return [look for look in looks if _cursor(look) < cut], cut


def _cursor(look: Look) -> Cursor:
    return look.at.time_s, look.at.seq


def _show(rules: dict[str, Rule], looks: Sequence[Look], camera: str, config: Config) -> Iterator[Made]:
    for look in looks:
        for name, rule in rules.items():
            if rule.is_shown(look):
                for mark in rule.see(look, camera, config):
                    yield _made(name, look, mark)


def _made(rule: str, look: Look, mark: Mark | Gone) -> Made:
    return Made(_cursor(look), mark.model_copy(update={"case": f"{rule}/{mark.case}"}))
