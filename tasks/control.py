"""Before a frame is blamed for a crash, the model is shown another: see `infra/ledger/halts.py`."""

from ..infra.frame_store import StoreAway, read_frame
from ..infra.ledger import halts, observations
from ..infra.ledger.jobs import Found, NotNow, StaleToken
from ..infra.ledger.observations import Source
from ..infra.pictures import PictureError, decode
from .detector import Batch, Model, Step
from .member import Member


def run_control(member: Member, batch: Batch, model: Model, step: Step) -> None:
    """Returns if the job may go ahead. A broken model crashes here."""
    job = batch.job
    with member.engine.begin() as db:
        verdict = halts.begin_control(db, job, member.node, model.checksum)
        controls = observations.controls(db, job) if verdict == "begun" else []
    if verdict == "put off":
        raise StaleToken
    if verdict == "needless":
        return
    if model.prepare:
        model.prepare(member.engine)
    for source in controls:
        try:
            data = read_frame(source.uri, batch.config.frame_roots, source.sha256)
            with member.watchdog.over(job):
                if _reaches(step, model, batch, source, data):
                    break
        except PictureError:
            continue
        except StoreAway:
            if not job.replay:
                raise NotNow from None
    with member.engine.begin() as db:
        halts.pass_control(db, job, member.node, model.checksum)


def _reaches(wanted: Step, model: Model, batch: Batch, source: Source, data: bytes) -> bool:
    """A later step sees only the frames in which the steps before it find something."""
    if model.fixed and source.view == "fixed":
        model.fixed.look(batch, [source], [decode(data, model.fixed.long_side_px)])
        return True
    found: Found = []
    for step in model.steps:
        [finding] = step.look([decode(data, step.decoding.long_side_px, grey=step.decoding.grey)], [found])
        if step is wanted or finding.unseen or not (found := finding.found):
            return step is wanted
    return False
