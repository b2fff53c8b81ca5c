"""The model store, and which model a job and an alarm belong to."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0013"
down_revision = "0012"


def _key() -> sa.Column:
    return sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True)


def _words(*names: str) -> list[sa.Column]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def _now(name: str) -> sa.Column:
    return sa.Column(name, sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False)


def upgrade() -> None:
    op.add_column("jobs", sa.Column("switch_id", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("alarms", sa.Column("model", sa.Text()))
    op.create_table(
        "models",
        _key(),
        *_words("bundle", "version", "checksum"),
        sa.Column("added_by", sa.Text()),
        _now("added_at"),
        sa.Column("problem", sa.Text()),
        sa.UniqueConstraint("version", "bundle", name="models_name"),
    )
    op.create_index("models_by_checksum", "models", ["checksum", "id"])
    op.create_table(
        "model_files",
        sa.Column("checksum", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("piece", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "model_switches",
        _key(),
        sa.Column("camera", sa.Text()),
        *_words("version", "by", "note"),
        sa.Column("checksums", JSONB(), nullable=False),
        sa.Column("undoes", sa.BigInteger()),
        _now("time"),
    )
    op.create_table(
        "test_sets",
        sa.Column("name", sa.Text(), primary_key=True),
        *_words("detector", "folder"),
        sa.Column("mapping", JSONB(), nullable=False),
    )
