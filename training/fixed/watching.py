"""A fixed camera's detector, reference pictures and rule, run together with no servers."""

from dataclasses import dataclass, field

from ...models.fixed.ground import Ground
from ...models.fixed.learning import LEAST_SAMPLES, learn
from ...models.fixed.naming import named
from ...models.fixed.predictor import FixedPredictor
from ...models.fixed.references import QUIET_FRAMES, References, best_first, renewal_due, renewed
from ...models.fixed.views import View
from ...models.obstacles.predictor import ObstaclePredictor
from ...schemas.config import Camera, Config
from ...schemas.evidence import Gone, Look, Mark, Moment
from ...schemas.pictures import Picture
from ...simulator.fixed.scenes import SIZE_WH
from ...track.alarms.fixed import FixedIntrusions


@dataclass
class Case:
    raised_s: float
    marks: list[Mark] = field(default_factory=list)
    cleared_s: float | None = None


class Watch:
    def __init__(self, predictor: FixedPredictor, obstacles: ObstaclePredictor, camera: Camera) -> None:
        self.cases: dict[str, Case] = {}
        self.frames = self.unseen = 0
        self.references: References = ()
        self._predictor, self._camera, self._config = predictor, camera, Config(cameras={"mast": camera})
        self._rule, self._samples, self._quiet = FixedIntrusions(), list[View](), 0
        self._obstacles, self._ground = obstacles, Ground(camera.zone, camera.zone_width_m, SIZE_WH)

    def see(self, frame: View, time_s: float) -> None:
        self.frames += 1
        if not self.references:
            self._samples.append(frame)
            if (
                len(self._samples) < LEAST_SAMPLES
                or not (learnt := learn(self._predictor, self._samples, self._camera.zone)).complete
            ):
                self.unseen += 1
                return
            self.references = renewed((), View(learnt.pixels), time_s)
        seen = self._predictor.look(frame, best_first(self.references, frame), self._ground)
        self.unseen += seen.unseen is not None
        calm = self._quiet >= QUIET_FRAMES and all(case.cleared_s is not None for case in self.cases.values())
        if seen.empty and calm and renewal_due(self.references, frame, time_s, self._config.rules.fixed):
            self.references = renewed(self.references, frame, time_s)
        self._quiet = 0 if seen.sight.changes else self._quiet + 1
        picture = Picture(pixels=frame.pixels, source_size_wh=frame.source_size_wh)
        look = Look(
            at=Moment(time_s, self.frames, self.frames, None),
            detector="rails",
            view="fixed",
            size_wh=frame.source_size_wh,
            unseen=seen.unseen,
            found=[change.model_dump() for change in named(seen.sight.changes, picture, self._obstacles)],
            measured={"doubt": seen.sight.doubt},
        )
        for said in self._rule.see(look, "mast", self._config):
            case = self.cases.setdefault(said.case, Case(raised_s=time_s))
            if isinstance(said, Gone):
                case.cleared_s = time_s
            else:
                case.marks.append(said)
