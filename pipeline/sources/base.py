"""What every source is given, and what it must give back: evidence, and the gaps in it."""

import re
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import ClassVar, TypeVar

from pydantic import Field

from pipeline.clients.errors import SourceError
from pipeline.domain.config import Config
from pipeline.domain.evidence import Evidence
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import Text, all_of, printable
from pipeline.sources.store import InMemorySourceStore, SourceStore

_NO_TOKEN = Text(
    "the variable {name} is empty or not set; put the token in the environment or in .env",
    "环境变量 {name} 未设置或为空，请把令牌写入环境变量或 .env",
)
_NOT_A_TOKEN = Text(
    "the variable {name} holds a space or another character that no token has; copy the token again",
    "环境变量 {name} 含有空格等令牌中不会出现的字符，请重新复制令牌",
)


Place = TypeVar("Place")
T = TypeVar("T")

_MOST_NAMED = 5
_OTHERS = Text("{count} more", "另外 {count} 个")


@dataclass(frozen=True)
class SourceContext:
    """What a source needs from the settings and the machine, beyond its own table."""

    mirrors: Path
    """A private folder for copies of remote data."""
    environ: Mapping[str, str] = field(repr=False)
    """The process's environment with `.env` beneath it. It holds secrets."""
    zone: str = "UTC"
    """The organisation's time zone, for times that a source writes without one."""
    names: frozenset[str] = frozenset()
    """Everyone's names and aliases, for sources that know people only by them."""
    slack_url: str = "https://slack.com/api/"
    feishu_url: str = "https://open.feishu.cn"
    secrets: tuple[str, ...] = field(default=(), repr=False)
    """The bot's own secrets, to be masked wherever a source repeats them."""
    store: SourceStore = field(default_factory=InMemorySourceStore, repr=False, compare=False)
    verifies_deployments: bool = False
    """Some team asks whether finished work was deployed. Otherwise no line uses deployments, and none is read."""
    ids: frozenset[str] = frozenset()
    """The ids in `[[people]]`, which a board may hold in place of names."""


@dataclass(frozen=True)
class Reading:
    """The result of one read: the evidence, and every account that the source has seen."""

    evidence: tuple[Evidence, ...]
    known_accounts: frozenset[Account]
    gap: Text | None = None
    """Why only a part was read, if so."""


def secret(environ: Mapping[str, str], name: str) -> str:
    """Return the token in the variable `name`, or raise SourceError if it is missing or unfit for a header."""
    token = environ.get(name, "").strip()
    if not re.fullmatch("[!-~]+", token):
        raise SourceError((_NOT_A_TOKEN if token else _NO_TOKEN).fill(name=name))
    return token


class Source(Config):
    """One `[[sources]]` table, and how to read what it names."""

    parses_files: ClassVar[bool] = False
    """A source that parses files is read in a process of its own. The others keep their deadline by themselves."""
    gives_leave: ClassVar[bool] = False
    holds_code: ClassVar[bool] = False
    holds_conversations: ClassVar[bool] = False
    """The source holds words about people, as notes and chat do. A team that names such a source keeps it to itself."""
    platform: ClassVar[str | None] = None
    """The chat platform whose credentials it reads with, if any."""
    scopes: ClassVar[tuple[str, ...]] = ()

    name: str = Field(min_length=1, max_length=80)
    type: str
    required: bool = False
    enabled: bool = True
    timeout: float = Field(default=120, gt=0, le=3600, description="Seconds that one read may take.")

    def needed_scopes(self) -> tuple[str, ...]:
        """Return the scopes that the platform must have granted for these settings. `doctor` checks them."""
        return (*self.scopes, "wiki:node:read") if "/wiki/" in self.model_dump_json() else self.scopes

    @property
    def reads_ahead(self) -> bool:
        """Whether a read leaves less for the next one to do, so that one before the draft time is of use."""
        return False

    @abstractmethod
    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        """Return everyone's evidence for the span, or raise SourceError. A failure is never an empty reading."""


class Gaps:
    """Collects the reasons why a read is partial."""

    def __init__(self) -> None:
        self._names: dict[Text, dict[str, None]] = {}

    def add(self, cause: Text, name: str = "") -> None:
        """Record a cause. With a `name`, the cause is a pattern that takes all its `names` and their `count`."""
        self._names.setdefault(cause, {}).update({printable(name): None} if name else {})

    def across(self, places: Iterable[Place], read: Callable[[Place], Iterable[T]]) -> Iterator[T]:
        """Yield what `read` gives for each place, and record a place that fails as a gap.

        If no place gave an item or was read to its end, raise the first failure.
        """
        failures, gave = [], False
        for place in places:
            try:
                for each in read(place):
                    gave = True
                    yield each
                gave = True
            except SourceError as error:
                failures.append(error)
        if failures and not gave:
            raise failures[0]
        for failure in failures:
            self.add(failure.cause)

    @property
    def text(self) -> Text | None:
        return all_of(
            cause.fill(names=abridge(names, _MOST_NAMED, _OTHERS), count=len(names)) if names else cause
            for cause, names in self._names.items()
        )


def abridge(names: Collection[str], most: int, more: Text) -> list[str | Text]:
    """Return the first `most` names, followed by `more` with the `count` of any others."""
    first: list[str | Text] = list(islice(names, most))
    return [*first, more.fill(count=len(names) - most)] if len(names) > most else first
