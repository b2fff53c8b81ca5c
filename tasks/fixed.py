"""The rail detector's work on a fixed camera's frames: compare each with the camera's reference picture."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from sqlalchemy import Connection

from ..infra import references as store
from ..infra.frame_store import StoreAway, read_frame
from ..infra.ledger import observations, rules
from ..infra.ledger.observations import Source
from ..infra.pictures import PictureError, decode
from ..infra.references import Owner
from ..models.bundles import Folders
from ..models.fixed.ground import Ground
from ..models.fixed.learning import LEAST_SAMPLES, MOST_SAMPLES, SPACING_S, learn
from ..models.fixed.naming import named
from ..models.fixed.predictor import FixedPredictor
from ..models.fixed.references import QUIET_FRAMES, Reference, References, best_first, renewal_due, renewed
from ..models.fixed.views import View
from ..models.obstacles.predictor import ObstaclePredictor
from ..models.posts.visibility import why_unseen
from ..models.signature import signature
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from .detector import Batch, Finding, FixedStep

LEARNING = "learning the scene"
_MOST_VIEWS_KEPT = 64
_ground = lru_cache(_MOST_VIEWS_KEPT)(Ground)


def load_fixed(device: Device, folders: Folders, obstacles: ObstaclePredictor) -> FixedStep:
    predictor = FixedPredictor.load(device, folder=folders.get("fixed"))
    return FixedStep(
        checksum=f"{predictor.checksum}+{obstacles.checksum}",
        long_side_px=predictor.LONG_SIDE_PX,
        look=_Cameras(predictor, obstacles).look,
    )


class _Cameras:
    def __init__(self, predictor: FixedPredictor, obstacles: ObstaclePredictor) -> None:
        self._predictor, self._obstacles = predictor, obstacles
        self._views: dict[int, View] = {}

    def look(self, batch: Batch, sources: Sequence[Source], pictures: Sequence[Picture]) -> list[Finding]:
        job, camera = batch.job, batch.config.camera(sources[0].camera)
        owner = Owner(camera=sources[0].camera, run_id=job.run_id if job.replay else None)
        with batch.engine.begin() as db:
            references = self._references(db, owner) or self._learn(db, owner, batch)

        findings: list[Finding] = []
        for source, picture in zip(sources, pictures, strict=True):
            frame = View(picture.pixels, picture.source_size_wh)
            measured = {"signature": signature(picture.pixels).model_dump()}
            if not references:
                findings.append(
                    Finding(found=[], unseen=why_unseen(frame.pixels) or LEARNING, measured={**measured})
                )
                continue
            ground = _ground(camera.zone, camera.zone_width_m, frame.size_wh)
            seen = self._predictor.look(frame, best_first(references, frame), ground)
            calm = seen.empty and not any(each.found for each in findings)
            if calm and renewal_due(references, frame, source.time_s, batch.config.rules.fixed):
                references = self._renew(batch, owner, references, frame, source.time_s)
            found = [
                change.model_dump(mode="json")
                for change in named(seen.sight.changes, picture, self._obstacles)
            ]
            findings.append(
                Finding(found=found, unseen=seen.unseen, measured={**measured, "doubt": seen.sight.doubt})
            )
        return findings

    def _references(self, db: Connection, owner: Owner) -> References:
        return tuple(
            Reference(view=view, time_s=each.time_s, id=each.id)
            for each in sorted(store.stored(db, owner), key=lambda each: -each.id)
            if each.role != "sample" and (view := self._view(db, each.id))
        )

    def _view(self, db: Connection, picture_id: int) -> View | None:
        if picture_id not in self._views and (pixels := store.pixels(db, picture_id)) is not None:
            if len(self._views) >= _MOST_VIEWS_KEPT:
                del self._views[next(iter(self._views))]
            self._views[picture_id] = View(pixels)
        return self._views.get(picture_id)

    def _learn(self, db: Connection, owner: Owner, batch: Batch) -> References:
        """From the earliest frames that wait, in whichever batch, so that a later one cannot come first."""
        rules.stay_open(db, batch.job)
        store.hold(db, owner)
        if references := self._references(db, owner):
            return references
        slots = {each.time_s // SPACING_S for each in store.stored(db, owner)}
        known = len(slots)
        for source in observations.earliest_waiting(db, batch.job, SPACING_S, MOST_SAMPLES):
            if source.time_s // SPACING_S not in slots:
                with suppress(PictureError, StoreAway):  # Its own batch reports that.
                    data = read_frame(source.uri, batch.config.frame_roots, source.sha256)
                    view = View(decode(data, FixedPredictor.LONG_SIDE_PX).pixels)
                    if why_unseen(view.pixels) is None:
                        store.add(db, owner, "sample", source.time_s, view.pixels)
        samples = store.stored(db, owner)[:MOST_SAMPLES]
        # Each try looks at every sample again, so tries grow rarer.
        if len(samples) < MOST_SAMPLES and len(samples) // LEAST_SAMPLES == known // LEAST_SAMPLES:
            return ()
        pictures = (store.pixels(db, each.id) for each in samples)
        learnt = learn(
            self._predictor,
            [View(pixels) for pixels in pictures if pixels is not None],
            batch.config.camera(owner.camera).zone,
        )
        if learnt.complete:
            store.forget(db, owner)
            store.add(db, owner, View(learnt.pixels).light, samples[0].time_s, learnt.pixels)
        return self._references(db, owner)

    def _renew(self, batch: Batch, owner: Owner, known: References, frame: View, time_s: float) -> References:
        with batch.engine.begin() as db:
            store.hold(db, owner)
            current = self._references(db, owner)
            # Another worker, or a person, may have put another picture in place meanwhile.
            if [each.id for each in current] != [each.id for each in known]:
                return current or known
            if not store.is_calm(db, owner, batch.job.part_id, time_s, QUIET_FRAMES):
                return known
            store.forget(db, owner, but=[each.id for each in renewed(known, frame, time_s) if each.id])
            store.add(db, owner, frame.light, time_s, frame.pixels)
            return self._references(db, owner)
