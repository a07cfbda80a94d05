"""A report as a file. Each format's module loads when it is used."""

from datetime import datetime
from enum import StrEnum
from importlib import import_module

from pipeline.domain.report import Report


class Format(StrEnum):
    """A file format for reports. Each value is the name of the module that renders it."""

    TEXT = "text"
    MARKDOWN = "markdown"
    HTML = "html"
    JSON = "json"

    @property
    def suffix(self) -> str:
        return {Format.TEXT: ".txt", Format.MARKDOWN: ".md"}.get(self, f".{self}")

    def render(self, reports: list[Report], now: datetime) -> str:
        rendered: str = import_module(f"{__name__}.{self}").render(reports, now)
        return rendered
