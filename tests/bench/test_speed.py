"""The speed benchmarks' own parts, at sizes at which only counts mean anything."""

import subprocess

import pytest

from lineside.bench.speed import costs, gpu
from lineside.bench.speed import footage as filming
from lineside.bench.speed.hosts import bench_hosts
from lineside.workers import devices


@pytest.fixture
def footage(tmp_path, monkeypatch):
    monkeypatch.setattr(filming, "_MOST_FILES", {"forward": 3, "downward": 10})
    return filming.Footage.write(tmp_path / "frames", None)


def test_the_system_and_the_ordinary_pipeline_both_finish_every_frame(tmp_path, footage, monkeypatch):
    monkeypatch.setattr(costs, "_ROUNDS", 1)
    result = costs.bench_celery(tmp_path, footage)
    assert set(result["checksum"]) == {"posts", "rails", "fasteners", "clips", "landmarks"}
    assert all(result[side] > 0 for side in ("cpu_ms", "baseline_cpu_ms", "floor_ms", "shared_floor_ms"))


def test_two_hosts_share_frames_in_s3_and_one_that_is_cut_off_loses_none(tmp_path, footage):
    if subprocess.run(["unshare", "--map-root-user", "--net", "true"]).returncode:
        pytest.skip("network namespaces are not allowed here")
    result = bench_hosts(tmp_path, footage, seconds=2, lease_s=2)
    assert (result["frames"], result["observations"]) == (3 * (15 + 76), 3 * (2 * 15 + 3 * 76))
    assert result["ratio"] > 0
    assert (
        result["downward_bytes"]["file"]
        < result["downward_bytes"]["s3"]
        < 2 * result["downward_bytes"]["file"]
    )


def test_the_gpu_benchmark_says_so_when_there_is_none_and_counts_frames_on_the_cpu(
    tmp_path, footage, monkeypatch
):
    monkeypatch.setattr(devices, "_DRIVERS", [])
    with pytest.raises(devices.NoGpu, match="no GPU"):
        gpu.bench_gpu(tmp_path, footage)
    assert gpu.measure(footage.files["forward"], "cpu", processes=1, seconds=0)["frames_per_s"] > 0
