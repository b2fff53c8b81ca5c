"""Plug-ins, and switching models, on one real stack with two worker processes."""

from lineside.schemas.detectors import DETECTOR_FOUND


def frames(pictures, *names):
    return [(pictures / f"{name}.jpg", float(index)) for index, name in enumerate(names)]


def test_a_plugin_has_its_queue_its_observations_its_events_and_its_alarm(gateway, pictures):
    names = ["plain", "spot", "spot", "plain", "spot", "dark", *["plain"] * 11]
    run = gateway.send(frames(pictures, *names), camera="spotter")
    assert gateway.summary(run)["frames"]["done"] == len(names)
    seen = gateway.observations(run, "spots")
    assert [row[1:4] for row in seen[4:6]] == [
        ("done", None, "spots:1.2"),
        ("unseen", "too dark", "spots:1.2"),
    ]
    assert gateway.observations(run, "posts") == []
    found = [event["data"] for event in gateway.events(run) if event["type"] == DETECTOR_FOUND]
    assert sorted((it["seq"], it["things"][0]["box"]) for it in found) == [
        (seq, [320, 96, 384, 160]) for seq in (1, 2, 4)
    ]
    assert gateway.alarms(run) == [("critical", None, [1, 2, 4])]
    assert gateway.sql("SELECT resolution FROM alarms WHERE cause = 'spot'") == [("gone",)]


def test_a_broken_plugin_fails_only_its_own_observations(gateway, pictures):
    run = gateway.send(frames(pictures, "plain", "spot"), camera="unlucky")
    assert gateway.summary(run)["frames"]["failed"] == 2
    assert all(status != "failed" for _, status, *_ in gateway.observations(run, "posts"))
    (reason,) = {reason for _, _, reason, *_ in gateway.observations(run, "unimportable")}
    assert "'unimportable' of spots:1.2 cannot be imported: ModuleNotFoundError" in reason
