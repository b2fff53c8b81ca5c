import traceback

import pytest
from pydantic import ValidationError
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.client import Gateway
from lineside.schemas.settings import Settings


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("database_url", "postgresql://me:hun/ter@127.0.0.1/db"),
        ("database_url", "postgresql://me:hun@ter@127.0.0.1/db"),
        ("database_url", "postgresql://me:hunter/db"),
        ("database_url", "mysql://me:hunter@127.0.0.1/db"),
        ("redis_url", "redis://:hun#ter@127.0.0.1"),
        ("redis_url", "rediss://:hun;ter@127.0.0.1"),
        ("redis_url", "redis://:[hunter]@127.0.0.1"),
        ("redis_url", "redis://me:hunter"),
        ("redis_url", "unix:///run/redis.sock?password=hunter"),
    ],
)
def test_a_url_that_a_library_would_misread_is_refused_and_not_quoted(name, url, tmp_path):
    with pytest.raises(ValidationError) as error:
        Settings(**{name: url})
    assert "hun" not in "".join(traceback.format_exception(error.value))
    if name == "redis_url":
        with pytest.raises(ValueError, match="Redis's URL") as error:
            Gateway(url, spool=tmp_path)
        assert "hun" not in "".join(traceback.format_exception(error.value))


def test_urls_as_hosts_give_them_are_taken():
    for url in (
        "postgresql://me:a%2Fb@[::1]:5432,db2:5433/db?sslmode=verify-full",
        "postgres:///db?host=/run",
    ):
        assert Settings(database_url=url).database_url.get_secret_value() == url
    for url in ("rediss://me:a=b+c@cache:6380/2?ssl_ca_certs=/ca.pem", "unix://:pw@/run/redis.sock?db=1"):
        assert Settings(redis_url=url).redis_url.get_secret_value() == url


@pytest.mark.parametrize(
    ("variable", "status", "said"),
    [
        ("LINESIDE_DATABSE_URL", 2, "Did you mean LINESIDE_DATABASE_URL?"),
        ("LINESIDE_REDIS_URI", 2, "Did you mean LINESIDE_REDIS_URL?"),
        ("LINESIDE_WEBHOST", 2, "Did you mean LINESIDE_WEB_HOST?"),
        ("LINESIDE_DB_URL", 0, "Warning: LINESIDE_DB_URL is no setting"),
        ("LINESIDE_REDIS_PORT", 0, "Warning: LINESIDE_REDIS_PORT is no setting"),  # Kubernetes sets such.
        ("LINESIDE_TOKEN", 0, "Wrote"),
    ],
)
def test_a_misspelt_variable_is_named(variable, status, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, ["init"], env={variable: "hunter"})
    assert (result.exit_code, said in result.stderr.splitlines()[0]) == (status, True)
    assert "hunter" not in result.output
