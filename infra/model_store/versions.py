"""Storing bundles under version names, and getting their files back."""

import hashlib
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, text

from ...schemas.bundles import MANIFEST
from ...schemas.model_store import StoredModel
from ..database import allow_pauses, storable

_PIECE_BYTES = 4 * 2**20

_NAME = text("""
    INSERT INTO models (bundle, version, checksum, added_by) VALUES (:bundle, :version, :checksum, :by)
    ON CONFLICT DO NOTHING
""")
_LIST = text("""
    SELECT bundle, version, checksum, added_by, added_at, problem,
        EXISTS (SELECT FROM model_files WHERE model_files.checksum = models.checksum) AS stored
    FROM models ORDER BY id
""")
_STORE = text("""
    INSERT INTO model_files VALUES (:checksum, :name, :piece, :data)
    ON CONFLICT (checksum, name, piece) DO UPDATE SET data = excluded.data
""")
_PIECES = text("SELECT name, data FROM model_files WHERE checksum = :checksum ORDER BY name, piece")


class StoreError(ValueError):
    """A model cannot be stored, found or switched to. The message says why."""


def label_of(checksum: str) -> str:
    """SQL for the names of an observation's `checksum`, such as `rails:shipped-1a2b3c4d+obstacles:may`."""
    return f"""(
        SELECT string_agg(coalesce(
            (SELECT bundle || ':' || version FROM models WHERE models.checksum = part ORDER BY id LIMIT 1),
            regexp_replace(part, '^([0-9a-f]{{8}})[0-9a-f]{{56}}$', '\\1')
        ), '+' ORDER BY place)
        FROM unnest(string_to_array({checksum}, '+')) WITH ORDINALITY AS given(part, place)
    )"""


def name(db: Connection, bundle: str, version: str, checksum: str, by: str | None = None) -> None:
    db.execute(_NAME, {"bundle": bundle, "version": version, "checksum": checksum, "by": by and storable(by)})


def store(db: Connection, checksum: str, files: Iterable[Path]) -> None:
    """Storing a bundle again mends a copy that was damaged."""
    allow_pauses(db)
    for file in files:
        with file.open("rb") as stream:
            for piece, data in enumerate(iter(lambda: stream.read(_PIECE_BYTES), b"")):
                db.execute(_STORE, {"checksum": checksum, "name": file.name, "piece": piece, "data": data})
    note_problem(db, [checksum], None)


def list_models(db: Connection) -> list[StoredModel]:
    """Oldest first."""
    return [StoredModel(**row) for row in db.execute(_LIST).mappings()]


def note_problem(db: Connection, checksums: Iterable[str], problem: str | None) -> None:
    noting = text("UPDATE models SET problem = :problem WHERE checksum = ANY(:checksums)")
    db.execute(noting, {"checksums": list(checksums), "problem": problem and storable(problem)})


@contextmanager
def unpacked(engine: Engine, checksums: Mapping[str, str]) -> Iterator[dict[str, Path]]:
    """Each bundle in a folder that lasts for the block. A model that is loaded meanwhile outlasts it.

    The manifest is checked here, and every other file against the manifest as it is loaded.
    """
    with tempfile.TemporaryDirectory(prefix="lineside-model-") as scratch:
        folders = {bundle: Path(scratch, bundle) for bundle in checksums}
        for bundle, checksum in checksums.items():
            folders[bundle].mkdir()
            with engine.begin() as db:
                allow_pauses(db)
                with db.execute(_PIECES, {"checksum": checksum}, execution_options={"yield_per": 4}) as rows:
                    for file, data in rows:
                        with (folders[bundle] / Path(file).name).open("ab") as stream:
                            stream.write(data)
            manifest = folders[bundle] / MANIFEST
            if not manifest.exists() or hashlib.sha256(manifest.read_bytes()).hexdigest() != checksum:
                raise StoreError(f"the stored copy of {bundle} {checksum[:8]} is damaged; add it again")
        yield folders
