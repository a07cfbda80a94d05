"""Adds the commit that a person is shown when they are asked whether an address is theirs."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("wr_link_requests", sa.Column("example", sa.Text(), nullable=True))
