"""Who gets in, and what each role may do."""

import re
import sys

import httpx
import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.cli.users import way_in
from lineside.web import console

RIGHT = "correct horse"


def visitor(site):
    return httpx.Client(base_url=site.url, verify=False)


def log_in(client, name="Wei", password=RIGHT, **options):
    answer = client.post("/api/session", json={"name": name, "password": password}, **options)
    if answer.is_success:
        client.headers["X-CSRF-Token"] = answer.json()["csrf_token"]
    return answer


def accept(client, link, name="Wei", password=RIGHT):
    key = re.search(r"key=(\S+)", link)[1]
    return client.post("/api/session/invitation", json={"key": key, "name": name, "password": password})


def test_every_route_needs_a_login_and_only_a_reviewer_acts(site):
    nobody, gateway, viewer = visitor(site), site.client("gateway", "*"), site.client("viewer")
    routes = {
        (method.upper(), re.sub(r"\{\w+\}", "1", path.replace("{format}", "csv")))
        for path, methods in nobody.get("/api/openapi.json").json()["paths"].items()
        for method in methods
        if path.startswith("/api/") and not path.startswith(("/api/health", "/api/ready", "/api/session"))
    } - {("POST", "/api/frames")}
    assert len(routes) > 30
    for method, path in routes:
        assert nobody.request(method, path).status_code == 401, path
        assert gateway.request(method, path).status_code == 403, path
        if method == "POST" and "locate" not in path:
            assert viewer.post(path).status_code == 403, path

    pages = (console.alarms, console.defects, console.line, console.runs)
    for path in [
        "/password",
        *(re.sub(r"\{.+\}", "1", it.path) for page in pages for it in page.router.routes),
    ]:
        sent = nobody.get(path, headers={"Accept": "text/html"})
        assert (sent.status_code, sent.headers["Location"]) == (
            303,
            f"/login?next={path.replace('/', '%2F')}",
        )
    login = nobody.get("/login", params={"next": "//elsewhere.example"})
    assert "elsewhere" not in login.text
    assert "lineside users add" in login.text
    assert login.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


def test_a_session_acts_only_from_its_own_pages_and_ends(site, add_user):
    add_user(site, "Wei")
    client, other = visitor(site), visitor(site)
    as_a_form = f'{{"name": "Wei", "password": "{RIGHT}"}}'
    for headers in ({"Content-Type": "text/plain"}, {}):
        assert client.post("/api/session", content=as_a_form, headers=headers).status_code == 422
    assert log_in(client, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert "secret" not in client.post("/api/session", json={"password": "secret"}).text

    cookie = log_in(client, " \uff57EI").headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert cookie.partition("=")[2].partition(";")[0] not in str(site.sql("SELECT * FROM sessions"))
    log_in(other)
    act = "/api/alarms/1/acknowledge"
    assert client.post(act).json() == {"detail": "there is no alarm 1"}
    for token in ("", other.headers["X-CSRF-Token"]):
        assert client.post(act, headers={"X-CSRF-Token": token}).status_code == 403

    change = {"old_password": "not the old one", "password": "battery staple"}
    assert client.post("/api/session/password", json=change).status_code == 403
    assert client.post("/api/session/password", json=change | {"old_password": RIGHT}).is_success
    assert (client.get("/api/runs").status_code, other.get("/api/runs").status_code) == (200, 401)

    for ending in ("used_at = now() - interval '13 hours'", "created_at = now() - interval '8 days'"):
        assert log_in(client, password="battery staple").is_success
        site.sql(f"UPDATE sessions SET {ending}")
        assert client.get("/api/runs").status_code == 401
    log_in(client, password="battery staple")
    kept = dict(client.cookies)
    assert client.delete("/api/session").status_code == 204
    client.cookies = kept
    assert client.get("/api/runs").status_code == 401

    assert [log_in(client, password="wrong").status_code for _ in range(6)] == [403] * 5 + [429]
    assert log_in(client, password="battery staple").status_code == 429
    assert log_in(client, "Nobody").json() == {"detail": "the name or the password is wrong"}
    assert log_in(other, password="battery staple", headers={"X-Forwarded-For": "192.0.2.1"}).is_success
    site.sql("UPDATE login_attempts SET made_at = now() - interval '11 minutes'")
    assert log_in(client, password="battery staple").is_success


def test_users_come_by_links_that_work_once(site, blank_database_url, monkeypatch):
    def users(*arguments, **options):
        environment = {"LINESIDE_DATABASE_URL": blank_database_url}
        return CliRunner().invoke(app, ["users", *arguments], env=environment, **options)

    assert "key=" not in way_in(blank_database_url, site.url)
    with monkeypatch.context() as terminal:
        for stream in (sys.stdout, sys.stderr):
            terminal.setattr(stream, "isatty", lambda: True)
        first, second = (way_in(blank_database_url, site.url) for _ in range(2))
    client = visitor(site)
    assert "at least 12" in accept(client, first, password="short").text
    assert accept(client, first).is_success
    assert [accept(visitor(site), link, "Eve").status_code for link in (first, second)] == [422, 422]
    assert way_in(blank_database_url, site.url) == site.url
    [(stored,)] = site.sql("SELECT password FROM users")
    assert stored.startswith("$argon2id$")

    assert "already a user" in users("add", "wei", "--role", "viewer").stderr
    assert users("add", "Li", "--role", "viewer", "--password-stdin", input="short\n").exit_code == 2
    expired = users("add", "Li", "--role", "viewer").stdout
    site.sql("UPDATE invitations SET expires_at = now()")
    assert accept(visitor(site), expired).status_code == 422
    assert re.search(r"Li +viewer +not yet.*\nWei +reviewer +set", users("list").stdout)

    link = users("reset", "Wei").stdout
    assert (client.get("/api/runs").status_code, log_in(client).status_code) == (401, 403)
    client.headers["X-CSRF-Token"] = accept(client, link, "Somebody else").json()["csrf_token"]
    users("role", "Wei", "viewer")
    assert "needs the role reviewer" in client.post("/api/alarms/1/resolve").text
    users("remove", "Wei")
    assert client.get("/api/runs").status_code == 401


def test_a_user_and_a_token_never_share_a_name(site, add_user):
    add_user(site, "Ann")
    site.token("viewer", name="grafana")
    with pytest.raises(ValueError, match="a user is named"):
        site.token("reviewer", name="ann")
    with pytest.raises(ValueError, match="a token is named"):
        add_user(site, "Grafana")
