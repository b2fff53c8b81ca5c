import csv
import io
from datetime import UTC, datetime
from urllib.parse import unquote

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.web.api.files import Download
from lineside.web.sheets.numbers import read_numbers
from lineside.web.sheets.tables import Column, SheetError, read_columns
from lineside.web.sheets.times import read_times
from lineside.web.sheets.writing import write_table, write_workbook

SPELLINGS = {"file": (), "odometer_m": ()}


def column(*cells, separator=";"):
    lines = list(range(2, len(cells) + 2))
    return Column(file="log.csv", name="x", cells=list(cells), lines=lines, separator=separator)


def read(tmp_path, content):
    path = tmp_path / "log.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_columns(path, SPELLINGS, required="odometer_m")


@pytest.mark.parametrize(
    "content",
    [
        "file,odometer_m\na.jpg,1.5\nb.jpg,1200\n",
        "\ufefffile;odometer_m\r\na.jpg;1,5\r\nb.jpg;1.200,0\r\n",
        "file\todometer_m\ra.jpg\t1.5\rb.jpg\t1 200",
        "Run 7, northbound\n\nFILE , Odometer (m) ,\na.jpg, 1.5 ,\n,,\n\nb.jpg,1.2e3,\n",
        'sep=,\n"odometer_m","remark","File"\n"1.5 m","two\nlines","a.jpg"\n"1,200.0 m",,b.jpg\n',
        "file,odometer_m\na.jpg,1.5\n# logger restarted\nfile,odometer_m\nb.jpg,1200\n",
        "里程记录\nfile,odometer_m\na.jpg,1.5\nb.jpg,1200\n".encode("gbk"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, content):
    columns = read(tmp_path, content)
    assert columns["file"].cells == ["a.jpg", "b.jpg"]
    assert read_numbers(columns["odometer_m"], unit="m").tolist() == [1.5, 1200]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("file,odometer_m\n", "no rows"),
        ("file,odometer_km\na.jpg,1\n", "no header row.*odometer_km"),
        ("file,odometer_m\na.jpg,1\n".encode("utf-16"), "UTF-8"),
        ("file,odometer_m,Odometer M\na.jpg,1,2\n", "two columns"),
        ("title\nfile,odometer_m\na.jpg,1,5\n", "line 3: 'a.jpg,1,5' has more cells"),
        ('file,odometer_m\n"a.jpg,1\nb.jpg,2\n', "double quotes"),
    ],
)
def test_a_table_that_cannot_be_read_names_the_cause(tmp_path, content, cause):
    with pytest.raises(SheetError, match=cause):
        read(tmp_path, content)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234", "0,500"], [1.234, 0.5]),
        (["1,234", "12.5"], [1234, 12.5]),
        (["1.234", "1.234.567"], [1234, 1234567]),
        (["−3", "\uff11\uff12", "1\u202f234,5"], [-3, 12, 1234.5]),
        (["", "n/a", "NaN", "[m]", "7"], [np.nan] * 4 + [7]),
    ],
)
def test_the_whole_column_decides_the_decimal_mark(cells, expected):
    np.testing.assert_array_equal(read_numbers(column(*cells), unit="m"), expected)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["998", "1.020"], r"line 3: x '1.020' could be 1020"),
        (["1.5", "2,5"], "line 3: x '2,5' has another decimal mark"),
        (["1", "inf"], "line 3.*not a number"),
        (["1e999"], "too large"),
        (["1.2 km"], "not a number"),
        (["#DIV/0!"], "not a number"),
    ],
)
def test_a_doubtful_number_names_its_line_and_value(cells, cause):
    with pytest.raises(SheetError, match=cause):
        read_numbers(column(*cells), unit="m")


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.integers(-(10**9), 10**9), min_size=1), st.sampled_from([",.", ".,", " ,", "'."]))
def test_numbers_survive_any_national_spelling(hundredths, marks):
    cells = [f"{number / 100:,.2f}".translate(str.maketrans(",.", marks)) for number in hundredths]
    assert read_numbers(column(*cells)).tolist() == [number / 100 for number in hundredths]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.text("0123456789:.,-+/ TZeapmJan", max_size=24), min_size=1, max_size=3))
