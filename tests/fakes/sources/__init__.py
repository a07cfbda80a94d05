"""A set-up for each source. The contract suite finds every `Setup` with a `type` in this folder's modules."""

from datetime import UTC, datetime
from enum import Enum, auto
from pathlib import Path

import tomli_w

from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.sources import source_class
from pipeline.sources.base import Reading, SourceContext
from pipeline.sources.store import InMemorySourceStore
from tests.fakes.service import TOKEN, Reply, Service

SPAN = Span(datetime(2026, 4, 6, tzinfo=UTC), datetime(2026, 4, 13, tzinfo=UTC))
MIDWEEK = datetime(2026, 4, 8, 12, tzinfo=UTC)
LONG_AGO = datetime(2026, 1, 14, 12, tzinfo=UTC)
NOW = datetime(2026, 4, 14, 9, tzinfo=UTC)


class Trait(Enum):
    NETWORK = auto()
    """It reads from `service`, which can be slow, limited or down."""
    TOKEN = auto()
    """It sends a secret, which the service can refuse."""
    DAMAGE = auto()
    """What it reads can be malformed."""


class Setup:
    """A place that knows Ann Li (ann@example.com), and where nothing has happened in SPAN yet."""

    type = ""
    lacks: frozenset[Trait] = frozenset()
    ann: Account
    """The account by which the source knows her."""
    many = 101
    """More than one page holds."""
    service: Service | None = None
    """Set it in `__init__`; it is started and stopped for you."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.store = None
        """Set it to keep what is read from one read to the next."""

    def settings(self) -> dict:
        """The source's table, without `name` and `type`."""
        raise NotImplementedError

    def add_work(self, count: int) -> None:
        """Add `count` things of Ann's at MIDWEEK, each of which gives one piece of evidence."""
        raise NotImplementedError

    def remove(self) -> None:
        """Take away the repository, project, file or channel that the settings name."""
        raise NotImplementedError

    def damage(self) -> None:
        self.service.fail(Reply(200, f"<html>Sign in, {TOKEN}</html>".encode(), {"Content-Type": "text/html"}))

    def revoke(self) -> None:
        self.service.token = "another"

    def table(self, name: str) -> str:
        return f"[[sources]]\n{tomli_w.dumps({'name': name, 'type': self.type, **self.settings()})}"

    def environ(self) -> dict[str, str]:
        return {name: TOKEN for key, name in self.settings().items() if key.endswith("_env")}

    def context(self) -> SourceContext:
        names, store = frozenset({"Ann Li", "Bo Chen"}), self.store or InMemorySourceStore()
        return SourceContext(self.folder / "mirrors", self.environ(), names=names, store=store)

    def read(self, span: Span = SPAN, now: datetime = NOW, **changes) -> Reading:
        table = {"name": "work", "type": self.type, **self.settings(), **changes}
        return source_class(self.type).model_validate(table).read(span, now, self.context())

    def __enter__(self):
        if self.service:
            self.service.__enter__()
        return self

    def __exit__(self, *error) -> None:
        if self.service:
            self.service.__exit__(*error)
