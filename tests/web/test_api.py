"""The API and the pages over stored runs."""

import csv
import io
import re
from datetime import UTC, datetime

import openpyxl
import pytest
from PIL import Image

from lineside.bench.console import paths
from lineside.bench.history import fill
from lineside.schemas.alarms import SEVERITIES


@pytest.fixture
def wei(site):
    """A reviewer, with five runs on record. The fifth saw the first one's 80 defects again."""
    with site.engine.begin() as db:
        fill(db, 5)
    return site.client("reviewer", name="Wei")


def every(client, url):
    while url:
        page = client.get(url).raise_for_status().json()
        yield from page["items"]
        url = page["next"]


def test_lists_page_through_everything_once_and_every_page_shows(site, wei):
    assert [it["id"] for it in every(wei, "/api/alarms?which=all&limit=170")] == list(range(500, 0, -1))
    assert [it["name"][-1] for it in every(wei, "/api/runs?limit=2")] == list("54321")
    places = [
        (it["line"], it["track"], it["chainage_m"]) for it in every(wei, "/api/defects?state=all&limit=99")
    ]
    assert (places, len(places)) == (sorted(set(places)), 320)
    fixes = list(every(wei, "/api/runs/run-1/fixes?limit=10"))
    assert [it["fix"]["chainage_m"] for it in fixes] == list(range(0, 5000, 200))
    assert fixes[1]["picture_url"] == "/api/frames/4160/picture?box=10,10,50,40"
    assert "is gone" in wei.get(fixes[1]["picture_url"]).text

    queue = list(every(wei, "/api/review?limit=7"))
    ranks = [(SEVERITIES.index(it["severity"]), it["id"]) for it in queue]
    assert ranks == sorted(set(ranks), reverse=True)
    # Of each 100 alarms, those numbered 3, 9, 15, … are active and unjudged: 13 defects and 4 intrusions.
    assert len(queue) == 4 * 13 + 5 * 4
    assert not any(it["defect_id"] and it["run"] == "run-1" for it in queue)

    alarm = wei.get("/api/alarms/403").json()
    assert wei.get(alarm["picture_url"]).content.startswith(b"\xff\xd8")
    small = wei.get(alarm["picture_url"], params={"long_side_px": 42}).content
    assert Image.open(io.BytesIO(small)).size == (42, 28)
    frames = wei.get("/api/alarms/403/frames?each_side=1").json()
    assert [(it["seq"], it["best"], it["box"]) for it in frames] == [
        (56, False, None),
        (57, True, [100, 100, 160, 150]),
        (58, False, None),
    ]
    for path in paths(5):
        assert wei.get(path).status_code == 200, path
    assert "+2.0 %" in wei.get("/runs/run-5").text
    diagram = wei.get("/line?line=L0&track=up&from_m=K0%2B000&to_m=1km").text
    assert (diagram.count('class="defect '), diagram.count('class="fix post" d')) == (7, 6)
    assert "too dark" in diagram

    site.sql("UPDATE runs SET simulated = true WHERE name = 'run-2'")
    site.sql("UPDATE defects SET simulated = true WHERE id BETWEEN 81 AND 160")
    for path in ("/api/alarms?limit=500", "/api/review?limit=500", "/api/defects?limit=500", "/runs"):
        assert set(re.findall(r"run-\d", wei.get(path).text)) - {"run-1"} == {"run-3", "run-4", "run-5"}
    wei.cookies["lineside_data"] = "simulated"
    assert "Simulated data" not in wei.get("/defects?run=run-1").text
    page = wei.get("/alarms").text
    assert (set(re.findall(r"run-\d", page)), "Simulated data" in page) == ({"run-2"}, True)


