"""The settings of a board, and one read of its file."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from stat import S_ISREG
from zoneinfo import ZoneInfo

from pydantic import field_validator

from pipeline.clients.errors import SourceError
from pipeline.domain.config import ConfigPath, Encoding
from pipeline.domain.evidence import SourceState
from pipeline.domain.links import web_url
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text, all_of
from pipeline.sources.base import Reading, SourceContext
from pipeline.sources.board.sheets import add_csv, add_workbook
from pipeline.sources.board.trello import read_trello
from pipeline.sources.shared.trackers.table import Table, TableSource
from pipeline.sources.shared.trackers.tickets import TicketFilter

_MEGABYTES = {".json": 50}
_USUAL_MEGABYTES = 100
_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_FORMATS = (".xls", ".xlsb", ".ods", ".numbers", ".et", ".pdf", ".zip", ".xml", ".html")

_MISSING = Text(
    "there is no file {file}; export the board to it, or correct “path”", "找不到文件 {file}，请导出看板或修改“path”"
)
_NO_ACCESS = Text(
    "{file} cannot be opened ({reason}); let the bot read it", "无法打开 {file}（{reason}），请给机器人读取权限"
)
_OTHER_FORMAT = Text(
    "{file} is in a format that is not read; save it as CSV or xlsx", "不支持 {file} 的格式，请另存为 CSV 或 xlsx"
)
_TOO_LARGE = Text(
    "{file} is larger than {most} MB; export fewer cards or fewer columns",
    "{file} 超过 {most} MB，请少导出一些卡片或列",
)
_WRONG_ENCODING = Text(
    '{file} is not {encoding} text; save it as CSV UTF-8, or set “encoding”: "gbk" for Chinese Excel, '
    '"cp1252" for Western Excel, "utf-16" for Unicode Text',
    '{file} 不是 {encoding} 编码，请另存为 CSV UTF-8，或设置“encoding”：中文版 Excel 用 "gbk"，'
    '西文版 Excel 用 "cp1252"，Unicode 文本用 "utf-16"',
)
_OLD = Text(
    "{file} was saved on {day}, so later work is missing; export the board again",
    "{file} 保存于{day}，缺少此后的工作，请重新导出看板",
)
_NOT_A_CARD_URL = Text(
    "write a web address with {key} in it, such as https://jira.example.com/browse/{key}.",
    "请填写含有 {key} 的网址，如 https://jira.example.com/browse/{key}。",
)


class BoardSource(TableSource):
    """A source of `type = "board"`."""

    parses_files = True

    type: str = "board"
    path: ConfigPath
    encoding: Encoding = "utf-8"
    sheet: str | None = None
    card_url: str | None = None

    @field_validator("card_url")
    @classmethod
    def _is_a_pattern(cls, url: str | None) -> str | None:
        if url is not None and not (web_url(url) and "{key}" in url):
            raise Refusal(_NOT_A_CARD_URL)
        return url

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        file, zone = self.path.name, self.zone(context)
        try:
            saved = datetime.fromtimestamp(self._saved_at(), zone)
            reading = self._read_cards(span, now, context)
        except (FileNotFoundError, NotADirectoryError):
            raise SourceError(_MISSING.fill(file=file), SourceState.NOT_FOUND) from None
        except OSError as error:
            raise SourceError(_NO_ACCESS.fill(file=file, reason=error.strerror)) from None
        except UnicodeError:
            raise SourceError(_WRONG_ENCODING.fill(file=file, encoding=self.encoding)) from None
        old = _OLD.fill(file=file, day=saved.date()) if saved.date() < _last_working_day(span, now, zone) else None
        return replace(reading, gap=all_of([old, reading.gap]))

    def _saved_at(self) -> float:
        """Return when the file was last saved, after checking that its format and size can be read."""
        facts, suffix = self.path.stat(), self.path.suffix.lower()
        if not S_ISREG(facts.st_mode):
            raise FileNotFoundError
        if suffix in _OTHER_FORMATS:
            raise SourceError(_OTHER_FORMAT.fill(file=self.path.name))
        if facts.st_size > (most := _MEGABYTES.get(suffix, _USUAL_MEGABYTES)) * 2**20:
            raise SourceError(_TOO_LARGE.fill(file=self.path.name, most=most))
        return facts.st_mtime

    def _read_cards(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        ticket_filter = TicketFilter(self.name, f"board:{self.name}", span, now, keeps_backlog=True)
        table, suffix = Table(self, ticket_filter, context, self.card_url), self.path.suffix.lower()
        if suffix == ".json":
            return read_trello(self.path, self.encoding, table)
        if suffix in _WORKBOOKS:
            add_workbook(table, self.path, self.sheet)
        else:
            add_csv(table, self.path, self.encoding)
        return table.reading()


def _last_working_day(span: Span, now: datetime, zone: ZoneInfo) -> date:
    """Return the day that an export must be from to be complete: today, or the fifth day of a past week.

    The span ends half a day after the week does in UTC, so its end's date is the next week's first day.
    """
    today, next_week = now.astimezone(zone).date(), span.end.astimezone(UTC).date()
    return today if today < next_week else next_week - timedelta(days=3)
