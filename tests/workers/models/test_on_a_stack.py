"""Plug-ins, and switching models, on one real stack with two worker processes."""

import json
import threading

import cv2
import pytest

from lineside.infra.alarms import queries
from lineside.infra.model_store import results
from lineside.infra.runs import find_run
from lineside.models.bundles import Bundle, shipped
from lineside.schemas.detectors import DETECTOR_FOUND
from lineside.simulator.drives import make_drive
from lineside.simulator.ride import render_ride
from lineside.simulator.routes import make_route

SHIPPED = Bundle.open(shipped("posts")).label


def frames(pictures, *names):
    return [(pictures / f"{name}.jpg", float(index)) for index, name in enumerate(names)]


@pytest.fixture(scope="module")
def test_set(pictures):
    """Holds a labelled picture of the post 12.5, which is the frame `set/post`."""
    route = make_route(0, length_m=40, start_m=12_470, direction=1, look_alikes_per_km=0)
    drive = make_drive(route, 0, fps=3, size_wh=(1280, 720))
    (folder := pictures / "set").mkdir()
    cv2.imwrite(str(folder / "post.jpg"), list(render_ride(drive, 0))[3])
    x1, y1, x2, y2 = map(float, drive.views(3)[0].box)
    shape = {"label": "km", "shape_type": "rectangle", "points": [[x1, y1], [x2, y2]]}
    (folder / "post.json").write_text(json.dumps({"imagePath": "post.jpg", "shapes": [shape]}))
    return folder


def made(gateway, run):
    """For each frame, its model's name and what that read."""
    with gateway.stack.engine.begin() as db:
        seen = results.observed(db, find_run(db, run), "posts", every=True)
    return [(it.model, "".join(post["text"] for post in it.found)) for it in seen]


def test_a_switch_during_a_run_loses_no_frame_and_each_result_names_its_model(
    gateway, cli, variant, pictures, test_set, tmp_path, until
):
    reads, blind = (SHIPPED, "12.5"), ("posts:blind", "")
    assert (
        cli("models", "add", variant("posts", tmp_path / "blind", reader={"threshold": 1})).stdout
        == "blind\n"
    )
    untested = cli("models", "use", "blind", "--camera", "front")
    assert (untested.exit_code, "no test set measures posts" in untested.stderr) == (1, True)
    assert cli("models", "test-sets", "add", "boards", "posts", test_set).exit_code == 0
    worse = cli("models", "use", "blind", "--camera", "front", "--untested")
    assert (worse.exit_code, "The new model is worse" in worse.stdout) == (1, True)

    sent, switched = ["set/post"] * 2, threading.Event()

    def film():
        while len(sent) < 20 and not switched.wait(0.2):
            sent.append("set/post")
            gateway.send(frames(pictures, *sent), run="trip", end=False)

    gateway.send(frames(pictures, *sent), run="trip", end=False)
    until(lambda: made(gateway, "trip"))
    (camera := threading.Thread(target=film)).start()
    forced = cli("models", "use", "blind", "--camera", "front", "--force", "--by", "ann")
    switched.set()
    camera.join()
    assert forced.exit_code == 0, forced.output
    gateway.send(frames(pictures, *sent, *["set/post"] * 4), run="trip")
    other = gateway.send(frames(pictures, "set/post"), camera="rear")
    total = len(sent) + 4
    assert gateway.summary("trip")["frames"].items() >= {"accepted": total, "done": total}.items()
    outcomes = made(gateway, "trip")
    assert (len(outcomes), set(outcomes), outcomes[-4:]) == (total, {reads, blind}, [blind] * 4)
    gateway.summary(other)
    assert made(gateway, other) == [reads]

    assert cli("models", "rollback", "--by", "bob").exit_code == 0
    short = gateway.send(frames(pictures, "set/post"))
    gateway.summary(short)
    assert made(gateway, short) == [reads]
    assert cli("models", "use", "blind", "--force", "--by", "cy").exit_code == 0
    again = cli("reprocess", short)
    assert again.stdout.splitlines()[1].split() == ["posts", "1", SHIPPED, "posts:blind"]
    assert made(gateway, short) == [blind]
    assert cli("models", "use", "shipped", "--by", "dee").exit_code == 0
    history = map(json.loads, cli("models", "history", "--json").stdout.splitlines())
    assert [(it["by"], it["camera"], it["note"][:7]) for it in history] == [
        ("ann", "front", "Forced."),
        ("bob", "front", ""),
        ("cy", None, "Forced."),
        ("dee", None, "boards:"),
    ]


def test_a_plugin_has_its_queue_its_observations_its_events_and_its_alarm(gateway, pictures):
    names = ["plain", "spot", "spot", "plain", "spot", "dark", *["plain"] * 11]
    run = gateway.send(frames(pictures, *names), camera="spotter")
    assert gateway.summary(run)["frames"]["done"] == len(names)
    seen = [row[1:4] for row in gateway.observations(run, "spots")]
    assert seen[4:6] == [("done", None, "spots:1.2"), ("unseen", "too dark", "spots:1.2")]
    assert gateway.observations(run, "posts") == []
    found = [event["data"] for event in gateway.events(run) if event["type"] == DETECTOR_FOUND]
    assert sorted((it["seq"], it["things"][0]["box"]) for it in found) == [
        (seq, [320, 96, 384, 160]) for seq in (1, 2, 4)
    ]
    with gateway.stack.engine.begin() as db:
        (alarm,) = queries.list_alarms(db, "standing", run=run)
        evidence = [(it.seq, it.model) for it in queries.evidence(db, alarm)]
    assert (alarm.cause, alarm.severity, alarm.resolution, alarm.model) == (
        "spot",
        "critical",
        "gone",
        "spots:1.2",
    )
    assert evidence == [(seq, "spots:1.2") for seq in (1, 2, 4)]


def test_a_broken_plugin_fails_only_its_own_observations(gateway, pictures):
    run = gateway.send(frames(pictures, "plain", "spot"), camera="unlucky")
    assert gateway.summary(run)["frames"]["failed"] == 2
    assert [status != "failed" for _, status, *_ in gateway.observations(run, "posts")] == [True, True]
    for name, why in (
        ("unimportable", "imported: ModuleNotFoundError"),
        ("unloadable", "loaded: FileNotFound"),
    ):
        (reason,) = {reason for _, _, reason, *_ in gateway.observations(run, name)}
        assert f"cannot be {why}" in reason
