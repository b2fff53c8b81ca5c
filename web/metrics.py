"""The status in Prometheus's text format. Every web process gives the figures of the whole stack."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from prometheus_client import generate_latest
from prometheus_client.metrics_core import CounterMetricFamily, GaugeMetricFamily, Metric

from ..schemas.status import Status

_LANE, _DAY = ("queue", "camera"), "in open runs and those of the last day."


def _family(name: str, words: str, rows: Iterable[object], field: str, labels: Sequence[str] = ()) -> Metric:
    kind = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
    family = kind(f"lineside_{name}", words, labels=["subscriber" if it == "name" else it for it in labels])
    for row in rows:
        family.add_metric([getattr(row, label) for label in labels], float(getattr(row, field) or 0))
    return family


@dataclass(frozen=True)
class _Collector:
    status: Status

    def collect(self) -> Iterator[Metric]:
        status = self.status
        places, stops = status.storage.places, (*status.storage.slowed, *status.storage.refused)
        listening = [each for each in status.subscribers if each.channel != "unconfigured"]
        for name, words, value in (
            ("ready", "1 while frames are processed and events go out.", status.ready),
            ("redis_up", "1 while Redis answers.", status.unread is not None),
            ("unread_messages", "Messages that the dispatcher has yet to take.", status.unread or 0),
            ("refused_messages", "Refused from the frame stream in the last 15 minutes.", status.refused),
            ("halted_models", "Queues of workers whose model crashes on every frame.", len(status.halts)),
            ("room_stops", "Reasons to slow or refuse frames for lack of room.", len(stops)),
            ("retention_idle_seconds", "Since retention's last round.", status.storage.idle_s or 0),
            ("config_refused", "1 while a changed lineside.toml is refused.", bool(status.config_refused)),
        ):
            yield GaugeMetricFamily(f"lineside_{name}", words, value=float(value))
        for name, field, words in (
            ("frames_total", "frames", "Frames that a queue has dealt with."),
            ("backlog_frames", "backlog", "Frames that wait or are being worked on."),
            ("oldest_frame_seconds", "oldest_s", "How long the oldest of them has waited."),
            ("oldest_live_frame_seconds", "live_oldest_s", "The same, without recordings and reprocessing."),
        ):
            yield _family(name, words, status.lanes, field, _LANE)
        for name, field, words in (
            ("queue_workers", "workers", "Processes that serve the queue."),
            ("queue_stalled", "stalled", "1 if work has waited for a minute and none was finished."),
        ):
            yield _family(name, words, status.queues, field, ["queue"])
        for name, field, words in (
            ("camera_silent_seconds", "heard_s", "Since the camera's last message."),
            ("accepted_frames", "accepted", f"Frames on record {_DAY}"),
            ("failed_frames", "failed", f"Frames that failed {_DAY}"),
            ("unseen_frames", "unseen", f"Frames that could not be inspected {_DAY}"),
        ):
            yield _family(name, words, status.cameras, field, ["camera"])
        for name, field, words in (
            ("subscriber_lag_events", "lag", "Events that the subscriber has yet to acknowledge."),
            ("subscriber_lag_seconds", "lag_s", "The age of the oldest of them."),
            ("subscriber_dead_letters", "dead_letters", "Events that it has refused for good."),
        ):
            yield _family(name, words, listening, field, ["name"])
        yield _family("picture_bytes", "Of the pictures that Lineside owns.", places, "bytes", ["place"])
        on_disks = [each for each in places if each.free_bytes is not None]
        yield _family("free_bytes", "The room left on their disk.", on_disks, "free_bytes", ["place"])
        yield _family(
            "service_working", "1 while it completes rounds.", status.services, "works", ["service"]
        )
        yield _family(
            "worker_stuck", "1 if it is alive but takes no work.", status.workers, "stuck", ["node"]
        )


def exposition(status: Status) -> bytes:
    return generate_latest(_Collector(status))
