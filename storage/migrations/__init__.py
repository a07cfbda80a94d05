"""Brings a database of any earlier format up to this one."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from storage.engines import JOB_TIMEOUT
from storage.tables import PREFIX

_POSTGRESQL_LOCK = 0x7772  # Any number that every process agrees on.


class UnknownFormat(Exception):
    """The database was written by a later release."""


def context_options() -> dict[str, object]:
    def ours(name: str | None, kind: str, _parents: object) -> bool:
        return kind != "table" or (name or "").startswith(PREFIX)

    return {"version_table": f"{PREFIX}version", "include_name": ours, "render_as_batch": True}


def alembic_config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


def upgrade(url: sa.URL) -> None:
    """Run the pending migrations in one transaction.

    It uses a connection of its own, on which SQLite's foreign keys are off. With them on, rebuilding a table would
    delete its children's rows.
    """
    on_sqlite = url.get_backend_name() == "sqlite"
    engine = sa.create_engine(url, poolclass=sa.NullPool, connect_args={"timeout": JOB_TIMEOUT} if on_sqlite else {})
    with engine.begin() as connection:
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if on_sqlite else f"SELECT pg_advisory_xact_lock({_POSTGRESQL_LOCK})"
        )
        config = alembic_config(connection)
        scripts = ScriptDirectory.from_config(config)
        current = MigrationContext.configure(connection, opts=context_options()).get_current_revision()
        if current == scripts.get_current_head():
            return
        if current and current not in {script.revision for script in scripts.walk_revisions()}:
            raise UnknownFormat(current)
        command.upgrade(config, "head")
        if on_sqlite and (orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first()):
            raise RuntimeError(f"The upgrade would leave rows of {orphan[0]} without their parent; it was undone.")
