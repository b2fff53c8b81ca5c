"""The GPU's path. With no GPU it runs on the CPU, without nvJPEG, float16, pinned memory or graphs."""

import io

import cv2
import numpy as np
import pytest
import torch
from PIL import Image

from lineside.infra.pictures import IncompletePicture, PictureError, decode
from lineside.models.bundles import Bundle, shipped
from lineside.models.engines import EngineError, eager
from lineside.models.pixels import fetched
from lineside.schemas.settings import Settings
from lineside.simulator.drives import make_drive
from lineside.simulator.intruders import Intruder
from lineside.simulator.ride import render_ride
from lineside.simulator.routes import make_route
from lineside.tasks import gpu_check, opening
from lineside.tasks.detector import Decoding
from lineside.tasks.posts import load_posts
from lineside.tasks.rails import load_rails
from lineside.track.boxes import iou
from lineside.workers import devices

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
NOISE = cv2.resize(np.random.default_rng(0).integers(0, 256, (6, 9, 3), np.uint8), (96, 64))


def saved(image, kind="JPEG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def findings(model, files):
    pictures = [
        it for lot in opening.decoded(enumerate(files), model.steps[0].decoding) for it in lot.values()
    ]
    results = [None] * len(files)
    for step in model.steps:
        results = step.look(pictures, [each and each.found for each in results])
    return results


def test_it_finds_what_the_cpu_engine_finds():
    route = make_route(3, length_m=120, start_m=12_050, direction=1, look_alikes_per_km=0)
    drive = make_drive(route, 3, fps=2)
    frames = list(render_ride(drive, 3, intruders=[Intruder(distance_m=60)]))[2:5]
    files = [cv2.imencode(".jpg", pixels)[1].tobytes() for pixels in [*frames, frames[0][:720, :1280] // 40]]
    for load, label in ((load_posts, "text"), (load_rails, "kind")):
        there, here = findings(load(DEVICE, {}, "torch"), files), findings(load("cpu", {}), files)
        assert [each.unseen for each in there] == [each.unseen for each in here]
        sure = 0
        for one, other in [*zip(there, here, strict=True), *zip(here, there, strict=True)]:
            # Rounding to int8 can tip a find that hangs in the balance, but not a sure one.
            for thing in (thing for thing in one.found if thing["score"] > 0.85):
                sure += 1
                assert thing[label] in [it[label] for it in other.found if iou(it["box"], thing["box"]) > 0.7]
            for side, points in (one.measured or {}).get("rails", {}).items():
                assert points[0] == pytest.approx(other.measured["rails"][side][0], abs=4)
        assert sure >= 2
    assert here[-1].unseen == "too dark"


def test_every_kind_of_file_gives_the_cpus_picture_or_the_cpus_error(monkeypatch):
    image = Image.fromarray(NOISE)
    (exif := Image.Exif())[0x0112] = 6
    whole = saved(image)
    damaged = (
        whole[: whole.index(b"\xff\xc4") + 4] + bytes(range(200)) + whole[whole.index(b"\xff\xc4") + 204 :]
    )
    files = [whole, saved(image.convert("L")), saved(image, progressive=True), saved(image, exif=exif)]
    files += [saved(image.convert("CMYK")), saved(image, "PNG"), whole[:-50], b"no picture", damaged]
    for most_bytes, lots in ((2**28, 1), (2 * NOISE.nbytes, 4)):
        monkeypatch.setattr(opening, "_DEVICE_LOT_BYTES", most_bytes)
        opened = list(opening.decoded(enumerate(files), Decoding(device=DEVICE)))
        assert len(opened) == lots
        *pictures, cut_off, other, broken = [each for lot in opened for each in lot.values()]
        assert list(map(type, (cut_off, other, broken))) == [
            IncompletePicture,
            PictureError,
            IncompletePicture,
        ]
        for picture, true in zip(pictures, map(decode, files), strict=False):
            assert isinstance(picture.pixels, torch.Tensor)
            assert picture.source_size_wh == true.source_size_wh
            assert cv2.absdiff(fetched([picture.pixels])[0], true.pixels).mean() < 4


def test_a_batch_that_does_not_fit_is_split():
    engine = eager.TorchEngine(Bundle.open(shipped("obstacles")), "finder", DEVICE, 1)
    batch = np.stack([np.roll(NOISE, shift, 1) for shift in range(11)])
    alone = np.concatenate([engine.run(pixels[None])[0] for pixels in batch])
    most = 4

    def fill_up(_, inputs):
        if len(inputs[0]) > most:
            raise torch.OutOfMemoryError

    engine.network.register_forward_pre_hook(fill_up)
    assert engine.run(batch)[0] == pytest.approx(alone, abs=0.05)
    most = 0
    with pytest.raises(torch.OutOfMemoryError):
        engine.run(batch[:, :32])


def test_the_check_passes_and_a_device_that_swaps_colours_fails_it(monkeypatch):
    gpu_check.check(DEVICE)
    sound = gpu_check.decoded_jpegs
    monkeypatch.setattr(gpu_check, "decoded_jpegs", lambda *given: [it.flip(2) for it in sound(*given)])
    with pytest.raises(EngineError, match="JPEG decoder"):
        gpu_check.check(DEVICE)


@pytest.mark.parametrize(
    ("asked", "check", "chosen"),
    [
        (None, f"print({9 * 2**30})", ("cuda", 2)),
        (None, "exit('it gives other results')", ("cpu", 16)),
        ("cuda", "exit(1)", ("cuda", 1)),
        ("cpu", f"print({9 * 2**30})", ("cpu", 16)),
    ],
)
def test_unasked_a_worker_takes_only_a_gpu_that_passes(asked, check, chosen, tmp_path, monkeypatch):
    (tmp_path / "check.py").write_text(check)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(devices, "_CHECK", "check")
    monkeypatch.setattr(devices, "_DRIVERS", [tmp_path])
    monkeypatch.setattr(devices.os, "sched_getaffinity", lambda _: range(16))
    settings = devices.with_device(Settings(device=asked))
    assert (settings.device, settings.concurrency) == chosen
