"""What a frame costs each worker process. JPEGs are stored without an attempt to compress them."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("workers", sa.Column("costs_s", JSONB()))
    op.execute("ALTER TABLE alarm_pictures ALTER jpeg SET STORAGE EXTERNAL")