def test_any_text_gives_a_value_for_each_row_or_a_message(cells):
    try:
        seconds = read_times(column(*cells)).seconds
    except SheetError as error:
        message = str(error)
    else:
        message = None
    assert len(seconds) == len(cells) if message is None else message.startswith("log.csv, line ")


@pytest.mark.parametrize(
    "cells",
    [
        ("2027-02-01T23:59:59Z", "2027-02-02T00:00:00.5Z"),
        ("2027-02-02 07:59:59+08:00", "2027-02-01 19:00:00,5 -0500"),
        ("2027/02/01 23:59:59", "2027年2月2日 0:00:00.5"),
        ("01/02/2027 23:59:59", "02/02/2027 00:00:00.5"),
        ("2/1/2027 11:59:59 PM", "2/2/2027 12:00:00.5 AM"),
        ("01.02.2027, 23:59:59", "2 Feb 2027 00:00:00.500"),
        ("1801526399", "1801526400.5"),
        ("1801526399000", "1801526400500"),
    ],
)
def test_dates_read_the_same_in_any_spelling(cells):
    times = read_times(column(*cells))
    first_s = datetime(2027, 2, 1, 23, 59, 59, tzinfo=UTC).timestamp()
    assert times.dated
    assert times.seconds.tolist() == [first_s, first_s + 1.5]


@pytest.mark.parametrize(
    "cells",
    [("23:59:59", "00:00:00.5"), ("59:59", "1:00:00,5"), ("01/02/2027 08:00:00", "01/02/2027 08:00:01.5")],
)
def test_times_with_no_certain_date_keep_their_intervals(cells):
    times = read_times(column(*cells))
    assert not times.dated
    assert np.diff(times.seconds).tolist() == [1.5]


def test_a_date_whose_seconds_a_spreadsheet_dropped_is_refused():
    with pytest.raises(SheetError, match=r"line 2.*no seconds"):
        read_times(column("31/01/2027 08:15", "31/01/2027 08:16"))


def test_a_spreadsheets_count_of_days_is_not_taken_for_seconds():
    dated = read_times(column("46401.3437731481", "46401.3437905093"))
    assert (dated.dated, dated.seconds.tolist()) == (True, [1799914502, 1799914503.5])
    assert read_times(column("0.3437731481", "0.3437905093")).seconds.tolist() == [29702, 29703.5]
    with pytest.raises(SheetError, match=r"line 2.*count of days"):
        read_times(column("46401.34377", "46401.34378"))
    for cells in (("46401.34", "46401.35"), ("0.0005", "0.0010", "2.5005")):
        assert read_times(column(*cells)).seconds.tolist() == [*map(float, cells)]


def test_written_text_stays_text_and_numbers_stay_numbers():
    file = io.StringIO(newline="")
    write_table(file, "abcdefg", [["=x.jpg", "-1+2.jpg", 'a,"b".jpg', -12.345, -0.0001, None, 7]])
    assert list(csv.reader(io.StringIO(file.getvalue())))[1] == [
        *("'=x.jpg", "'-1+2.jpg", 'a,"b".jpg'),
        *("-12.345", "0.000", "", "7"),
    ]


def test_a_name_stays_text_in_a_workbook_and_in_the_header_that_saves_it():
    name = '=HYPERLINK("x");\r\nSet-Cookie: 夜'
    answer = Download.of(write_workbook("defects", ["camera"], [[name]]), name, "xlsx")
    cell = openpyxl.load_workbook(io.BytesIO(answer.body)).active["A2"]
    assert (cell.data_type, cell.value[:15]) == ("s", name[:15])
    saved_as = answer.headers["Content-Disposition"].removeprefix("attachment; filename*=UTF-8''")
    assert (unquote(saved_as), set(saved_as) & set('";\r\n')) == (f"{name}.xlsx", set())
