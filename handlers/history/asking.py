"""`ask`: a question about the reports that its sender may read, and the answer's message."""

from dataclasses import dataclass, replace

from handlers.core import outbox
from handlers.core.context import RequestContext, Services
from handlers.core.messages import Block, Line, Message, Notice, Paragraph, Section, Span, notice, plain
from handlers.core.sections import entry_line, footnote
from handlers.history.answering import Answer, answer, understood
from handlers.history.finding import Found, find_lines
from pipeline.asking.question import Question
from pipeline.asking.terms import LineSort
from pipeline.dates.ranges import Weeks
from pipeline.domain.people import Account
from pipeline.domain.team_week import team_as_author
from pipeline.language.text import Language, Text, shorten
from pipeline.output.outline import place_of
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.stored_values import from_json, to_json

_LINKS, _LONGEST_LINE = 3, 400

_LOOKING = Text("I am looking through the reports. The answer will come in our DM.", "正在查找，稍后私信回复你。")
_NOTHING = Text("Nothing found in the reports that you may read.", "在你可以查看的周报中没有找到。")
_MORE = Text("There is more: name a person, a team or a shorter time.", "还有更多内容，可以指定人、团队或更短的时间。")
_WRITTEN = Text("✎ Written by a model, and checked against the reports' lines.", "✎ 由模型撰写，已与周报原文核对。")
_SOURCE, _COMMA = Text(" – {source}", " —— {source}"), Text(", ", "，")
_LATEST = Text("latest reports", "最近一份周报")
_SORT_NAMES = {
    LineSort.RISK: Text("risks and blockers", "风险与阻塞"),
    LineSort.RELEASE: Text("releases", "发布"),
    LineSort.PLAN: Text("plans", "计划"),
    LineSort.ONGOING: Text("work in progress", "进行中"),
    LineSort.DONE: Text("finished work", "已完成"),
}


@dataclass(frozen=True)
class _Asked:
    text: str
    address: Account


def ask(ctx: RequestContext, text: str) -> Notice:
    question, is_doubtful = understood(ctx.org, ctx.person, text, ctx.now), not text.endswith(("?", "？"))
    if ctx.services.writer and question.terms:
        key = ctx.store.stash.put(ctx.person.id, to_json(_Asked(text, ctx.address)), ctx.now)
        ctx.store.enqueue(Job(JobKind.ANSWER, ctx.person.id, key))
        return replace(notice(_LOOKING(ctx.language)), doubtful=is_doubtful)
    found = Answer(question, find_lines(ctx.store, ctx.org, ctx.person.id, question))
    return Notice(answer_message(ctx.store, text, found, ctx.language), doubtful=is_doubtful)


def send_answer(services: Services, job: Job) -> None:
    """Answer a question with a model. The job's subject is the asker, and its detail the key of what they asked."""
    with services.db.read() as store:
        stored, person = store.stash.get(job.subject, job.detail), store.people.get(job.subject)
    if stored and person:
        asked = from_json(_Asked, stored)
        found = answer(services, person, asked.text)
        with services.db.write() as store:
            outbox.send_notice(
                store, person.id, answer_message(store, asked.text, found, person.language), asked.address
            )


def answer_message(store: Store, text: str, found: Answer, language: Language) -> Message:
    """Return the answer under its question, and beneath it how the question was understood."""
    question, lines = found.question, tuple(_line(each, found.question, language) for each in found.findings.lines)
    blocks: list[Block] = [Section(text, lines)] if lines else [Paragraph(plain(_NOTHING(language)))]
    when = question.weeks.label if question.weeks else _LATEST if question.is_about_now else None
    sort = _SORT_NAMES[question.sort] if question.sort and not question.terms else None
    who = store.people.name(question.person) if question.person else question.team
    blocks += footnote(who or "", *(each(language) for each in (when, sort) if each))
    blocks += footnote(_WRITTEN(language) if found.is_written else _MORE(language) if found.findings.has_more else "")
    return Message(text, tuple(blocks))


def _line(found: Found, question: Question, language: Language) -> Line:
    """Return a line with where it stands. An author or a week that the question names is not said again."""
    report, entry = found.report, replace(found.entry, text=shorten(found.entry.text, _LONGEST_LINE), marks=())
    week = Weeks(report.period, report.period)
    said = (
        []
        if report.person in (question.person, question.team and team_as_author(question.team))
        else [report.author_name]
    )
    said += [] if question.weeks and len(question.weeks.periods) == 1 else [week.dates(language)]
    source = _SOURCE(language, source=_COMMA(language).join([*said, place_of(report, found.item)(language)]))
    return (*entry_line(entry, language, _LINKS), Span(source, muted=True))
