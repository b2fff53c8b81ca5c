"""The comparison that a model must pass before cameras get it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import typer

from ...infra.pictures import decode
from ...models.bundles import Folders
from ...schemas.config import Rules
from ...schemas.model_store import NamedTestSet
from ...training.evaluation.comparing import compare
from ...training.evaluation.results import EvaluationError
from ...training.evaluation.running import EXAMINERS, evaluate
from ...training.labels.names import CLASSES
from ...training.labels.reading import read_labels
from ...training.labels.report import report
from ...training.labels.sets import LabelError
from ..records import Mistake, cell


@dataclass
class Findings:
    untested: set[str]
    """The detectors that change, and that no test set has measured."""
    verdicts: list[str] = field(default_factory=list)
    is_worse: bool = False


def at_stake(bundles: Collection[str]) -> set[str]:
    """The detectors that must be measured when these bundles change."""
    return {it for bundle in bundles for it in (("clips", "fasteners") if bundle == "parts" else (bundle,))}


def sets_for(
    changed: Collection[str], given: Sequence[str], mapping: Sequence[str], named: Sequence[NamedTestSet]
) -> list[NamedTestSet]:
    """Those `given`, by name or as folders. With none, every named one that a changed bundle bears on."""
    fitting = {it.name: it for it in named if set(EXAMINERS[it.detector].BUNDLES) & set(changed)}
    chosen = [] if given else list(fitting.values())
    for name in given:
        if name in fitting:
            chosen.append(fitting[name])
        elif any(it.name == name for it in named):
            raise Mistake(f"the test set {name!r} does not measure {' or '.join(changed)}")
        elif Path(name).exists():
            chosen += (
                NamedTestSet(name=name, detector=detector, folder=name, mapping=tuple(mapping))
                for detector in sorted(at_stake(changed) & EXAMINERS.keys())
            )
        else:
            raise Mistake(f"{name!r} is neither a test set's name nor a folder")
    return chosen


def examine(
    changed: Collection[str], sets: Sequence[NamedTestSet], before: Folders, after: Folders, rules: Rules
) -> Findings:
    """Prints each comparison. A folder may suit only some of the detectors, but must suit one."""
    findings, faults, used = Findings(at_stake(changed)), dict[str, str](), set[str]()
    for each in sets:
        typer.echo(cell(f"Comparing {each.detector} on {each.name}."), err=True)
        try:
            labelled = read_labels(Path(each.folder), CLASSES[each.detector], each.mapping)
            typer.echo(report(labelled), err=True)
            old, new = (
                evaluate(each.detector, labelled.pictures, decode, it, rules=rules) for it in (before, after)
            )
            comparison = compare(old, new)
        except (EvaluationError, LabelError) as error:
            faults[each.name] = str(error)
            typer.echo(cell(f"{each.name} cannot measure {each.detector}: {error}"), err=True)
            continue
        print("\n".join(map(cell, [*comparison.lines(), comparison.verdict])), flush=True)
        used.add(each.name)
        findings.untested.discard(each.detector)
        findings.verdicts.append(f"{each.name}: {comparison.verdict}")
        findings.is_worse |= bool(comparison.worse)
    if unusable := faults.keys() - used:
        raise Mistake(f"the test set {min(unusable)!r} cannot be used, so nothing was switched")
    return findings
