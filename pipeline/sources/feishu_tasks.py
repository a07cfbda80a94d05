"""Tasks from Feishu task lists that the app is a member of.

    [[sources]]
    name = "tasks"
    type = "feishu_tasks"
    tasklists = ["7c1e52aa-03b4-4d6f-9e21-5b8a40c7d913"]   # each list's guid, or its share link

docs/sources/trackers.md lists every setting.
"""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, tzinfo
from urllib.parse import urlencode, urlsplit
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, field_validator

from pipeline.clients.feishu import Query
from pipeline.domain.evidence import Actor, Obstacle, Role, Status, Tracking
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text
from pipeline.sources.base import Gaps, Reading, SourceContext
from pipeline.sources.shared.feishu_tenant import LAST_MILLISECOND, Tenant
from pipeline.sources.shared.replies import LenientText
from pipeline.sources.shared.trackers.tickets import Ticket, TicketFilter, one_line
from pipeline.sources.shared.trackers.vocabulary import Workflow, WorkflowSource

_GUID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")
_PAGE: Query = {"page_size": 100, "user_id_type": "open_id"}
_NOT_A_LIST = Text(
    "write each task list's share link, or the guid in it.", "请填写每个任务清单的分享链接，或链接中的 guid。"
)


class _Member(BaseModel):
    id: str
    type: str = "user"
    role: str = ""
    name: str = ""


class _Tasklist(BaseModel):
    name: LenientText = ""
    url: str = ""
    owner: _Member | None = None
    members: list[_Member] | None = None


class _Section(BaseModel):
    guid: str = Field(pattern=r"^[\w-]+$")
    name: str = ""


class _Due(BaseModel):
    timestamp: int = Field(default=0, ge=0, lt=LAST_MILLISECOND)
    is_all_day: bool = False

    def day(self, zone: tzinfo) -> date | None:
        """Return the due date. Feishu keeps an all-day date as its midnight in UTC."""
        moment = _moment(self.timestamp)
        return moment.astimezone(UTC if self.is_all_day else zone).date() if moment else None


class _Task(BaseModel):
    guid: str
    summary: str
    completed_at: int = Field(default=0, ge=0, lt=LAST_MILLISECOND)
    due: _Due | None = None
    members: list[_Member] | None = None


class FeishuTasksSource(WorkflowSource):
    """A source of `type = "feishu_tasks"`."""

    platform = "feishu"
    scopes = ("task:section:read", "task:tasklist:read")

    type: str = "feishu_tasks"
    tasklists: tuple[str, ...] = Field(min_length=1, max_length=200)

    @field_validator("tasklists")
    @classmethod
    def _are_guids(cls, given: tuple[str, ...]) -> tuple[str, ...]:
        found = [_GUID.search(each.lower()) for each in given]
        if not all(found):
            raise Refusal(_NOT_A_LIST)
        return tuple(dict.fromkeys(each[0] for each in found if each))

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        feishu, gaps = Tenant(context, self.timeout), Gaps()
        workflow, zone = self.workflow(), ZoneInfo(context.zone)
        members: list[_Member] = []

        def tickets(guid: str) -> Iterator[Ticket]:
            found = feishu.one(_Tasklist, f"/task/v2/tasklists/{guid}", about=guid, under="tasklist")
            members.extend(filter(None, [found.owner, *(found.members or ())]))
            # A task itself is only open or complete. Its section, a column of the list's board, says the rest.
            query = {**_PAGE, "resource_type": "tasklist", "resource_id": guid}
            for section in feishu.each(_Section, "/task/v2/sections", query, about=guid):
                for task in feishu.each(_Task, f"/task/v2/sections/{section.guid}/tasks", _PAGE, about=guid):
                    members.extend(task.members or ())
                    yield _ticket(task, section.name, found, workflow, zone, self.name)

        ticket_filter = TicketFilter(self.name, "feishu_tasks", span, now, keeps_backlog=True)
        evidence = ticket_filter.select(gaps.across(self.tasklists, tickets))
        accounts = frozenset(Account.of("feishu", each.id) for each in members if each.type == "user")
        return Reading(evidence, accounts, gaps.text)


def _ticket(task: _Task, section: str, tasklist: _Tasklist, workflow: Workflow, zone: tzinfo, label: str) -> Ticket:
    completed = _moment(task.completed_at)
    verdict = workflow.judge(section)
    status = Status.DONE if completed and verdict.status is not Status.DROPPED else verdict.status
    # A listed task has no link of its own, and Feishu and Lark keep theirs on different hosts.
    page = urlsplit(tasklist.url)._replace(path="/client/todo/detail", query=urlencode({"guid": task.guid}))
    return Ticket(
        native_id=task.guid,
        ref=task.guid,
        label=label,
        title=task.summary,
        url=page.geturl(),
        actors=tuple(
            Actor(Role.ASSIGNEE, one_line(each.name), (Account.of("feishu", each.id),), each.type == "app")
            for each in task.members or ()
            if each.role == "assignee"
        ),
        tracking=Tracking(
            status,
            one_line(section),
            due=task.due.day(zone) if task.due else None,
            obstacles=(Obstacle(),) if verdict.blocked and not completed else (),
        ),
        closed=completed,
        project=tasklist.name,
    )


def _moment(milliseconds: int) -> datetime | None:
    return datetime.fromtimestamp(milliseconds / 1000, UTC) if milliseconds else None
