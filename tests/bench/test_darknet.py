import math

from lineside.bench.darknet import darknet53


def test_the_baseline_is_the_published_network():
    model = darknet53(416)
    weights = [op.input_value(1).shape for op in model.get_ops() if op.get_type_name() == "Convolution"]
    assert len(weights) == 52
    assert round(sum(math.prod(shape) for shape in weights) / 1e6, 1) == 40.5
    assert list(model.output().shape) == [1, 1024, 13, 13]
