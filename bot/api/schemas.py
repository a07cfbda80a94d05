"""What the API and the MCP server take and answer. docs/json.md describes the report."""

from datetime import date
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from handlers.api.runs import RunState, RunStatus
from handlers.history import queries
from handlers.history.finding import Findings
from pipeline.domain.evidence import SourceState
from pipeline.domain.item import Impact
from pipeline.domain.report import State
from pipeline.language.text import Language

NO_NUL = r"^[^\x00]*$"
"""PostgreSQL refuses that character, even in a query."""
WEEK = "2026-W15, last, this, or a day in the week"
RANGE = "Such as 2026-Q2, April, last 4 weeks, or 2026-01-05 to 2026-02-27; empty for all time"
WORDS = "One line must have them all"
USER = "A person's id or name, their id on Slack or Feishu, or me"


class _Question(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


class _Answer(BaseModel):
    model_config = ConfigDict(extra="allow")


class Generate(_Question):
    user_id: str = Field(min_length=1, max_length=200, pattern=NO_NUL, description=USER)
    week_start: str = Field(
        min_length=1, max_length=40, description="The week's first day, such as 2026-04-06; or 2026-W15, last or this"
    )


class NewNote(_Question):
    text: str = Field(pattern=NO_NUL, description="Begin it with blocker:, plan: or collab: to choose its field")


class Me(_Answer):
    user_id: str
    name: str
    timezone: str
    language: Language
    teams: list[str]
    week: str = Field(description="This week, in your zone")
    token_expires_at: AwareDatetime


class Noted(_Answer):
    message: str = Field(description="Where the note went")


class Problem(_Answer):
    error: str = Field(description="A fixed word, such as not_found")
    message: str = Field(description="The cause and the fix")


class Run(_Answer):
    id: str
    user_id: str
    week: str
    state: RunState
    generated: bool = Field(description="There is a draft with a body")
    saved: bool = Field(description="The outcome is stored, be it a draft or the reason for none")
    notified: bool = Field(description="A message about it has reached its author")
    cause: str | None = Field(description="Why there is no draft")
    why_not_notified: str | None = Field(description="Null while the message is only on its way")

    @classmethod
    def of(cls, status: RunStatus, language: Language) -> "Run":
        return cls(
            id=status.run.id,
            user_id=status.run.person,
            week=status.run.period,
            state=status.state,
            generated=status.generated,
            saved=status.saved,
            notified=status.notified,
            cause=status.cause(language) if status.cause else None,
            why_not_notified=status.why_not_notified(language) if status.why_not_notified else None,
        )


class Period(_Answer):
    id: str
    start: AwareDatetime
    end: AwareDatetime


class Mode(_Answer):
    kind: Literal["rules", "model"]
    reason: str


class Source(_Answer):
    name: str
    state: SourceState = Field(description="Only with ok or empty does no evidence mean no work")
    detail: str
    fetched_at: AwareDatetime | None


class Blocker(_Answer):
    owner: str | None
    expected: date | None
    first_seen: str


class Detail(_Answer):
    text: str
    evidence: list[str]


class Item(_Answer):
    id: str
    text: str
    origin: Literal["rules", "model", "author"]
    original: str | None = Field(description="The rules' words, where a model wrote the text")
    impact: Impact
    confidence: float
    flags: list[str]
    evidence: list[str]
    project: str | None = Field(description="Null where the report has only one")
    status: Literal["done", "in_progress", "planned", "blocked"] | None
    details: list[Detail] = Field(description="All the pieces of work beneath the line")
    planned_in: Annotated[str | None, Field(exclude_if=lambda value: value is None)] = None
    blocker: Annotated[Blocker | None, Field(exclude_if=lambda value: value is None)] = None


class ReportField(_Answer):
    key: str
    label: str
    items: list[Item]


class BlockerPlan(_Answer):
    item: str
    plan: str


class Evidence(_Answer):
    id: str
    source: str
    kind: str
    ref: str
    title: str
    url: str | None
    occurred_at: AwareDatetime
    fetched_at: AwareDatetime


class WeekOfEvidence(_Answer):
    person: str
    period: Period
    sources: list[Source]
    evidence: list[Evidence]
    warnings: list[str]


class Report(WeekOfEvidence):
    format: Literal[1] = Field(alias="schema")
    state: State
    revision: int
    template: str
    quiet: bool
    mode: Mode
    summary: str | None = Field(description="The opening sentence")
    summary_origin: Literal["rules", "model", "author"] | None
    fields: list[ReportField]
    reference: list[Item]
    reflection: str | None
    blocker_plans: list[BlockerPlan]


class Link(_Answer):
    label: str
    url: str | None


class Line(_Answer):
    field: str = Field(description="The field's key, or reflection")
    text: str
    links: list[Link]
    plan: str | None = Field(description="A blocker's")


class Found(_Answer):
    user_id: str
    name: str
    week: str
    state: State
    submitted_at: AwareDatetime | None
    lines: list[Line] = Field(description="In a search, only those that match")


class Page(_Answer):
    reports: list[Found] = Field(description="Up to ten, the newest first")
    next_page: int | None

    @classmethod
    def of(cls, page: queries.Page[queries.SearchHit]) -> "Page":
        reports = [
            Found(
                user_id=each.person,
                name=each.name,
                week=each.period.id,
                state=each.state,
                submitted_at=each.submitted_at,
                lines=[Line.model_validate(line, from_attributes=True) for line in each.lines],
            )
            for each in page.found
        ]
        return cls(reports=reports, next_page=page.number + 1 if page.more else None)


class AnsweringLine(_Answer):
    name: str = Field(description="The report's author, or its team")
    week: str
    field: str
    text: str
    links: list[Link]


class Answer(_Answer):
    lines: list[AnsweringLine] = Field(description="The best first. None means that nothing was found")
    more: bool

    @classmethod
    def of(cls, findings: Findings) -> "Answer":
        lines = [
            AnsweringLine(
                name=each.report.author_name,
                week=each.report.period.id,
                field=each.item.field,
                text=each.entry.text,
                links=[Link(label=link.label, url=link.url) for link in each.entry.links],
            )
            for each in findings.lines
        ]
        return cls(lines=lines, more=findings.has_more)


class Export(_Answer):
    format: Literal[1] = Field(alias="schema")
    person: str
    exported_at: AwareDatetime
    data: dict[str, list[dict[str, object]]] = Field(description="The stored rows, by table")
