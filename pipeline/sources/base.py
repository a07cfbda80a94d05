"""What every source is given, and what it must give back."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from pydantic import Field

from pipeline.config import Config
from pipeline.evidence import Evidence, SourceState
from pipeline.people import Account
from pipeline.period import Span
from pipeline.text import Text


@dataclass(frozen=True)
class Surroundings:
    mirrors: Path
    """A private folder for copies of remote data."""
    environ: Mapping[str, str] = field(repr=False)
    """The process's environment with `.env` beneath it. It holds secrets."""
    zone: str = "UTC"
    """The organisation's, for times that a source writes without one."""
    names: frozenset[str] = frozenset()
    """Everyone's names and aliases, for sources that know people only by them."""
    slack_url: str = "https://slack.com/api/"
    feishu_url: str = "https://open.feishu.cn"
    secrets: tuple[str, ...] = field(default=(), repr=False)
    """The bot's own, to be masked wherever a source repeats them."""


@dataclass(frozen=True)
class Reading:
    evidence: tuple[Evidence, ...]
    known_accounts: frozenset[Account]
    gap: Text | None = None
    """Why only a part was read, if so."""


class SourceError(Exception):
    """The source gave nothing that can be trusted. The cause is shown to readers, so it holds no secret."""

    def __init__(self, cause: Text, state: SourceState = SourceState.UNAVAILABLE) -> None:
        super().__init__(cause.en)
        self.cause = cause
        self.state = state


class Source(Config):
    """One `[[sources]]` table, and how to read what it names."""

    name: str = Field(min_length=1, max_length=80)
    type: str
    required: bool = False
    enabled: bool = True
    timeout: float = Field(default=120, gt=0, le=3600, description="Seconds that one read may take.")

    @abstractmethod
    def read(self, span: Span, now: datetime, surroundings: Surroundings) -> Reading:
        """Everyone's evidence for the span, or a SourceError. Never an empty reading in place of an error."""
