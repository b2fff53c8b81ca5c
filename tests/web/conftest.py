import shutil

import pytest
from playwright.sync_api import sync_playwright

from lineside.infra.users import accounts, passwords


@pytest.fixture
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def add_user(monkeypatch):
    """Adds a user whose password is `correct horse`. Hashes are made cheap meanwhile."""
    monkeypatch.setattr(passwords, "_HASHER", passwords.PasswordHasher(time_cost=1, memory_cost=64))

    def add(site, name, role="reviewer"):
        with site.engine.begin() as db:
            accounts.set_password(db, accounts.add_user(db, name, role), passwords.hashed("correct horse"))

    return add
