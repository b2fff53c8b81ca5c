"""Models that crash on everything, and cameras whose clocks jump."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("frames", sa.Column("clock_shift", sa.Interval()))
    op.add_column("jobs", sa.Column("control", ARRAY(sa.Text())))
    op.create_table(
        "halts",
        sa.Column("node", sa.Text(), primary_key=True),
        sa.Column("stage", sa.Text(), primary_key=True),
        sa.Column("model", sa.Text(), primary_key=True),
        sa.Column("cause", sa.Text(), nullable=False),
        *(
            sa.Column(name, sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False)
            for name in ("since", "retry_at")
        ),
    )
