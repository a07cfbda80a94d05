"""Tokens for the API and the MCP server, of which only a hash is kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from storage.engines import Repository, insert_new
from storage.stored_values import from_row, hash_secret
from storage.tables import api_address, tokens


@dataclass(frozen=True)
class Token:
    """An API token, without its secret."""

    person: str
    name: str
    from_shell: bool
    made_at: datetime
    expires_at: datetime
    used_at: datetime | None = None


class Tokens(Repository):
    def add(self, token: Token, secret: str) -> bool:
        """Store a token, or return False if the person has one of that name."""
        return insert_new(self._db, tokens, **vars(token), digest=hash_secret(secret))

    def find(self, secret: str) -> Token | None:
        return next(iter(self._where(tokens.c.digest == hash_secret(secret))), None)

    def of(self, person: str) -> list[Token]:
        return self._where(tokens.c.person == person)

    def revoke(self, person: str, name: str) -> bool:
        return bool(self._db.execute(tokens.delete().where(tokens.c.person == person, tokens.c.name == name)).rowcount)

    def mark_used(self, secret: str, now: datetime) -> None:
        self._db.execute(tokens.update().where(tokens.c.digest == hash_secret(secret)).values(used_at=now))

    def announce(self, urls: Sequence[str]) -> None:
        """Store the URLs at which `serve` accepts tokens, so that any process can tell people."""
        self._db.execute(api_address.delete())
        for url in urls:
            insert_new(self._db, api_address, url=url)

    def addresses(self) -> list[str]:
        return sorted(self._db.scalars(sa.select(api_address.c.url)))

    def _where(self, condition: sa.ColumnElement[bool]) -> list[Token]:
        rows = self._db.execute(tokens.select().where(condition).order_by(tokens.c.name))
        return [from_row(Token, row) for row in rows]
