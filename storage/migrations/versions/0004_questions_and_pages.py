"""Adds the indexes that questions are answered from, and the record of published pages."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _add_indexes()
    _add_pages()


def _add_indexes() -> None:
    """They start empty. Start-up fills the terms as it records who reads each revision, and questions the vectors."""
    op.create_table(
        "wr_terms",
        sa.Column("term", sa.Text(), nullable=False),
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_terms_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("term", "period", "report", name="pk_wr_terms"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_wr_terms_report", "wr_terms", ["report"])
    op.create_table(
        "wr_vectors",
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("numbers", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["report"], ["wr_reports.id"], name="fk_wr_vectors_report", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("report", name="pk_wr_vectors"),
    )


def _add_pages() -> None:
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
