"""Processing frames again, and what the status is read from."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0010"
down_revision = "0009"


def _now(name: str) -> sa.Column:
    return sa.Column(name, sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False)


def upgrade() -> None:
    op.add_column("runs", sa.Column("generation", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("runs", sa.Column("reprocessing", sa.Boolean(), server_default="false", nullable=False))
    op.add_column("runs", sa.Column("requeued_at", sa.DateTime(timezone=True)))
    op.add_column("jobs", _now("since"))
    op.add_column("workers", _now("idle_since"))
    op.create_index("runs_by_end", "runs", ["finished_at"])
    op.create_index("frames_clashing", "frames", ["run_id", "id"], postgresql_where="clash <> ''")
    op.create_index(
        "observations_failed", "observations", ["run_id", "frame_id"], postgresql_where="status = 'failed'"
    )
    frame = sa.ForeignKey("frames.id", ondelete="CASCADE")
    op.create_table(
        "superseded_observations",
        sa.Column("frame_id", sa.BigInteger(), frame, primary_key=True),
        sa.Column("detector", sa.Text(), primary_key=True),
        sa.Column("generation", sa.BigInteger(), primary_key=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text()),
        sa.Column("checksum", sa.Text()),
        sa.Column("found", JSONB()),
        sa.Column("measured", JSONB()),
    )
    op.create_table(
        "tallies",
        sa.Column("queue", sa.Text(), primary_key=True),
        sa.Column("camera", sa.Text(), primary_key=True),
        sa.Column("slot", sa.BigInteger(), primary_key=True),
        sa.Column("frames", sa.BigInteger(), nullable=False),
        sa.Column("total", sa.BigInteger(), nullable=False),
        _now("counted_at"),
    )
    op.create_table(
        "services",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("problem", sa.Text()),
        _now("stepped_at"),
    )
