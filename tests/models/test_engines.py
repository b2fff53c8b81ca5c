import subprocess
import sys

import numpy as np
import pytest

from lineside.models.bundles import Bundle, shipped
from lineside.models.engines import open_engine
from lineside.models.fasteners.states import NETWORK, SHIPPED


@pytest.mark.parametrize("count", [4, 9])
def test_crops_that_run_together_give_what_each_gives_alone(count):
    engine = open_engine(Bundle.open(SHIPPED), NETWORK, "cpu", 1, None)
    crops = np.random.default_rng(0).integers(0, 256, (count, 96, 96, 1), np.uint8)
    alone = zip(*(engine.run(crop[None]) for crop in crops), strict=True)
    for together, each in zip(engine.run(crops), alone, strict=True):
        np.testing.assert_allclose(together, np.concatenate(each), atol=1e-4)


def test_a_network_that_has_met_many_sizes_is_let_go_and_gives_the_same(monkeypatch):
    monkeypatch.setattr("lineside.models.engines.cpu._FIXED_SHAPES", 0)
    monkeypatch.setattr("lineside.models.engines.cpu._FREE_SHAPES", 2)
    engine = open_engine(Bundle.open(shipped("parts")), "parts", "cpu", 1, None)
    pictures = [np.full((1, 64, 64 + 32 * size, 1), 90, np.uint8) for size in range(3)]
    before, [first] = engine.run(pictures[0]), engine._requests.values()
    engine.run(pictures[1])
    assert list(engine._requests.values()) == [first]
    engine.run(pictures[2])
    assert first not in engine._requests.values()
    for old, new in zip(before, engine.run(pictures[0]), strict=True):
        np.testing.assert_allclose(old, new, atol=1e-4)


def test_a_signal_is_survived_after_networks_were_let_go_oldest_first():
    code = """if True:
        import signal, numpy
        from lineside.models.bundles import Bundle, shipped
        from lineside.models.engines import open_engine

        engines = [open_engine(Bundle.open(shipped("obstacles")), "finder", "cpu", 1, None) for _ in range(2)]
        [engine.run(numpy.zeros((1, 64, 64, 3), numpy.uint8)) for engine in engines]
        del engines[0], engines[0]
        signal.signal(signal.SIGUSR1, lambda *_: None)
        signal.raise_signal(signal.SIGUSR1)
    """
    assert subprocess.run([sys.executable, "-Pc", code]).returncode == 0
