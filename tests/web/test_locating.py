"""Adding a chainage to a user's own table."""

import csv
import io
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import insert

from lineside.infra.mileage import save_mileage
from lineside.infra.tables import FrameRow, PartRow, RunRow
from lineside.schemas.mileage import Calibration, End, Knot, Mileage, Segment
from lineside.web.locating import LocateError, locate_csv, moment_of, parse_time
from lineside.web.sheets.chainages import parse_place
from lineside.web.sheets.tables import SheetError

START = datetime(2027, 1, 2, 23, 59, tzinfo=UTC)
START_S = START.timestamp()


def segment(first_s, last_s, *knots):
    ends = [End(time_s=START_S + time_s, rate=1, growth=0.05) for time_s in (first_s, last_s)]
    same = {"uncertainty_m": 1, "slack_m": 0}
    knots = [Knot(time_s=START_S + s, odometer_m=count, along_m=at, **same) for s, count, at in knots]
    return Segment(basis="odometer", start=ends[0], knots=knots, end=ends[1])


@pytest.fixture
def db(database):
    """Run 1 goes at 10 m/s from K12 to K13, backs up 200 m, and goes on after a reset for 300 m."""
    counts_m = [*range(0, 1000, 10), *range(1000, 800, -10), *range(0, 310, 10)]
    with database.begin() as db:
        db.execute(insert(RunRow).values(name="trip"))
        db.execute(insert(PartRow).values(run_id=1, camera="front"))
        same = {
            "run_id": 1,
            "part_id": 1,
            "boot": "",
            "clash": "",
            "uri": "",
            "state": "done",
            "view": "forward",
        }
        rows = [
            {"seq": seq, "captured_at": START + timedelta(seconds=seq), "odometer_m": count_m}
            for seq, count_m in enumerate(counts_m)
        ]
        db.execute(insert(FrameRow).values(**same), rows)
        with pytest.raises(LocateError, match="has not finished"):
            locate_csv(db, 1, b"odometer_m\n5\n")
        segments = (
            segment(0, 119, (0, 0, 12_000), (100, 1000, 13_000), (119, 810, 12_810)),
            segment(120, 150, (120, 0, 12_800), (150, 300, 13_100)),
        )
        save_mileage(db, 1, Mileage(calibration=Calibration(segments=segments)))
        yield db


def located(db, table, **options):
    rows = csv.DictReader(io.StringIO(locate_csv(db, 1, table.encode(), **options).csv.decode()))
    return [(row["chainage_m"], row["located"]) for row in rows]


def test_rows_are_placed_by_odometer_or_time_and_never_by_a_guess(db):
    rows = {
        "500,": ("12500.00", "yes"),
        "900,": ("12900.00", "yes"),
        ",50.5": ("12505.00", "yes"),
        "100,10": ("12100.00", "yes"),
        "100,131": ("12900.00", "yes"),
        "500,3650": ("12500.00", "placed by its odometer value, which its time does not fit"),
        "100,": ("", "the odometer showed this value before and after a reset, and no time tells which"),
        "7000,50": ("", "the run's odometer never showed this value"),
        ",200": ("", "its time is outside the run, 2027-01-02 23:59:00 to 2027-01-03 00:01:30 UTC"),
        ",119.5": ("", "the run's chainage is not known here"),
        "n/a,": ("", "it has no odometer value and no time"),
    }
    assert located(db, "\n".join(["odometer_m,time", *rows])) == list(rows.values())
    assert located(db, "Odometer (m)\n500\n", offset_m=-7.5) == [("12492.50", "yes")]
    assert moment_of(db, 1, odometer_m=500) == (START_S + 50, 500)
    assert moment_of(db, 1, time_s=parse_time(db, 1, "2:10")) == (START_S + 130, 100)
    with pytest.raises(LocateError, match="before and after a reset"):
        moment_of(db, 1, odometer_m=100)

    for table in (
        "time\n70",
        "time\n1:10",
        f"Timestamp\n{(START_S + 70) * 1000:.0f}",
        "time\n2027-01-03T08:00:10+08:00",
        "time\n03/01/2027 00:00:10",
        "time\n01/03/2027 12:00:10 AM",
        "Date,Time\n3.1.2027,00:00:10",
    ):
        assert located(db, table) == [("12700.00", "yes")], table
    assert located(db, "time\n23:59:50\n00:00:10") == [("12500.00", "yes"), ("12700.00", "yes")]
    assert located(db, "time\n2027-01-03 01:00:10", clock_offset_s=3600) == [("12700.00", "yes")]
    assert located(db, "Date,Time\n4.1.2027,00:00:10")[0][0] == ""
    with pytest.raises(SheetError, match="line 3: time '0:00:50' fits the run in two ways"):
        located(db, "time,depth\n,1\n0:00:50,2")


def test_the_table_keeps_its_own_title_columns_separator_and_encoding(db):
    table = "Prüfung\r\n\r\nOdometer (m);Tiefe;chainage_m;Bemerkung\r\n500,5;-3,5;12000;Riß\r\n"
    table += "# 2. Schicht;=A2\r\n600;;;=A1\r\n;;;\r\n"
    assert locate_csv(db, 1, table.encode("cp1252")).csv.decode("cp1252").splitlines() == [
        "Prüfung",
        "",
        "Odometer (m);Tiefe;chainage_m;Bemerkung;lineside_chainage_m;lineside_uncertainty_m;"
        "lineside_chainage;lineside_stretch;lineside_located",
        "500,5;-3,5;12000;Riß;12500,50;1,00;K12+500.5;0;yes",
        "# 2. Schicht;'=A2",
        "600;;;'=A1;12600,00;1,00;K12+600.0;0;yes",
        ";;;",
    ]
    with pytest.raises(SheetError, match="no header row with a column 'odometer_m' or 'time'"):
        located(db, "km,depth\n1,2")


def test_a_chainage_needs_its_unit():
    for text in (
        "K12+345.6",
        "km 12+345,6",
        "12+345.6",
        "12,3456 km",
        "KM 12.3456",
        "12345.6m",
        "12 345,6 m",
    ):
        assert parse_place(text) == 12_345.6, text
    for text in ("12345.6", "12.3456", "12,345 m", "nan m", "K12+", ""):
        with pytest.raises(ValueError, match="Write it as K12"):
            parse_place(text)