def test_actions_are_recorded_under_the_callers_name_and_faults_are_named(site, wei):
    assert wei.post("/api/alarms/403/acknowledge").json()["acknowledged_by"] == "Wei"
    wei.post("/api/alarms/403/review", json={"verdict": "false", "note": "=1+1 <b>"}).raise_for_status()
    assert [(it["action"], it["by"], it["note"]) for it in wei.get("/api/alarms/403/history").json()[2:]] == [
        ("acknowledged", "Wei", ""),
        ("reviewed", "Wei", "false: =1+1 <b>"),
    ]
    assert wei.get("/api/defects/3").json()["state"] == "rejected"
    assert wei.post("/api/defects/9/repaired").json()["repaired_by"] == "Wei"
    assert {403, 409} & {it["id"] for it in every(wei, "/api/review")} == set()

    rows = list(
        csv.DictReader(io.StringIO(wei.get("/api/defects.csv?run=run-5").content.decode("utf-8-sig")))
    )
    assert [int(row["id"]) for row in rows] == [n for n in range(6, 81, 3) if n != 9]
    sheet = openpyxl.load_workbook(
        io.BytesIO(wei.get("/api/comparison.xlsx?earlier=run-1&later=run-5").content)
    )
    assert [row[0] for row in sheet.active.values][:4] == ["change", "persisting", "persisting", "rejected"]
    assert len(wei.get("/api/defects.geojson?line=L1&from_m=320&to_m=0").json()["features"]) == 4
    assert wei.get("/api/runs/run-1/report.html").headers["Content-Disposition"].startswith("attachment")

    when = datetime.fromtimestamp(1_800_000_008, UTC).isoformat()
    placed = wei.post("/api/runs/run-1/locate", json=[{"odometer_m": 1020}, {"time": when}, {}]).json()
    assert [it["chainage_m"] for it in placed] == [1000, 200, None]
    table = wei.post("/api/runs/run-1/locate.csv", content="Odometer (m);flaw\n510;crack\n")
    assert (table.headers["Lineside-Placed"], "crack;500,00;" in table.text) == ("1", True)

    change = {"chainage_m": "K0+203", "note": "moved"}
    fix = wei.get("/api/runs/run-1/fixes").json()["items"][1]["id"]
    made = wei.post(f"/api/runs/run-1/fixes/{fix}/change", json=change).json()
    assert (made["by"], made["stated"]["chainage_m"]) == ("Wei", 203)
    assert wei.post(f"/api/runs/run-1/decisions/{made['id']}/undo").json()["undone_by"] == "Wei"

    span = {"from_m": 0, "to_m": "9km", "starts_at": "2020-01-01T00:00Z", "ends_at": "2090-01-01T00:00Z"}
    possession = wei.post("/api/possessions", json=span | {"line": "L1"}).json()
    assert [wei.get(f"/api/alarms/{n}").json()["shelved_by"] for n in (81, 281)] == [None, possession["id"]]
    assert wei.post(f"/api/possessions/{possession['id']}/lift").json()["lifted_by"] == "Wei"

    for status, words, path, body in (
        (404, "there is no alarm 999", "/api/alarms/999/picture", None),
        (404, "there is no run 'a/b'", "/api/runs/a%2Fb/fixes", None),
        (404, "no fix '00000000'", "/api/runs/run-1/fixes/00000000/reject", {}),
        (409, "with itself", "/api/comparison?earlier=run-5&later=run-5", None),
        (409, "start again", "/api/defects?after=9999", None),
        (422, "alarm_id", f"/api/alarms/{2**63}", None),
        (422, "camera", "/api/alarms?camera=%00", None),
        (422, "line", "/api/defects?line=%00", None),
        (422, "severity: unknown key", "/api/alarms?severity=critical", None),
        (422, "from_m", "/api/defects?from_m=nan", None),
        (422, "not a chainage with a unit", "/api/runs/run-2/fixes", {"chainage_m": "12", "odometer_m": 5}),
        (422, "never showed this value", "/api/runs/run-2/fixes", {"chainage_m": 12, "odometer_m": 9e9}),
        (422, "no odometer value and no time", "/api/runs/run-2/fixes", {"chainage_m": 12}),
        (422, "must end after", "/api/possessions", span | {"ends_at": "2019-01-01T00:00Z"}),
        (422, "no header row", "/api/runs/run-2/locate.csv", {}),
    ):
        answer = wei.get(path) if body is None else wei.post(path, json=body)
        assert (answer.status_code, words in answer.json()["detail"]) == (status, True), answer.text
