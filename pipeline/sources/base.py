"""What every source is given, and what it must give back."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import ClassVar

from pydantic import Field

from pipeline.clients.errors import SourceError
from pipeline.domain.config import Config
from pipeline.domain.evidence import Evidence
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import Text

_NO_TOKEN = Text(
    "the variable {name} is empty or not set; put the token in the environment or in .env",
    "环境变量 {name} 未设置或为空，请把令牌写入环境变量或 .env",
)
_NOT_A_TOKEN = Text(
    "the variable {name} holds a space or another character that no token has; copy the token again",
    "环境变量 {name} 含有空格等令牌中不会出现的字符，请重新复制令牌",
)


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

    @abstractmethod
    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        """Return everyone's evidence for the span, or raise SourceError. A failure is never an empty reading."""
