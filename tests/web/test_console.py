"""A track engineer's day in a real browser, on the real stack."""

import csv
import re
from datetime import UTC, datetime, timedelta

import cv2
from playwright.sync_api import expect

from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Defect, Stretch

FAULTS = [Defect(4, "left", "gauge", "missing"), Defect(12, "right", "field", "missing")]
MARKUP = '<img src=x id="planted">'
RUN, CAMERA, TRACK, USER = (f"{word}/{MARKUP} #?%2F" for word in ("行程", "相机", "上行", "王"))
FRAMES = 22

expect.set_options(timeout=60_000)


def send_run(site):
    camera = Camera(Stretch(DEVELOPMENT_SEEDS + 1, defects=FAULTS, clutter=0))
    gateway, start = site.client("gateway", "*"), datetime.now(UTC)
    own = {"camera": CAMERA, "run": RUN}
    for seq in range(FRAMES):
        fields = {"seq": seq, "view": "downward", "odometer_m": 0.45 * seq, "track": TRACK}
        fields["captured_at"] = (start + timedelta(seconds=seq / 10)).isoformat()
        jpeg = cv2.imencode(".jpg", camera.shoot(0.45 * seq).pixels)[1].tobytes()
        gateway.post("/api/frames", params=own | fields, content=jpeg).raise_for_status()
    gateway.post("/api/frames", json=own | {"end": FRAMES - 1}).raise_for_status()


def downloaded(page, link):
    with page.expect_download() as download:
        link.click()
    with download.value.path().open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def english_in(page):
    """What a reader sees or hovers over, but for names and units."""
    shown = page.evaluate("""() => {
        const copy = document.body.cloneNode(true);
        copy.querySelectorAll("[translate=no], .brand, noscript").forEach((it) => it.remove());
        copy.querySelectorAll("*").forEach((it) => it.append(" "));
        return [copy.textContent, ...[...copy.querySelectorAll("[title]")].map((it) => it.title)].join(" ");
    }""")
    for name in (MARKUP, "%2F"):
        shown = shown.replace(name, "")
    return set(re.findall("[A-Za-z]{2,}", shown)) - {"km", "CSV", "UTC"}


def test_an_engineer_sees_an_alarm_arrive_reviews_it_places_it_and_exports_the_list(
    browser, stack_site, stack_home, add_user, monkeypatch, tmp_path
):
    monkeypatch.setenv("LINESIDE_HOME", str(stack_home))  # Where uploaded pictures are.
    add_user(stack_site, USER)
    page = browser.new_page(base_url=stack_site.url, timezone_id="Asia/Shanghai")
    page.set_default_timeout(60_000)
    page.add_init_script("window.setInterval = () => 0")  # So that only an event can bring an alarm.
    complaints, hosts = [], set()
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda it: "Failed to load resource" in it.text or complaints.append(it.text))
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))

    page.goto("/alarms?kinds=fastener")
    page.get_by_label("Name").fill(USER)
    page.get_by_label("Password").fill("a wrong password")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("the name or the password is wrong")
    page.get_by_label("Password").fill("correct horse")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Live", exact=True)).to_be_visible()

    stack_site.stop()
    expect(page.get_by_text("Not connected")).to_be_visible()
    stack_site.start()
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    rows = page.locator("#list tr", has_text=CAMERA).filter(has_text="Missing clip")
    expect(rows).to_have_count(0)
    send_run(stack_site)
    expect(rows.nth(1)).to_be_visible()
    rows.first.get_by_role("link", name=RUN).click()
    expect(page.get_by_role("link", name="Download the report")).to_be_visible()
    run_url = page.url

    for odometer_m, chainage in ((0, "K12+000"), (9, "K12+009")):
        page.get_by_role("button", name="Add a fix").click()
        page.get_by_label("Odometer (m)").fill(str(odometer_m))
        page.locator("#add").get_by_label("True chainage").fill(chainage)
        page.keyboard.press("Enter")
        expect(page.locator("#fixes")).to_contain_text(chainage)
    expect(page.locator("#drift path.odometer")).to_have_count(1)
    expect(page.locator(".pending")).to_have_count(0)
    expect(page.locator("#decisions")).to_contain_text(USER)
    (tmp_path / "flaws.csv").write_text("odometer_m,flaw\n4.5,crack\n")
    page.get_by_label("File", exact=True).set_input_files(tmp_path / "flaws.csv")
    [flaw] = downloaded(page, page.get_by_role("button", name="Locate"))
    assert (flaw["flaw"], flaw["chainage"]) == ("crack", "K12+004.5")

    page.locator("#run").get_by_role("link", name="Review").click()
    case, queue = page.locator("#case:not([inert])"), page.locator("#queue li")
    first, second = (queue.nth(place).get_attribute("data-alarm") for place in range(2))
    expect(case).to_have_attribute("data-alarm", first)
    assert page.locator(".stage img").evaluate("it => it.naturalWidth") == 768
    with page.expect_response(re.compile("long_side_px=1920")) as neighbour:
        page.keyboard.press("ArrowLeft")
    assert neighbour.value.ok
    page.keyboard.type(f"n{MARKUP} cf\n")
    page.keyboard.press("f")
    expect(case).to_have_attribute("data-alarm", second)
    page.keyboard.press("k")  # A slip is put right.
    expect(case).to_contain_text(f"false: {MARKUP} cf")
    page.keyboard.press("c")
    expect(case).to_have_attribute("data-alarm", second)
    page.keyboard.press("f")
    expect(queue.nth(1)).to_have_attribute("data-verdict", "false")
    said = "SELECT by, note FROM alarm_history WHERE alarm_id = :id AND action = 'reviewed' ORDER BY revision"
    assert stack_site.sql(said, id=int(first)) == [(USER, f"false: {MARKUP} cf"), (USER, "confirmed")]

    page.get_by_role("navigation").get_by_role("link", name="Work list").click()
    page.locator(".chip", has_text=TRACK).click()
    expect(page.locator(".chip[aria-current]")).to_have_text(TRACK)
    listed = {row["alarm_id"]: row for row in downloaded(page, page.get_by_role("link", name="CSV"))}
    assert second not in listed
    assert (listed[first]["verdict"], listed[first]["track"]) == ("confirmed", TRACK)
    assert 12_000 < float(listed[first]["chainage_m"]) < 12_010

    with page.expect_navigation():
        page.get_by_role("button", name="中文").click()
    query = page.url.partition("?")[2]
    of_run = page.evaluate("run => new URLSearchParams({run}).toString()", RUN)
    for url in (
        f"/alarms?{of_run}",
        f"/alarms/{second}",
        f"/review?{of_run}",
        f"/defects?{query}",
        run_url,
        f"/line?{query}",
    ):
        page.goto(url)
        assert (english_in(page), page.locator("#planted").count()) == (set(), 0), url
    page.locator("#diagram .defect").first.click()
    expect(page.locator("h1")).to_contain_text("弹条")
    page.get_by_role("button", name="退出").click()
    expect(page.get_by_role("heading", name="登录")).to_be_visible()
    assert (complaints, hosts) == ([], {stack_site.url.split("/")[2]})
