from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def real_data():
    """The folder of real railway data, which may not be distributed with the project."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real railway data is not at ../shared/data")
    return folder
