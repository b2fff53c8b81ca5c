"""Defects as files for other people's programs."""

import io
import json
from collections.abc import Callable, Sequence
from datetime import datetime

from ...schemas.defects import Defect, Difference
from ...schemas.lines import format_chainage
from ..sheets.writing import Cell, write_table, write_workbook

Listed = Sequence[Defect] | Sequence[Difference]
_COLUMNS = (
    *("id", "state", "severity", "line", "track", "chainage", "chainage_m", "stretch", "uncertainty_m"),
    *(
        "rail",
        "side",
        "kind",
        "cause",
        "message",
        "review",
        "verdict",
        "runs",
        "first_seen_at",
        "last_seen_at",
    ),
    *("run", "alarm_id", "repaired_at", "repaired_in", "repaired_by", "latitude", "longitude", "simulated"),
)


def work_list_csv(listed: Listed) -> bytes:
    """UTF-8 with a byte-order mark, which Excel needs to read anything but its own code page."""
    file = io.StringIO(newline="")
    write_table(file, *_table(listed), decimals={"latitude": 7, "longitude": 7})
    return file.getvalue().encode("utf-8-sig")


def work_list_xlsx(listed: Listed) -> bytes:
    return write_workbook("Work list", *_table(listed))


def geojson(listed: Listed) -> bytes:
    """A defect with no GNSS position is a feature with no geometry."""
    features = [
        {
            "type": "Feature",
            "id": row["id"],
            "geometry": None
            if row["latitude"] is None
            else {"type": "Point", "coordinates": [row["longitude"], row["latitude"]]},
            "properties": row,
        }
        for row in map(_row, listed)
    ]
    collection = {"type": "FeatureCollection", "features": features}
    return json.dumps(collection, ensure_ascii=False, default=datetime.isoformat).encode()


FORMATS: dict[str, Callable[[Listed], bytes]] = {
    "csv": work_list_csv,
    "xlsx": work_list_xlsx,
    "geojson": geojson,
}


def _table(listed: Listed) -> tuple[list[str], list[list[Cell]]]:
    rows = [_row(each) for each in listed]
    return list(rows[0] if rows else _COLUMNS), [list(row.values()) for row in rows]


def _row(each: Defect | Difference) -> dict[str, Cell]:
    if isinstance(each, Difference):
        return {"change": each.change, "reason": each.reason} | _row(each.defect)
    fields = dict(each) | {
        "chainage": None if each.chainage_m is None else format_chainage(each.chainage_m, 1)
    }
    return {name: fields[name] for name in _COLUMNS}
