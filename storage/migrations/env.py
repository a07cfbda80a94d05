"""Alembic runs this file; `storage.migrations.upgrade` gives it the connection."""

from typing import Any

from alembic import context

from storage.migrations import context_options
from storage.tables import metadata

options: dict[str, Any] = context_options()
context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, **options)
with context.begin_transaction():
    context.run_migrations()
