"""Cards from a Feishu Bitable (多维表格, Lark Base) that is shared with the app.

    [[sources]]
    name = "board"
    type = "bitable"
    url = "https://example.feishu.cn/base/Qm4RbT7xKa2?table=tblP8w3Zc"
    columns = { assignee = "跟进人" }              # optional: fields that do not go by a usual name

docs/sources/trackers.md lists every setting.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from pydantic import BaseModel, field_validator

from pipeline.clients.errors import SourceError
from pipeline.clients.feishu import Query
from pipeline.domain.evidence import Actor, Role
from pipeline.domain.links import web_url
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text, all_of
from pipeline.sources.base import Reading, SourceContext
from pipeline.sources.shared.feishu_tenant import LAST_MILLISECOND, Tenant
from pipeline.sources.shared.trackers.columns import GROUPING, Cells, Layout
from pipeline.sources.shared.trackers.rows import Row
from pipeline.sources.shared.trackers.table import Table, TableSource
from pipeline.sources.shared.trackers.tickets import TicketFilter, one_line

MOST_RECORDS = 50_000
_PAGE: Query = {"page_size": 500, "user_id_type": "open_id"}
_DATE_TYPES = (5, 1001, 1002)
_RECORD_ID = re.compile(r"rec(?=.*[A-Z\d])[A-Za-z\d]{7,}")

_NOT_A_BITABLE = Text(
    "the wiki page in “url” is not a Bitable; open the table and copy its address",
    "“url”指向的知识库页面不是多维表格，请打开数据表后复制地址",
)
_NO_RECORDS = Text(
    "Feishu shows the app no records; if the table has some, give the app the manager role under Advanced permissions",
    "飞书没有向应用返回任何记录；如果表中有记录，请在“高级权限”中给应用可管理权限",
)
_TOO_MANY = Text(
    "the table has more than {most:,} records, and the rest were not read; put a filtered view's address in “url”",
    "数据表的记录超过 {most:,} 条，其余部分未读取，请在“url”中填写带筛选条件的视图地址",
)
_NOT_A_TABLE = Text(
    "open the table in a browser and copy the whole address, with its ?table=tbl… part.",
    "请在浏览器中打开该数据表，复制包含 ?table=tbl… 的完整地址。",
)


class _Address(NamedTuple):
    page: str
    in_wiki: bool
    token: str
    table: str
    view: str

    @classmethod
    def parse(cls, url: str) -> "_Address":
        parts = urlsplit(web_url(url) or "")
        path, query = re.fullmatch(r"/(base|wiki)/(\w+)/?", parts.path), dict(parse_qsl(parts.query))
        if not path or not query.get("table", "").isalnum():
            raise Refusal(_NOT_A_TABLE)
        page = parts._replace(query="", fragment="").geturl()
        return cls(page, path[1] == "wiki", path[2], query["table"], query.get("view", ""))


class _Field(BaseModel):
    field_name: str
    type: int
    is_primary: bool = False


class _Record(BaseModel):
    record_id: str
    fields: dict[str, Any] = {}
    created_time: int | None = None
    last_modified_time: int | None = None


class BitableSource(TableSource):
    """A source of `type = "bitable"`."""

    platform = "feishu"
    scopes = ("base:field:read", "base:record:retrieve")

    type: str = "bitable"
    url: str

    @field_validator("url")
    @classmethod
    def _names_a_table(cls, url: str) -> str:
        _Address.parse(url)
        return url

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        feishu, address = Tenant(context, self.timeout), _Address.parse(self.url)
        path = f"/bitable/v1/apps/{_app_token(feishu, address)}/tables/{address.table}"
        fields = list(feishu.each(_Field, f"{path}/fields", {"page_size": 100}, about=address.table))
        layout = self._layout(fields)
        used = {index for indexes in layout.places.values() for index in indexes}
        # No filter is sent, because Feishu would then ignore the view.
        body = {"field_names": [fields[index].field_name for index in sorted(used)], "automatic_fields": True}
        body |= {"view_id": address.view} if address.view else {}
        about = f"{address.table} ({address.view})" if address.view else address.table
        found = feishu.search(_Record, f"{path}/records/search", _PAGE, body, about=about)
        records = list(islice(found, MOST_RECORDS + 1))

        table = Table(self, TicketFilter(self.name, f"bitable:{address.table}", span, now, keeps_backlog=True), context)
        zone, pick, ids = self.zone(context), layout.picker(), {each.record_id for each in records}
        for number, record in enumerate(records[:MOST_RECORDS], 1):
            values = [record.fields.get(each.field_name) for each in fields]
            cells = pick([_text(value, each.type, zone) for value, each in zip(values, fields, strict=True)])
            for role, name in ((Role.ASSIGNEE, "assignee"), (Role.TESTER, "tester")):
                if people := tuple(_people(role, [values[index] for index in layout.places.get(name, ())])):
                    # Two people can share a name, so the cell is known by their ids.
                    cell = " ".join(each.accounts[0].name for each in people)
                    table.names.set_actors(role, cell, people)
                    cells = cells._replace(**{name: cell})
            table.add(Row(str(number), _with_record_details(cells, record, address, ids), record.record_id))
        reading = table.reading()
        too_many = _TOO_MANY.fill(most=MOST_RECORDS) if len(records) > MOST_RECORDS else None
        return replace(reading, gap=all_of([too_many if records else _NO_RECORDS, reading.gap]))

    def _layout(self, fields: Sequence[_Field]) -> Layout:
        headers = [each.field_name for each in fields]
        layout = Layout.of(headers, self.columns)
        primary = next((index for index, each in enumerate(fields) if each.is_primary), None)
        if not self.columns.title and "title" not in layout.places and primary is not None:
            # A first field called 项目名称 holds each record's title, and does not group the records.
            guessed = [name for name in GROUPING if not getattr(self.columns, name, None)]
            places = {name: at for name, at in layout.places.items() if not (name in guessed and primary in at)}
            layout = replace(layout, places={**places, "title": [primary]})
        if fault := layout.fault(has_owner=bool(self.owner)):
            raise SourceError(fault)
        return layout


def _app_token(feishu: Tenant, address: _Address) -> str:
    if not address.in_wiki:
        return address.token
    node = feishu.wiki_node(address.token, about=address.token)
    if node.obj_type != "bitable":
        raise SourceError(_NOT_A_BITABLE)
    return node.obj_token


def _with_record_details(cells: Cells, record: _Record, address: _Address, ids: set[str]) -> Cells:
    """Return the cells with the times and the link that every record has. A blank record stays blank."""
    if not cells.title:
        return cells
    # A blocker in another table or outside the view has no title to show, but still blocks.
    blockers = (
        "true" if _RECORD_ID.fullmatch(each) and each not in ids else each for each in cells.blocked.split("\n")
    )
    # A link gives only record ids, which name no project, and no parent that was not read.
    projects = (each for each in cells.project.split("\n") if not _RECORD_ID.fullmatch(each))
    parents = (each for each in cells.parent.split("\n") if each in ids or not _RECORD_ID.fullmatch(each))
    return cells._replace(
        created=cells.created or str(record.created_time or ""),
        updated=str(record.last_modified_time or ""),
        blocked="\n".join(blockers),
        project=next(projects, ""),
        parent=next(parents, ""),
        url=f"{address.page}?{urlencode({'table': address.table, 'record': record.record_id})}",
    )


def _text(value: Any, kind: int, zone: tzinfo) -> str:
    """Return a field's value as an export would write it."""
    match value:
        case None:
            return ""
        case {"type": int(inner), "value": inner_value}:  # A formula or a lookup.
            return _text(inner_value, inner, zone)
        case {"link_record_ids": linked}:
            return _text(linked, kind, zone)
        case dict():
            return str(value.get("text") or value.get("name") or "")
        case list():
            is_prose = all(isinstance(each, dict) and "text" in each for each in value)
            return ("" if is_prose else "\n").join(_text(each, kind, zone) for each in value)
        case int() | float() if kind in _DATE_TYPES and 0 < value < LAST_MILLISECOND:
            return f"{datetime.fromtimestamp(value / 1000, zone):%Y-%m-%d %H:%M:%S}"
    return str(value)


def _people(role: Role, value: Any) -> Iterator[Actor]:
    match value:
        case list():
            for each in value:
                yield from _people(role, each)
        case {"value": inner_value}:
            yield from _people(role, inner_value)
        case {"id": str(open_id)}:
            emails = [Account.email(value["email"])] if value.get("email") else []
            yield Actor(role, one_line(str(value.get("name") or "")), (Account.of("feishu", open_id), *emails))
