"""The register of landmarks, their trails, and people's decisions about fixes."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0008"
down_revision = "0007"


def _id() -> sa.Column[int]:
    return sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True)


def _owner(name: str, table: str, *, primary_key: bool = False) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.BigInteger(), owner, primary_key=primary_key, nullable=False)


def _register() -> None:
    op.create_table(
        "landmarks",
        _id(),
        sa.Column("line", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("track", sa.Text()),
        sa.Column("chainage_m", sa.Double(), nullable=False),
        sa.Column("stretch", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("added_by", sa.Text(), nullable=False),
        sa.Column("added_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False),
        sa.UniqueConstraint("line", "name", name="landmarks_identity"),
    )
    op.create_table(
        "landmark_crops",
        _id(),
        _owner("landmark_id", "landmarks"),
        sa.Column("jpeg", sa.LargeBinary(), nullable=False),
        sa.Column("box", JSONB(), nullable=False),
        sa.Column("file", sa.Text(), nullable=False),
    )
    op.create_index("landmark_crops_of_landmark", "landmark_crops", ["landmark_id"])
    op.create_table(
        "landmark_appearances",
        _owner("crop_id", "landmark_crops", primary_key=True),
        sa.Column("checksum", sa.Text(), primary_key=True),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "landmark_register",
        sa.Column("id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Uuid(), nullable=False),
    )
    op.execute("INSERT INTO landmark_register VALUES (1, gen_random_uuid())")


def upgrade() -> None:
    _register()
    op.create_table(
        "landmark_trails",
        _id(),
        _owner("run_id", "runs"),
        sa.Column("last_s", sa.Double(), nullable=False),
        sa.Column("matched", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("body", JSONB(), nullable=False),
    )
    op.create_index("landmark_trails_by_time", "landmark_trails", ["run_id", "last_s"])
    op.create_index(
        "landmark_trails_matched",
        "landmark_trails",
        ["run_id", "last_s"],
        postgresql_where=sa.text("matched"),
    )
    op.create_table(
        "decisions",
        _id(),
        _owner("run_id", "runs"),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("fix", JSONB(), nullable=False),
        sa.Column("stated", JSONB()),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False),
        sa.Column("undone_by", sa.Text()),
        sa.Column("undone_at", sa.DateTime(timezone=True)),
    )
    op.create_index("decisions_of_run", "decisions", ["run_id"])
    op.create_table(
        "mileage_requests",
        _id(),
        _owner("run_id", "runs"),
        sa.Column("decided", sa.Boolean(), server_default="false", nullable=False),
    )
    op.add_column("fixes", sa.Column("source", sa.Text(), server_default="post", nullable=False))
    op.add_column("fixes", sa.Column("decision", sa.BigInteger()))
