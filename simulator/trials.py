"""Figures on simulated sightings: `python -m lineside.simulator.trials [FIRST_SEED [DRIVES]]`."""

import sys
from dataclasses import dataclass, field

import numpy as np

from ..schemas.lines import Line
from .drives import Halt, make_drive
from .routes import STYLES, make_route
from .scoring import Errors, Score, score
from .sightings import Flaws, observe


@dataclass(frozen=True, kw_only=True)
class Trial:
    """Drives at about 20 m/s with a scale error of 2 % either way, on each style of post in turn."""

    length_m: float = 8000
    spacing_m: int = 500
    fps: float = 10
    misplaced_m: float = 0
    registered: bool = False
    slips: int = 0
    """Each gains or loses 3 to 20 m."""
    wander: float = 0
    eventful: bool = False
    """A stop, a reversal of 300 m and an odometer reset."""
    odometer: bool = True
    flaws: Flaws = field(default_factory=Flaws)

    def run(self, seed: int, live: bool = True) -> Score:
        rng = np.random.default_rng([seed, 4])
        style, length_m = STYLES[seed % len(STYLES)], self.length_m
        route = make_route(
            seed, style=style, length_m=length_m, spacing_m=self.spacing_m, misplaced_m=self.misplaced_m
        )
        stop_m, turn_m, reset_m = (rng.uniform([0.1, 0.3, 0.6], [0.2, 0.4, 0.7]) * length_m).tolist()
        drive = make_drive(
            route,
            seed,
            fps=self.fps,
            scale_error=float(rng.choice([-0.02, 0.02])),
            wander=self.wander,
            slips=[
                (rng.uniform(0, length_m), rng.choice([-1, 1]) * rng.uniform(3, 20))
                for _ in range(self.slips)
            ],
            halts=[Halt(at_m=stop_m, wait_s=60), Halt(at_m=turn_m, back_m=300)] if self.eventful else [],
            reset_at_m=reset_m if self.eventful else None,
            odometer_missing=0 if self.odometer else 1,
        )
        line = Line(posts=route.register() if self.registered else ())
        return score(drive, observe(drive, seed, self.flaws), line, live)


_POOR = Flaws(misread=0.25, wrong_kind=0.15, missed=0.3, posts_hidden=0.2, junk_per_km=5, caption=0.05)
TRIALS = {
    "Exact posts every 500 m": Trial(),
    "Slip": Trial(slips=3),
    "Posts misplaced by 3 m": Trial(misplaced_m=3),
    "The same, with a register": Trial(misplaced_m=3, registered=True),
    "Slip and misplaced posts": Trial(slips=3, misplaced_m=3),
    "Stop, reversal and reset": Trial(spacing_m=200, eventful=True),
    "Posts every 100 m, 1 frame/s": Trial(spacing_m=100, fps=1),
    "The same, poor reader, scale wandering by 10 %": Trial(spacing_m=100, fps=1, wander=0.1, flaws=_POOR),
    "No odometer": Trial(spacing_m=200, odometer=False),
}


def _cells(errors: Errors) -> str:
    placed, covered, stated_m = 100 * errors.placed, 100 * errors.covered, errors.median_uncertainty_m
    return f"{placed:.0f} % | {errors.p95_m:.2f} m | {covered:.1f} % | {stated_m:.1f} m"


def main(first_seed: int = 2000, drives: int = 16) -> None:
    print(
        "| Trial | Posts | Fixes | Wrong",
        *(f"{when} placed | 95 % within | Covered | Stated" for when in ("Final", "Live")),
        sep=" | ",
        end=" |\n",
    )
    print("|---" * 12 + "|")
    for name, trial in TRIALS.items():
        total = sum((trial.run(seed) for seed in range(first_seed, first_seed + drives)), Score())
        counts = f"{total.passes} | {total.accepted} | {len(total.wrong_fixes)}"
        print(f"| {name} | {counts} | {_cells(total.final)} | {_cells(total.live)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
