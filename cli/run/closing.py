"""The few lines that end a run, and its exit code."""

from ...schemas.text import printable
from ...web.report import findings
from ...web.report.outcome import Outcome
from ...web.wording import clock, count
from .progress import say
from .stopping import INTERRUPTED

MAX_LISTED = 5


def close(outcome: Outcome) -> int:
    counts, located = outcome.counts, int(outcome.frames.located.sum())
    _say_some([f"Failed: {name}: {reason}" for name, reason in findings.failures(outcome)], "failed frame")
    _say_some([f"Warning: {warning}" for warning in findings.warnings(outcome)], "warning")
    alarms = findings.worst_first(outcome)
    lines = [f"Alarm, {each.alarm.severity}: {findings.alarm_line(outcome, each)}" for each in alarms]
    _say_some(lines, "alarm", "alarms.csv")
    if outcome.interrupted:
        say("Interrupted: the results are partial.")
    others = {"unseen": counts.unseen, "failed": counts.failed}
    tally = "".join(f", {number:,} {state}" for state, number in others.items() if number)
    tally += f", {findings.alarm_tally(outcome)}"
    say(f"{count(counts.done, 'frame')} done in {clock(outcome.seconds)}{tally}.")
    if why := findings.why_no_fix(outcome):
        say(f"{findings.headline(outcome)}. {why}")
    elif outcome.view != "fixed":
        accepted = count(outcome.posts_accepted, outcome.fix_word, outcome.fix_words)
        say(
            f"{findings.headline(outcome)}: {accepted} accepted, "
            f"{len(outcome.rejected):,} rejected, {count(located, 'frame')} located."
        )
    if outcome.view == "downward":
        say(f"For `lineside compare` and `lineside export`, this run is {outcome.run}.")
    if outcome.problem:
        return 2
    if outcome.interrupted:
        return INTERRUPTED
    return 1 if counts.failed or outcome.losses else 0


def _say_some(lines: list[str], kind: str, file: str = "summary.json") -> None:
    for line in lines[:MAX_LISTED]:
        say(printable(line))
    if len(lines) > MAX_LISTED:
        say(f"{file} has {count(len(lines) - MAX_LISTED, f'more {kind}')}.")
