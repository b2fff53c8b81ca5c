from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.cli.run.errors import CannotRun
from lineside.cli.run.odometer import OdometerLog
from lineside.cli.run.readings import Readings
from lineside.web.sheets.tables import SheetError

FOLDER = Path("/rides/front")
NAMES = ["0001.jpg", "0002.jpg", "0003.jpg"]
NAN = np.nan


@pytest.fixture
def log(tmp_path):
    def write(*rows, offset_s=None):
        path = tmp_path / "odometer.csv"
        path.write_text("\n".join(rows), encoding="utf-8")
        return OdometerLog(path, offset_s)

    return write


@pytest.mark.parametrize(
    "rows",
    [
        ["file,odometer_m", "0003.JPG,20", "0001.jpg,0", "0002.jpg,10", "0002.jpg,10", "Total,40"],
        ["file,odometer_m", r"C:\Run 7\0001.jpg,0", r".\0002.jpg,10", "frames/0003.jpg,20"],
        ["file,odometer_m", "1,0", "2,10", "3,20"],
        ["file,odometer_m", "0001.jpg,0", "0002.jpg,", "0003.jpg,20"],
        ["file,odometer_m", "front/0001.jpg,0", "rear/0001.jpg,5", "rear/0003.jpg,25", "front/0003.jpg,20"],
        ["frame,odometer_m", "0,0", "1,10", "2,20"],
        ["frame,odometer_m", "1,0", "3,20"],
        ["frame,odometer_m", "0,-10", "2,10", "4,30"],
        ["time,odometer_m", "s,m", "5,0", "6,10", "7,20"],
    ],
)
def test_rows_find_their_pictures(log, rows):
    assert log(*rows).join_pictures(FOLDER, NAMES, None).odometer_m.tolist() == [0, 10, 20]


def test_subfolders_keep_pictures_of_one_name_apart(log):
    names = ["上行 1/a.jpg", "上行 2/a.jpg", "上行 3/a.jpg"]
    rows = ["file,odometer_m", r"D:\x\上行 2\a.jpg,9", "上行 1/A.jpg,4", "下行/a.jpg,70"]
    np.testing.assert_array_equal(log(*rows).join_pictures(FOLDER, names, None).odometer_m, [4, 9, NAN])
    with pytest.raises(SheetError, match=r"line 2: file 'a\.jpg' could be 上行 1/a\.jpg or 上行 2/a\.jpg"):
        log("file,odometer_m", "a.jpg,4").join_pictures(FOLDER, names, None)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["speed,odometer_m", "1,2"], "needs a column 'file', 'frame' or 'time'"),
        (["file,odometer_m", "x.jpg,1"], "line 2: file 'x.jpg' is not in /rides/front"),
        (["file,odometer_m", "0001.jpg,1", "0001.jpg,2"], "line 3.*another reading on line 2"),
        (["file,odometer_m", "0001.jpg,"], "no row with both"),
        (["file,odometer_m", "0001.jpg,1e30"], "line 2.*too large"),
        (["frame,odometer_m", "0,0", "1,10"], "paired in two ways"),
        (["time,odometer_m", "0,0", "1,10"], "--fps"),
        (["time,odometer_m", "46000.50000,0", "46000.50001,10", "46000.50002,20"], "count of days"),
    ],
)
def test_a_log_that_could_mislead_is_refused(log, rows, cause):
    with pytest.raises((SheetError, CannotRun), match=cause):
        log(*rows).join_pictures(FOLDER, NAMES, None)


def test_the_time_column_times_the_pictures(log):
    odometer = log("file,time,odometer_m", "0002.jpg,2027-01-31 08:00:00,0", "0003.jpg,2027-01-31 08:00:02,9")
    assert odometer.join_pictures(FOLDER, NAMES, None).times_s.tolist() == [0, 2, 4]
    assert odometer.started_s % 86400 == 8 * 3600 - 2


def test_useless_times_beside_file_names_only_warn(log):
    odometer = log("file,time,odometer_m", "0001.jpg,9,0", "0002.jpg,8,10", "0003.jpg,10,20")
    joined = odometer.join_pictures(FOLDER, NAMES, None)
    assert (joined.times_s, joined.odometer_m.tolist()) == (None, [0, 10, 20])
    assert "line 3" in odometer.warnings[0]


def test_a_log_at_another_rate_is_joined_by_time(log):
    rows = ["time,odometer_m", *(f"{tenths / 10},{tenths * 2}" for tenths in range(0, 40, 3))]
    assert log(*rows).join_pictures(FOLDER, NAMES, fps=2).odometer_m == pytest.approx([0, 10, 20])
    assert log(*rows).join_video(duration_s=600)(75, 2.5) == pytest.approx(50)


@pytest.mark.parametrize("date", ["", "2027-01-31 ", "1899-12-30 ", "1970-01-01 "])
def test_a_log_on_another_clock_must_match_the_video_or_be_told(log, date):
    rows = ["time,odometer_m", *(f"{date}08:15:{second:02},{second * 20}" for second in range(31))]
    assert log(*rows).join_video(duration_s=30.4)(0, 1.5) == pytest.approx(30)
    with pytest.raises(SheetError, match=r"line 2.*--odometer-offset"):
        log(*rows).join_video(duration_s=12)
    assert log(*rows, offset_s=10).join_video(duration_s=12)(0, 1.5) == pytest.approx(230)


def test_a_video_joins_by_frame_number_before_time(log):
    assert log("frame,time,odometer_m", "0,50,0", "30,51,20").join_video(100)(15, 0.5) == 10


def test_nothing_is_invented_in_a_gap_or_beyond_the_log():
    seconds = np.array([0.0, 1, 2, 3, 60, 61, 62, 200])
    readings = Readings(seconds, np.array([0.0, 20, 40, 60, 700, 704, 706, 707]))
    np.testing.assert_allclose(
        readings.at(np.array([-1, 2.5, 30, 60, 131, 201])), [NAN, 50, NAN, 700, 706.5, NAN]
    )


@settings(derandomize=True, max_examples=200)
@given(
    accelerations=st.lists(st.floats(-1.2, 1.2), min_size=8, max_size=30),
    speed=st.floats(-45, 45),
    reset_m=st.floats(60, 1e6) | st.floats(-1e6, -60),
    data=st.data(),
)
def test_a_reset_is_never_interpolated_and_ordinary_driving_always_is(accelerations, speed, reset_m, data):
    odometer_m = np.cumsum(speed + np.cumsum(accelerations))
    seconds = np.arange(len(odometer_m), dtype=float)
    reset = data.draw(st.integers(1, len(seconds) - 1))
    odometer_m[reset:] += reset_m
    readings = Readings(seconds, odometer_m)
    assert np.flatnonzero(np.isnan(readings.at(seconds[1:] - 0.5))).tolist() == [reset - 1]
    assert readings.at(seconds).tolist() == odometer_m.tolist()


def test_a_video_cannot_use_a_log_of_picture_names(log):
    with pytest.raises(SheetError, match=r"line 2: file '0\.JPG' names a picture.*'frame' or 'time'"):
        log("file,odometer_m", "0.JPG,0", "30.JPG,20").join_video(100)
    assert log("file,odometer_m", "0,0", "30,20").join_video(100)(15, 0.5) == 10
