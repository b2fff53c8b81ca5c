"""Any shipped model, from the public data to its bundle."""

import hashlib
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from .fasteners import rebuilding as fasteners
from .fixed import rebuilding as fixed
from .inputs import Inputs
from .jobs import Job, claimed
from .landmarks import rebuilding as landmarks
from .obstacles import rebuilding as obstacles
from .parts import rebuilding as parts
from .posts import rebuilding as posts
from .rails import rebuilding as rails
from .rounds import TrainingError

_RECIPES: dict[str, tuple[Callable[[Job, Inputs, Path], None], object]] = {
    "posts": (posts.rebuild, posts.recipe.ROUNDS),
    "rails": (rails.rebuild, rails.recipe.ROUNDS),
    "obstacles": (obstacles.rebuild, obstacles.recipe.ROUNDS),
    "fixed": (fixed.rebuild, fixed.recipe.ROUNDS),
    "parts": (parts.rebuild, parts.recipe.ROUNDS),
    "fasteners": (fasteners.rebuild, fasteners.ROUNDS),
    "landmarks": (landmarks.rebuild, landmarks.ROUNDS),
}


def rebuild(bundle: str, job: Job, inputs: Inputs, folder: Path) -> None:
    """The work folder is kept, so the same command again only exports."""
    if folder.exists() and not job.work.exists():
        raise TrainingError(f"{folder} is there already. Choose another --out.")
    build, rounds = _RECIPES[bundle]
    files = sorted(
        (path.relative_to(inputs.data).as_posix(), path.stat().st_size) for path in inputs.data.rglob("*.*")
    )
    terms = {
        "data": hashlib.sha256(repr(files).encode()).hexdigest(),
        "rounds": rounds,
        "settings": (replace(job, work=Path(), workers=0), replace(inputs, data=Path())),
    }
    with claimed(job.work, terms):
        build(job, inputs, job.work / "bundle")
        shutil.copytree(job.work / "bundle", folder, dirs_exist_ok=True)
