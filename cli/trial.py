"""`lineside trial`: long trials of the promises, each on stacks that it starts for itself."""

import json
import shutil
import signal
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from .records import print_table
from .setup import could_not_run

if TYPE_CHECKING:
    from ..bench.faults.campaign import Result, Strike

trial = typer.Typer(no_args_is_help=True, help="Try the promises on stacks of their own, never on yours.")

_AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
_Keep = Annotated[Path | None, typer.Option(help="A new folder in which to leave the data and the logs.")]
_MOST_FINDINGS = 20


@contextmanager
def _scratch(keep: Path | None) -> Iterator[Path]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with could_not_run():
        if keep:
            keep.mkdir(parents=True)
        folder = keep or Path(tempfile.mkdtemp(prefix="lineside-trial-"))
        try:
            yield folder.resolve()
        finally:
            if not keep:
                shutil.rmtree(folder, ignore_errors=True)


@trial.command()
def faults(
    count: Annotated[int, typer.Option("--faults", min=1, help="How many to inject.")] = 200,
    frames: Annotated[int, typer.Option(min=0, help="How many to send, at least.")] = 100_000,
    stacks: Annotated[int, typer.Option(min=1, max=10, help="How many share them, side by side.")] = 2,
    seed: Annotated[int, typer.Option(min=0, help="Sets the trips, and the faults' order and lengths.")] = 1,
    only: Annotated[list[str] | None, typer.Option(help="Kinds of fault, with commas between.")] = None,
    lease_s: Annotated[float, typer.Option(min=1, help="A shorter lease shortens the trial.")] = 10,
    without: Annotated[
        Literal["sweeper", "keys"] | None, typer.Option(help="Take this out, to see the trial fail.")
    ] = None,
    keep: _Keep = None,
    as_json: _AsJson = False,
) -> None:
    """Inject faults under load. Exits with 1 if anything is lost or doubled, or a fault did not strike."""
    from ..bench.faults.campaign import FAULTS, Plan, run_campaign

    kinds = ",".join(only or []).replace(",", " ").split() or list(FAULTS)
    if unknown := [kind for kind in kinds if kind not in FAULTS]:
        raise typer.BadParameter(f"there is no fault {unknown[0]!r}; there are {', '.join(FAULTS)}")
    sizes = {"faults": count, "frames": frames, "stacks": min(stacks, count)}
    with _scratch(keep) as folder:
        plan = Plan(kinds=kinds, seed=seed, lease_s=lease_s, without=without, **sizes)
        results = run_campaign(plan, folder, _tell)
    raise typer.Exit(0 if _report(results, count, as_json) else 1)


def _tell(strike: "Strike") -> None:
    resumed = "WORK DID NOT RESUME" if strike.resume_s is None else f"resumed in {strike.resume_s:.1f} s"
    typer.echo(f"{strike.kind}: {strike.proof or 'it missed, and does not count'}; {resumed}", err=True)


def _report(results: "list[Result]", wanted: int, as_json: bool) -> bool:
    from ..bench.faults.checking import Harm

    strikes = [strike for result in results for strike in result.strikes]
    findings = [finding for result in results for finding in result.findings]
    harms = Counter(finding.harm for finding in findings)
    totals = {
        "faults": sum(strike.proof is not None for strike in strikes),
        "missed": sum(strike.proof is None for strike in strikes),
        **{key: sum(getattr(it, key) for it in results) for key in ("frames", "runs", "alarms", "events")},
        **{harm: harms[harm] for harm in get_args(Harm)},
        "never resumed": sum(strike.resume_s is None for strike in strikes),
    }
    if as_json:
        print(json.dumps(totals | {"strikes": list(map(vars, strikes)), "findings": findings}))
    else:
        times: dict[str, list[float]] = {}
        for strike in strikes:
            if strike.proof and strike.resume_s is not None:
                times.setdefault(strike.kind, []).append(strike.resume_s)
        rows = [
            [kind, len(it), f"{median(it):.1f} s", f"{max(it):.1f} s"] for kind, it in sorted(times.items())
        ]
        print_table(("FAULT", "STRUCK", "RESUMED IN", "AT WORST"), rows, if_empty="No fault struck.")
        for harm, what in findings[:_MOST_FINDINGS]:
            print(f"{harm}: {what[:300]}")
        print(", ".join(f"{number:,} {key}" for key, number in totals.items()))
    return not findings and not totals["never resumed"] and totals["faults"] == wanted


@trial.command()
def soak(
    minutes: Annotated[float, typer.Option(min=0.1, help="How long frames are sent.")] = 30,
    fps: Annotated[float, typer.Option(min=0.1, max=100, help="Of its three cameras together.")] = 1,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    keep: _Keep = None,
    as_json: _AsJson = False,
) -> None:
    """Feed the real detectors pictures of ever new sizes. Exits with 1 if a process's memory is not flat."""
    from ..bench.soak import run_soak

    with _scratch(keep) as folder:
        result = run_soak(folder, 60 * minutes, fps, seed)
    if as_json:
        print(result.model_dump_json())
    else:
        rows = [
            [it.process, *(f"{size:.0f}" for size in (*it.fifths_mib, it.peak_mib)), it.verdict]
            for it in result.memory
        ]
        print_table(("PROCESS", "MIB: 1/5", "2/5", "3/5", "4/5", "5/5", "PEAK", "IT"), rows, if_empty="")
        print(f"{result.sent:,} frames in {result.sizes:,} sizes, of which {result.done:,} were done")
    is_flat = all(it.verdict == "is flat" for it in result.memory)
    raise typer.Exit(0 if is_flat and result.done == result.sent else 1)
