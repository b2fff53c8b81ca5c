"""Stream consumers, subscribers and dead letters."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "consumers",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("cursor", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "subscribers",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("cursor", sa.BigInteger(), nullable=False),
        sa.Column("failures", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("retry_at", sa.DateTime(timezone=True)),
        sa.Column("problem", sa.Text()),
    )
    subscriber = sa.ForeignKey("subscribers.name", ondelete="CASCADE")
    op.create_table(
        "dead_letters",
        sa.Column("subscriber", sa.Text(), subscriber, primary_key=True),
        sa.Column("sequence", sa.BigInteger(), sa.ForeignKey("events.sequence"), primary_key=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("refused_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False),
        sa.Column("replay", sa.Boolean(), server_default="false", nullable=False),
    )
