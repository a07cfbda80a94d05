"""Starts someone's draft over the API, and reports its progress without any of its content."""

from dataclasses import dataclass
from typing import Literal

from handlers.api.callers import DATABASE_TIMEOUT, Caller, NotFound
from handlers.core.context import TERMINAL
from handlers.core.outbox import Topic
from handlers.drafts.requests import RECENT
from pipeline.domain.evidence import SourceState
from pipeline.domain.people import CHAT_SERVICES, Account, Person
from pipeline.domain.report import Body, Report, State
from pipeline.language.text import Refusal, Text
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.runs import Run, RunProgress

_NOT_YOURS = Text(
    "“{given}” is nobody whose draft you may start. Give your own id, or, as a lead or admin, a member's.",
    "你不能为“{given}”发起草稿。请填写自己的 id；负责人和管理员也可以填写成员的 id。",
)
_NO_TEAM = Text(
    "{name} is on no team, so there are no sources to read. The admin can add them to one.",
    "{name} 不在任何团队中，没有可读取的数据源。请管理员将其加入团队。",
)
_NOT_THE_START = Text(
    "{given} is not the first day of a week. Its week starts on {first}.",
    "{given} 不是一周的第一天，该周从 {first} 开始。",
)
_TOO_OLD = Text(
    "Someone else's draft can be started only for this week or the last. {name} can ask for {week} themselves.",
    "只能为他人发起本周或上周的草稿。{week} 的草稿请由 {name} 本人生成。",
)
_NO_RUN = Text(
    "That run is not open to you. POST /generate-report answers with the run for a person and week.",
    "你无权查看这个任务。POST /generate-report 会返回某人某周的任务。",
)
_FAILED = Text(
    "Something went wrong on my side. Ask again, and if it happens again the admin can find the cause in my log.",
    "我这边出错了。请重新发起；如果再次出现，请管理员查看日志。",
)
_SKIPPED = Text(
    "No report is due for this week. Its author can still ask for one in chat.",
    "这一周无需提交周报，本人仍可在聊天中生成。",
)
_NOT_READ = Text("Could not read {name}: {cause}.", "未能读取 {name}：{cause}。")
_NO_CHAT = Text("No chat platform is on, so no message is sent.", "没有开启聊天平台，不会发送消息。")
_UNSENT = Text("The message has not arrived: {cause}.", "消息未送达：{cause}。")

RunState = Literal["running", "done", "withheld", "skipped", "failed"]


@dataclass(frozen=True)
class RunStatus:
    """How far a draft that was started over the API has come."""

    run: Run
    state: RunState
    generated: bool
    saved: bool
    notified: bool
    cause: Text | None
    why_not_notified: Text | None


def start(caller: Caller, user: str, week: str) -> RunStatus:
    """Start a person's draft and return its status.

    A repeated call reads the sources again only if there is no draft.
    """
    org, now = caller.services.org, caller.services.clock()
    with caller.services.db.write(DATABASE_TIMEOUT) as store:
        person = person_called(caller, store, user)
        if person is None or not _may_start(caller, person.id):
            raise NotFound(_NOT_YOURS.fill(given=user))
        if not org.teams_of(person.id):
            raise Refusal(_NO_TEAM.fill(name=person.name))
        period = org.week_of(person, now, week)
        # A date in mid-week is refused as ambiguous: a Sunday starts one caller's week and ends another's.
        if week.replace("-", "") in (f"{day:%Y%m%d}" for day in period.days[1:]):
            raise Refusal(_NOT_THE_START.fill(given=week, first=period.first_day.isoformat()))
        if person.id != caller.person.id and period.end < org.week_of(person, now).start:
            raise Refusal(_TOO_OLD.fill(week=period.id, name=person.name))
        run, report = store.runs.open(person.id, period.id), store.reports.find(person.id, period)
        wanted = report is None or (report.body is not Body.WRITTEN and report.state is State.DRAFT)
        if wanted and run.progress is not RunProgress.RUNNING:
            store.runs.mark(run.id, RunProgress.RUNNING)
            store.enqueue(Job(JobKind.RUN, run.id, (now if report else now - RECENT).isoformat()))
        return _status(caller, store, run.id)


def follow(caller: Caller, run_id: str) -> RunStatus:
    """Return the status of a run that the caller could have started."""
    with caller.services.db.read() as store:
        return _status(caller, store, run_id)


def person_called(caller: Caller, store: Store, user: str) -> Person | None:
    """Return the person with this id, name or chat account. “me” is the caller."""
    if user == "me":
        return caller.person
    by_account = (store.people.owner(Account(service, user)) for service in CHAT_SERVICES)
    return store.people.get(caller.services.org.called(user) or user) or next(filter(None, by_account), None)


def why_withheld(report: Report) -> Text:
    """Return a sentence for each source that could not be read."""
    failed = [each for each in report.sources if each.state in (SourceState.UNAVAILABLE, SourceState.NOT_FOUND)]
    causes = [_NOT_READ.fill(name=each.name, cause=each.cause or each.state) for each in failed]
    return Text(" ".join(each.en for each in causes), "".join(each.zh for each in causes))


def _may_start(caller: Caller, person: str) -> bool:
    org, me = caller.services.org, caller.person.id
    return me in (person, *org.admins) or any(t.is_led_by(me) and person in t.members for t in org.teams_of(person))


def _status(caller: Caller, store: Store, run_id: str) -> RunStatus:
    run = store.runs.get(run_id)
    person = store.people.get(run.person) if run else None
    if not (run and person and _may_start(caller, person.id)):
        raise NotFound(_NO_RUN)
    report = store.reports.find(person.id, caller.services.org.week_named(person, run.period))
    generated = report is not None and report.body is Body.WRITTEN
    state: RunState
    if run.progress is RunProgress.RUNNING or generated:
        state, cause = "done" if generated else "running", None
    elif report and report.state is State.SKIPPED:
        state, cause = "skipped", _SKIPPED
    elif report and report.body is Body.WITHHELD and run.progress is RunProgress.DONE:
        state, cause = "withheld", why_withheld(report)
    else:
        state, cause = "failed", _FAILED
    posts = store.posts.of(Topic.REPORT.about(report.id), person.id) if report else []
    posts = [post for post in posts if not post.address or post.address.service != TERMINAL]
    notified = any(post.shown_at for post in posts)
    unsent = next((_UNSENT.fill(cause=post.failure) for post in posts if post.failure), None)
    why_not = unsent if caller.services.chats else _NO_CHAT
    saved = report is not None and report.body is not Body.PENDING
    return RunStatus(run, state, generated, saved, notified, cause, None if notified else why_not)
