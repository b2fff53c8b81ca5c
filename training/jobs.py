"""A training in its work folder, where the same command finds what is done and goes on from there."""

import fcntl
import json
import logging
import math
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import nn

from ..models.networks import build_network
from ..schemas.bundles import NetworkSpec
from .lessons import Lesson, Together
from .loop import fit
from .rounds import Plan, Round, TrainingError

Weights = Mapping[str, Path]
"""Files, by the names of their networks."""
_LEAST_BATCH = 4
log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Job:
    work: Path
    seed: int = 0
    workers: int = 0
    scale: float = 1
    """The share of every round's steps, and of every other count, that is really done."""
    minutes: float = math.inf
    """For each round."""
    imagenet: bool = True
    """Whether a network with no weights to start from gets ImageNet's for its backbone."""
    quantise: bool = True

    def count(self, full: int, least: int) -> int:
        return max(least, round(full * min(self.scale, 1)))

    def every(self, most: int) -> int:
        """One in so many frames is looked at."""
        return min(most, math.ceil(1 / self.scale))

    def once(self, name: str, step: Callable[[], object]) -> None:
        if not (done := self.work / f"{name}.done").exists():
            log.info("%s", name)
            step()
            done.touch()

    def teach(
        self, name: str, lesson: Lesson, rounds: Sequence[Round], start: Weights, steady: bool = False
    ) -> Weights:
        """Each round starts from the one before. `steady` is as in `Together`."""
        for index, each in enumerate(rounds):
            title = f"{name}-{index + 1}" if len(rounds) > 1 else name
            together, plan = self.work / f"{title}.safetensors", self._plan(each, index)
            if not together.exists():
                torch.manual_seed(plan.seed)
                networks = Together(
                    {key: self._network(spec, start.get(key)) for key, spec in lesson.networks.items()}
                )
                trained = self.imagenet or lesson.networks.keys() <= start.keys()
                networks.frozen = lesson.early if trained and not torch.cuda.is_available() else ""
                networks.steady = steady
                for network in networks.values():
                    if lesson.prepare:
                        lesson.prepare(network)
                fit(networks, lesson.draw, lesson.loss, plan, together, lesson.vary)
            start = {key: _set_apart(key, together) for key in lesson.networks}
        return start

    def _plan(self, each: Round, index: int) -> Plan:
        steps = each.steps * self.scale
        batch = min(each.batch, max(_LEAST_BATCH, 2 * round(each.batch * steps / 2)))
        scaled = replace(each, steps=math.ceil(steps), batch=batch)
        return Plan(**asdict(scaled), minutes=self.minutes, seed=16 * self.seed + index, workers=self.workers)

    def _network(self, spec: NetworkSpec, weights: Path | None) -> nn.Module:
        try:
            network = build_network(spec, pretrained=self.imagenet and weights is None)
        except Exception as error:  # timm and its hub client raise many kinds.
            raise TrainingError(
                f"The backbone {getattr(spec, 'backbone', '')} cannot be used: {error}\n"
                "It must be a timm model whose features end at stride 32. Its ImageNet weights are "
                "downloaded once; --no-imagenet does without."
            ) from error
        if weights:
            network.load_state_dict(load_file(weights))
        return network


def _set_apart(network: str, together: Path) -> Path:
    path, prefix = together.with_suffix(f".{network}.safetensors"), f"{network}."
    tensors = load_file(together).items()
    save_file({key.removeprefix(prefix): tensor for key, tensor in tensors if key.startswith(prefix)}, path)
    return path


@contextmanager
def claimed(work: Path, terms: Mapping[str, object]) -> Iterator[None]:
    """Keeps the folder for one process, and refuses to go on with work that was begun on other terms."""
    work.mkdir(parents=True, exist_ok=True)
    with (work / "lock").open("w") as lock:
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise TrainingError(f"Another training is running in {work}.") from None
        path, now = work / "terms.json", {name: repr(value) for name, value in terms.items()}
        if any(work.glob("*.checkpoint")) or any(work.glob("*.safetensors")):
            earlier = json.loads(path.read_bytes())
            if changed := [name for name, value in now.items() if earlier.get(name) != value]:
                raise TrainingError(
                    f"{work} holds a training that was begun with other {', '.join(changed)}. Repeat its "
                    "command to go on with it, or delete that folder to start again."
                )
            log.info("Going on with the training in %s.", work)
        elif not path.exists() or path.read_text(encoding="utf-8") != json.dumps(now):
            for stale in set(work.iterdir()) - {work / "lock"}:
                shutil.rmtree(stale) if stale.is_dir() else stale.unlink()
            path.write_text(json.dumps(now), encoding="utf-8")
        yield
