import numpy as np
import pytest

from lineside.models.bundles import Bundle
from lineside.models.engines import open_engine
from lineside.models.fasteners.states import NETWORK, SHIPPED


@pytest.mark.parametrize("count", [4, 9])
def test_crops_that_run_together_give_what_each_gives_alone(count):
    engine = open_engine(Bundle.open(SHIPPED), NETWORK, "cpu", 1, None)
    crops = np.random.default_rng(0).integers(0, 256, (count, 96, 96, 1), np.uint8)
    alone = zip(*(engine.run(crop[None]) for crop in crops), strict=True)
    for together, each in zip(engine.run(crops), alone, strict=True):
        np.testing.assert_allclose(together, np.concatenate(each), atol=1e-4)
