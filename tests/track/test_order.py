"""The outcome depends on the observations, and on nothing else."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.schemas.lines import Line
from lineside.schemas.mileage import MileageRules, Sighting
from lineside.schemas.posts import Post
from lineside.simulator.drives import Halt, make_drive
from lineside.simulator.recorder import TrailsInMemory
from lineside.simulator.routes import STYLES, make_route
from lineside.simulator.sightings import Flaws, as_sightings, observe
from lineside.track.corrections import is_news, last_correction
from lineside.track.estimator import estimate
from lineside.track.live import advance
from lineside.track.positions import locate


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(0, 10_000), st.sampled_from(STYLES), st.sampled_from([1, 6]), st.sampled_from([0, 0.2, 1]))
def test_shuffled_and_repeated_observations_give_the_same_mileage(seed, style, fps, odometer_missing):
    route = make_route(seed, style=style, length_m=2500, misplaced_m=2)
    halts = [Halt(at_m=600, back_m=150)]
    drive = make_drive(route, seed, fps=fps, halts=halts, reset_at_m=2000, odometer_missing=odometer_missing)
    posts = observe(drive, seed, Flaws(caption=0.1, junk_per_km=5))
    sightings = [each for i, found in enumerate(posts) for each in as_sightings(drive, i, found)]
    rng = np.random.default_rng(seed)

    def jumbled(count):
        return rng.permutation(np.r_[0:count, rng.integers(0, count, count // 2)])

    frames = jumbled(len(drive))
    again = estimate(
        drive.time_s[frames], drive.odometer_m[frames], [sightings[i] for i in jumbled(len(sightings))]
    )
    assert again.fixes
    assert again == estimate(drive.time_s, drive.odometer_m, sightings)


@st.composite
def any_sighting(draw):
    x, y, width, height = (draw(st.sampled_from([0, 20, 45, 900, 1900])) for _ in range(4))
    seq = draw(st.integers(0, 40))
    return Sighting(
        camera=draw(st.sampled_from("ab")),
        seq=seq,
        time_s=draw(st.sampled_from([0, seq, seq * 5, 1.8e9 + seq])),
        odometer_m=draw(st.sampled_from([None, 0, seq * 100, -seq * 100, 1e9])),
        size_wh=draw(st.sampled_from([(1920, 1080), (1, 1)])),
        post=Post(
            box=(x, y, x + width, y + height),
            kind=draw(st.sampled_from(["km", "km", "other"])),
            text=draw(st.sampled_from([f"{seq / 10:.1f}", str(seq % 10), str(seq), "½", "", "."])),
            score=draw(st.sampled_from([0, 0.5, 1, 1])),
        ),
    )


@settings(derandomize=True, deadline=None, max_examples=250)
@given(st.lists(any_sighting(), max_size=25))
def test_no_sightings_however_odd_crash_the_estimator(sightings):
    line = Line(breaks=["K2+050 = K1+850"])
    mileage = estimate([], [], sightings, line)
    odometer_m = np.array([s.odometer_m for s in sightings], float)
    chainage_m, uncertainty_m, _ = locate(mileage.calibration, [s.time_s for s in sightings], odometer_m)
    assert np.array_equal(np.isfinite(chainage_m), uncertainty_m > 0)
    store = TrailsInMemory()
    for batch in (sightings[::2], sightings[1::2]):
        if live := advance(store, batch, line, MileageRules()):
            assert not is_news(live, live)
            is_news(last_correction(mileage), live)
