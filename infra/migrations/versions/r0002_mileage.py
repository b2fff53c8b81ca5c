"""Trails, corrections, calibrations and fixes."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0002"
down_revision = "0001"


def _run_id(*, primary_key: bool) -> sa.Column[int]:
    run = sa.ForeignKey("runs.id", ondelete="CASCADE")
    return sa.Column("run_id", sa.BigInteger(), run, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "trails",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        _run_id(primary_key=False),
        sa.Column("first_s", sa.Double(), nullable=False),
        sa.Column("last_s", sa.Double(), nullable=False),
        sa.Column("post", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("anchor", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("body", JSONB(), nullable=False),
    )
    op.create_index("trails_by_time", "trails", ["run_id", "last_s"])
    op.create_index("trails_posts", "trails", ["run_id", "last_s"], postgresql_where=sa.text("post"))
    op.create_index("trails_anchors", "trails", ["run_id", "last_s"], postgresql_where=sa.text("anchor"))
    op.create_table("corrections", _run_id(primary_key=True), sa.Column("body", JSONB(), nullable=False))
    op.create_table(
        "calibrations",
        _run_id(primary_key=True),
        sa.Column("body", JSONB(), nullable=False),
        sa.Column("warnings", JSONB(), nullable=False),
    )
    op.create_table(
        "fixes",
        _run_id(primary_key=True),
        sa.Column("number", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("chainage_m", sa.Double()),
        sa.Column("stretch", sa.BigInteger()),
        sa.Column("odometer_m", sa.Double()),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("confidence", sa.Double(), nullable=False),
        sa.Column("sightings", sa.BigInteger(), nullable=False),
        sa.Column("camera", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("time_s", sa.Double(), nullable=False),
        sa.Column("box", JSONB(), nullable=False),
    )
