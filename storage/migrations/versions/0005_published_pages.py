"""Records published pages, and the accounts that each is shared with."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "wr_pages",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("report", sa.Text(), nullable=True),
        sa.Column("person", sa.Text(), nullable=True),
        sa.Column("team", sa.Text(), nullable=False),
        sa.Column("first_week", sa.Text(), nullable=False),
        sa.Column("last_week", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("tried_at", sa.DateTime(), nullable=True),
        sa.Column("ref", sa.Text(), nullable=True),
        sa.Column("url", sa.Text(), nullable=True),
        sa.Column("digest", sa.Text(), nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_pages_report", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_pages_person", ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id", name="pk_wr_pages"),
        sa.UniqueConstraint("report", "platform", name="uq_wr_pages_report_platform"),
        sa.UniqueConstraint("person", "team", "title", "platform", name="uq_wr_pages_person_team_title_platform"),
    )
    op.create_index("ix_wr_pages_team", "wr_pages", ["team"])
    op.create_table(
        "wr_page_shares",
        sa.Column("page", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=True),
        sa.Column("confirmed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["page"], ["wr_pages.id"], name="fk_wr_page_shares_page", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person"], ["wr_people.id"], name="fk_wr_page_shares_person", ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("page", "account", name="pk_wr_page_shares"),
    )
