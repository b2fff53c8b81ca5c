import cv2
import numpy as np
import pytest

from lineside.cli.run.errors import CannotRun
from lineside.cli.run.sources import VideoSource, Window
from lineside.cli.run.spool import Spool
from lineside.cli.run.video import Video


def write_video(path, frames=200, fps=25, codec="mp4v"):
    """Each frame shows its own number, in binary."""
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), fps, (160, 48))
    for number in range(frames):
        bits = np.array([255 * (number >> bit & 1) for bit in range(10)], np.uint8)
        writer.write(np.tile(bits.repeat(16)[None, :, None], (48, 1, 3)))
    writer.release()
    return path


def shown_number(pixels):
    return sum(int(pixels[24, 16 * bit + 8, 0] > 127) << bit for bit in range(10))


@pytest.mark.parametrize(("name", "codec"), [("前方 cab.MP4", "mp4v"), ("a.avi", "MJPG"), ("a.mkv", "mp4v")])
def test_a_window_keeps_the_frame_numbers_of_the_whole_file(tmp_path, name, codec):
    video = Video(write_video(tmp_path / name, codec=codec))
    frames = list(video.frames(5, start_s=3, end_s=5))
    assert [frame.number for frame in frames] == list(range(75, 125, 5))
    assert [shown_number(frame.pixels) for frame in frames] == list(range(75, 125, 5))
    assert [frame.time_s for frame in frames] == pytest.approx(np.arange(3, 5, 0.2))
    assert not video.losses


@pytest.mark.parametrize(("fps", "taken"), [(10, 120), (25, 72), (30, 60), (60, 30)])
def test_fifteen_frames_a_second_are_taken_by_default(tmp_path, fps, taken):
    source = VideoSource(write_video(tmp_path / "a.mp4", 120, fps), Window(), None, Spool(tmp_path))
    assert len(list(source.frames())) == source.about.expected == taken
    assert not source.about.losses


def test_a_video_with_no_index_cannot_be_opened(tmp_path):
    path = write_video(tmp_path / "a.mp4")
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(CannotRun, match="cut off"):
        Video(path)


def test_text_is_no_video(tmp_path):
    (tmp_path / "notes.txt").write_text("some notes\n" * 5000)
    with pytest.raises(CannotRun, match="not a video"):
        Video(tmp_path / "notes.txt")


def test_a_released_frame_leaves_only_its_crops(tmp_path):
    spool, box = Spool(tmp_path), (150.0, 2.0, 160.0, 12.0)
    paths = [spool.put(number, np.full((48, 160, 3), 200, np.uint8)) for number in range(2)]
    spool.release(paths[0], [], has_obstacle=False)
    spool.release(paths[1], [box], has_obstacle=False)
    assert len(list(tmp_path.iterdir())) == 1
    crop = cv2.imdecode(np.frombuffer(spool.crop(paths[1], box), np.uint8), cv2.IMREAD_COLOR)
    assert crop.mean() == pytest.approx(200, abs=2)
