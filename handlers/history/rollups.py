"""`rollup`: a self-review from one's own submitted reports or, for a lead, the team's."""

from datetime import date

from handlers.core import outbox
from handlers.core.context import RenderContext, RequestContext
from handlers.core.labels import COPY
from handlers.core.messages import (
    Block,
    Buttons,
    Message,
    Notice,
    Paragraph,
    Section,
    Span,
    Verbatim,
    notice,
    plain,
)
from handlers.core.outbox import Topic
from handlers.core.publish_actions import PUBLISH, PublishAction
from handlers.core.sections import entry_line, footnote
from handlers.history.actions import HistoryAction
from handlers.history.arguments import read_rollup, weeks_named
from handlers.history.queries import shared_reports
from pipeline.dates.ranges import Weeks, parse_range
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import Report, State
from pipeline.domain.team import Team
from pipeline.domain.team_week import team_as_author
from pipeline.language.text import Language, Refusal, Text
from pipeline.organisation import Organisation
from pipeline.rollup.formats import as_text
from pipeline.rollup.summary import Author, Rollup, roll_up
from storage.db import Store

_COPY = "copy"

_MAKING = Text("Your roll-up of {range} will arrive in our DM.", "{range}的总结会私信发给你。")
_NO_LEAD = Text(
    "Only a team's lead, deputy or readers can roll up the team. Leave out “team” to get your own.",
    "只有团队负责人、代理人或指定读者可以汇总团队。去掉“团队”即可生成你自己的总结。",
)
_ONLY_YOU = Text("Roll-up, only you see it", "阶段总结，仅你可见")
_THE_REST = Text(
    "Long themes show their weightiest lines. “history” and “search” find the others.",
    "内容较多的方向只列出最重要的几条，其余可用“历史”或“搜索”查看。",
)
ROLLUP_GONE = Text(
    "That roll-up is no longer on offer. Ask for “rollup” again.", "这份总结已不可用，请重新发送“总结”。"
)


def ask_for_rollup(ctx: RequestContext, rest: str) -> Notice:
    given, for_team = read_rollup(rest)
    weeks, teams = weeks_named(ctx, given), [""]
    if for_team:
        teams = [team.id for team in ctx.org.teams.values() if team.has_reading_role(ctx.person.id)]
        if not teams:
            raise Refusal(_NO_LEAD)
    for team in teams:
        # With the day, so that Copy means the same “last quarter” whenever it is clicked.
        asked = "\n".join([ctx.this_week.local(ctx.now).date().isoformat(), team, given])
        key = ctx.store.stash.put(ctx.person.id, asked, ctx.now)
        outbox.repost(ctx.store, ctx.person.id, Topic.ROLLUP.about(key), ctx.address)
    return notice(_MAKING(ctx.language, range=weeks.label), passing=True)


def copy_rollup(ctx: RequestContext, key: str) -> None:
    if ctx.store.stash.get(ctx.person.id, key) is None:
        raise Refusal(ROLLUP_GONE)
    outbox.repost(ctx.store, ctx.person.id, Topic.ROLLUP.about(key, _COPY), ctx.address)


def render_rollup(view: RenderContext, key: str, purpose: str = "") -> Message:
    """Return the roll-up, built from what the person may read at the time of sending. It is never stored."""
    store, org, person = view.store, view.org, view.store.people.get(view.viewer)
    assert person
    asked = recall_rollup(store, org, person, key)
    if asked is None:
        return Message.saying(ROLLUP_GONE(person.language))
    team, weeks = asked
    rollup = rollup_for(store, org, person, team, weeks, person.language)
    if purpose == _COPY:
        return Message(rollup.title, (Verbatim(as_text(rollup).rstrip()),))
    return _rollup_message(rollup, key)


def recall_rollup(store: Store, org: Organisation, person: Person, key: str) -> tuple[Team | None, Weeks] | None:
    """Return the team and the weeks that the person asked for, or None if that has expired or their role has ended."""
    day, _, asked = (store.stash.get(person.id, key) or "").partition("\n")
    team_id, _, given = asked.partition("\n")
    team = org.teams.get(team_id)
    if not day or (team_id and not (team and team.has_reading_role(person.id))):
        return None
    today = date.fromisoformat(day)
    return team, parse_range(given, today, Period.around(today, person.zone, org.schedule_of(person.id).week_start))


def rollup_for(
    store: Store, org: Organisation, asker: Person, team: Team | None, weeks: Weeks, language: Language
) -> Rollup:
    """Return the asker's own roll-up or, with a team, one of its reports that the asker may read."""
    authors = [
        _author(store, each, shared_reports(store, org, asker.id, each, weeks))
        for each in ([*team.members, *(team_as_author(e.id) for e in org.children_of(team.id))] if team else [asker.id])
    ]
    return roll_up(team.id if team else asker.name, authors, weeks, language, team=team is not None)


def _author(store: Store, person: str, reports: list[Report]) -> Author:
    reopened = (store.reports.get(each.id) for each in reports if each.state is State.DRAFT)
    return Author(store.people.name(person), reports, frozenset(e.period.id for e in reopened if e and e.rework))


def _rollup_message(rollup: Rollup, key: str) -> Message:
    language = rollup.language
    blocks: list[Block] = [Paragraph(plain(text)) for text in (rollup.summary, *(f"⚠ {gap}" for gap in rollup.gaps))]
    for part in rollup.parts:
        more = ((Span(part.more(language), muted=True),),) if part.rest else ()
        title = " · ".join(filter(None, [part.title, part.note]))
        blocks.append(Section(title, tuple(entry_line(entry, language) for entry in part.entries), more))
    blocks += footnote(_THE_REST(language) if any(part.rest for part in rollup.parts) else "")
    copy = HistoryAction.COPY_ROLLUP.button(COPY, language, key, primary=True)
    blocks += [Buttons((copy, PublishAction.ROLLUP.button(PUBLISH, language, key)))] if rollup.parts else []
    return Message(rollup.title, tuple(blocks), rollup.title, _ONLY_YOU(language))
