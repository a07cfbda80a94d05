"""The settings of an ICS source, and how its file is fetched."""

import logging
import re
from dataclasses import replace
from datetime import datetime
from threading import get_ident
from typing import Self
from zoneinfo import ZoneInfo

import httpx
from pydantic import Field, field_validator, model_validator

from pipeline.clients.errors import SourceError
from pipeline.clients.http import Http
from pipeline.domain.config import ConfigPath, VariableName
from pipeline.domain.evidence import SourceState
from pipeline.domain.links import web_url
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text
from pipeline.sources.base import Gaps, Reading, SourceContext
from pipeline.sources.calendar.events import CalendarEventSource

MOST_BYTES = 20 * 2**20
_OUTLOOK_PATH = "/owa/calendar/"
_OUTLOOK_AGENT = "Mozilla/5.0 (X11; Linux x86_64) Chrome/139.0.0.0 weekly-report-bot"
"""Outlook serves published calendars from its web app, which answers HTTP 500 unless the client names a browser."""

_NO_ADDRESS = Text(
    "the variable {name} does not hold an address; put the calendar's https:// or webcal:// address in it, in .env",
    "环境变量 {name} 中没有有效地址，请在 .env 中把它设为日历的 https:// 或 webcal:// 地址",
)
_MISSING = Text("{name} does not exist; check the source's “path”", "{name} 不存在，请检查该数据源的“path”")
_NO_ACCESS = Text(
    "{name} cannot be opened; check that it is a file and that the bot's user may read it",
    "无法打开 {name}，请确认它是文件，且机器人的用户有读取权限",
)
_TOO_LARGE = Text("{name} is larger than 20 MB; export a shorter range", "{name} 超过 20 MB，请缩短导出的时间范围")
_NOT_A_CALENDAR_URL = Text(
    "write the calendar's https:// or webcal:// address, with no password in it.",
    "请填写日历的 https:// 或 webcal:// 地址，其中不能含有密码。",
)
_ONE_PLACE = Text(
    "give one of `path`, `url`, or `url_env` for an address that is a secret.",
    "`path`、`url` 和 `url_env`（地址需要保密时使用）必须填写一个，且只能填一个。",
)


def _address(given: str) -> str | None:
    """Return the web address with webcal:// as https://, or None if it is not a usable one."""
    return web_url(re.sub("(?i)^webcals?://", "https://", given.strip()))


class CalendarSource(CalendarEventSource):
    """A source of `type = "calendar"`."""

    parses_files = True

    type: str = "calendar"
    path: ConfigPath | None = None
    url: str | None = Field(default=None, repr=False)
    url_env: VariableName | None = None

    @field_validator("url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        if url is not None and not _address(url):
            raise Refusal(_NOT_A_CALENDAR_URL)
        return url

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if [self.path, self.url, self.url_env].count(None) != 2:
            raise Refusal(_ONE_PLACE)
        return self

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        from pipeline.sources.calendar.ics import occurrences

        url = _address(self.url or context.environ.get(self.url_env or "", ""))
        if self.url_env and not url:
            raise SourceError(_NO_ADDRESS.fill(name=self.url_env))
        content, gaps = self._fetch(url) if url else self._open(), Gaps()
        name = self.path.name if self.path else self.name
        events = occurrences(content, name, self.window(span), ZoneInfo(context.zone), gaps)
        # Some feeds repeat the secret part of their address in each event's link. Such links are removed.
        keys = re.findall(r"[\w-]{12,}", httpx.URL(url).raw_path.decode()) if url else []
        safe = (replace(each, url=None) if any(key in (each.url or "") for key in keys) else each for each in events)
        return replace(self.reading(safe, span, now, context), gap=gaps.text)

    def _open(self) -> bytes:
        assert self.path
        try:
            if self.path.stat().st_size > MOST_BYTES:
                raise SourceError(_TOO_LARGE.fill(name=self.path.name))
            return self.path.read_bytes()
        except FileNotFoundError:
            raise SourceError(_MISSING.fill(name=self.path.name), SourceState.NOT_FOUND) from None
        except OSError:
            raise SourceError(_NO_ACCESS.fill(name=self.path.name)) from None

    def _fetch(self, url: str) -> bytes:
        site, reader = str(httpx.URL(url).copy_with(raw_path=b"/", fragment=None)), get_ident()
        headers = {"Accept": "text/calendar, */*"}
        if httpx.URL(url).path.lower().startswith(_OUTLOOK_PATH):
            headers["User-Agent"] = _OUTLOOK_AGENT

        def is_of_another_read(record: logging.LogRecord) -> bool:
            return record.thread != reader

        # httpx logs the whole address of each request, and a feed's address is a secret. So this thread's records are
        # dropped.
        logging.getLogger("httpx").addFilter(is_of_another_read)
        try:
            with Http(
                site, timeout=self.timeout, headers=headers, token_env=self.url_env, most_bytes=MOST_BYTES
            ) as http:
                return http.send("GET", url, about=self.name).content
        finally:
            logging.getLogger("httpx").removeFilter(is_of_another_read)
