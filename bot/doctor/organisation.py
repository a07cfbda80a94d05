"""Teams and their channels, the model, every source, and how much each source has on each person."""

from collections.abc import Iterator, Sequence

from bot.doctor import models
from bot.doctor.findings import Finding, Verdict, first_few
from handlers.core.chat import ChatError
from handlers.core.context import Services
from handlers.people import profiles
from handlers.people import proposals as accounts
from pipeline.domain.evidence import Snapshot, SourceState
from pipeline.domain.matching import propose, unclaimed_addresses
from pipeline.domain.people import Account, Person
from pipeline.domain.report import Report
from pipeline.drafting.compose import compose
from pipeline.drafting.inputs import History
from pipeline.language.text import Text

_NO_ADMIN = Text(
    "there is none, so alerts reach only the log; list someone under `admins`",
    "没有管理员，告警只会写入日志，请在 `admins` 中添加",
)
_PLATFORM_OFF = Text("it is on {platform}, which is not set up", "它在 {platform} 上，但该平台尚未配置好")
_MEMBERS = Text("{count} {count:member|members}", "{count} 名成员")
_NO_SCHEDULE = Text("none is sent without a schedule; set `draft_at`", "没有日程就不会发送汇总，请设置 `draft_at`")
_NO_LEAD = Text(
    "there is none, so reports are final at once and nobody gets a digest; set `lead`, or a `digest` channel",
    "没有负责人，周报提交后直接定稿，也没有人收到汇总，请设置 `lead` 或 `digest`",
)
_NO_HOLIDAYS = Text(
    "the days off of {year} are not known; upgrade the `holidays` package, or list `holidays` and `workdays`",
    "缺少 {year} 年的放假安排，请升级 `holidays` 包，或填写 `holidays` 和 `workdays`",
)
_EVIDENCE = Text("{count} {count:piece|pieces} of evidence in {weeks} weeks", "{weeks} 周内有 {count} 条记录")
_NO_EVIDENCE = Text(
    "it was read, but has nothing from the last {weeks} weeks; check that it is where the team works",
    "可以读取，但最近 {weeks} 周没有任何记录，请确认团队是否在这里工作",
)
_IDLE = Text(
    "no work in {weeks} weeks was found for {ids}; check their `emails`, or take them off the team",
    "最近 {weeks} 周没有找到 {ids} 的工作记录，请检查其 `emails`，或将其移出团队",
)
_SHARED_NAME = Text(
    "“{name}” is the name of {ids}, so boards and notes match neither; give each an alias that those use",
    "{ids} 都叫“{name}”，看板和会议记录无法区分，请分别添加其中使用的别名",
)
_PROPOSALS = Text(
    "{count} {count:seems|seem} to be your people's; confirm that with `weekly-report match`",
    "有 {count} 个账号可能属于你的成员，请用 `weekly-report match` 确认",
)
_UNCLAIMED = Text(
    "the work under {addresses} is in nobody's report; add any that is your people's to their `emails`",
    "{addresses} 名下的工作没有计入任何人的周报；如果属于你的成员，请加入其 `emails`",
)
_NO_TEAM = Text("on no team; add them to a team's `members`", "不属于任何团队，请加入某个团队的 `members`")
_NO_ACCOUNT = Text("no account", "无账号")
_UNLINKED = Text(
    "list the missing accounts in their `accounts` or `emails`, or run `weekly-report match`",
    "请在其 `accounts` 或 `emails` 中补充账号，或运行 `weekly-report match`",
)
_NO_CHAT = Text(
    "no active chat account is known: list its e-mail address or its id", "没有可用的聊天账号，请填写其邮箱或账号 ID"
)


def examine(services: Services) -> Iterator[Finding]:
    """Yield the findings on the teams, the model, the sources and the people, in that order."""
    yield from _teams(services)
    yield from models.examine(services.writer) if services.writer else ()
    snapshots = accounts.read_recent_weeks(services)
    yield from map(_source, snapshots)
    yield from _people(services, snapshots)


def _teams(services: Services) -> Iterator[Finding]:
    year = services.clock().year
    if not services.org.admins:
        yield Finding(Verdict.NOTE, "admins", _NO_ADMIN)
    for team in services.org.teams.values():
        for key, channel in (("roster", team.roster), ("digest", team.digest)):
            if channel:
                yield _channel(services, f"teams[{team.id}].{key}", channel)
        if team.digest and not team.schedule.draft_at:
            yield Finding(Verdict.NOTE, f"teams[{team.id}].digest", _NO_SCHEDULE)
        if team.schedule.draft_at and not (team.lead or team.deputy or team.digest):
            yield Finding(Verdict.NOTE, f"teams[{team.id}].lead", _NO_LEAD)
        if not team.schedule.calendar.covers(year):
            yield Finding(Verdict.NOTE, f"teams[{team.id}].calendar", _NO_HOLIDAYS.fill(year=year))


def _channel(services: Services, about: str, channel: Account) -> Finding:
    if (chat := services.chats.get(channel.service)) is None:
        return Finding(Verdict.BROKEN, about, _PLATFORM_OFF.fill(platform=channel.service))
    try:
        return Finding(Verdict.FINE, about, _MEMBERS.fill(count=len(chat.members(channel.name))))
    except ChatError as error:
        return Finding(Verdict.BROKEN, about, error.cause)


def _source(snapshot: Snapshot) -> Finding:
    status, about = snapshot.status, f"source {snapshot.status.name}"
    if status.cause is None and not snapshot.evidence:
        return Finding(Verdict.NOTE, about, _NO_EVIDENCE.fill(weeks=accounts.WEEKS_READ))
    if status.cause is None:
        return Finding(Verdict.FINE, about, _EVIDENCE.fill(count=len(snapshot.evidence), weeks=accounts.WEEKS_READ))
    usable = status.state in (SourceState.PARTIAL, SourceState.DISABLED)
    return Finding(Verdict.NOTE if usable else Verdict.BROKEN, about, status.cause)


def _people(services: Services, snapshots: list[Snapshot]) -> Iterator[Finding]:
    for name, ids in services.org.shared_names.items():
        yield Finding(Verdict.NOTE, "people", _SHARED_NAME.fill(name=name, ids=list(ids)))
    for person in accounts.everyone(services, snapshots) if services.chats else ():
        profiles.look_up_profile(services, person)
    people = accounts.everyone(services, snapshots)
    covered = {person.id: _coverage(services, person, snapshots) for person in people}
    yield from filter(None, covered.values())
    # Where no source has anything, the sources' own lines have said why.
    members = {member for team in services.org.teams.values() for member in team.members}
    idle = [person for person, finding in covered.items() if finding is None and person in members]
    if idle and any(each.evidence for each in snapshots):
        yield Finding(Verdict.NOTE, "people", _IDLE.fill(ids=first_few(idle), weeks=accounts.WEEKS_READ))
    if proposals := propose(people, snapshots):
        yield Finding(Verdict.NOTE, "accounts", _PROPOSALS.fill(count=len(proposals)))
    if unclaimed := unclaimed_addresses(people, snapshots):
        yield Finding(Verdict.NOTE, "accounts", _UNCLAIMED.fill(addresses=first_few(unclaimed)))


def _coverage(services: Services, person: Person, snapshots: Sequence[Snapshot]) -> Finding | None:
    """Return how much each source has on a person, or None if no work was found and nothing else is wrong."""
    org = services.org
    if not org.teams_of(person.id):
        return Finding(Verdict.NOTE, person.id, _NO_TEAM)
    names = {source.name for source in org.sources_of(person.id)}
    theirs = [each for each in snapshots if each.status.name in names and each.status.state.has_data]
    counts = {each.status.name: len(each.involving(person.accounts)) for each in theirs}
    blank = Report.blank(person, org.week_of(person, services.clock()), org.template_of(person.id))
    statuses = compose(blank, person, theirs, org.rules_of(person.id), History()).sources
    unlinked = [status.name for status in statuses if status.state is SourceState.UNLINKED]
    amounts = [
        Text.same("{name} {count}").fill(name=name, count=_NO_ACCOUNT if name in unlinked else count)
        for name, count in counts.items()
    ]
    gaps = [_UNLINKED] if unlinked else []
    if services.chats and (person.deactivated or not any(map(person.names_on, services.chats))):
        gaps.append(_NO_CHAT)
    if not gaps and not any(counts.values()):
        return None
    clauses = [_joined(amounts, Text(", ", "，")), *gaps] if amounts else gaps
    return Finding(Verdict.NOTE if gaps else Verdict.FINE, person.id, _joined(clauses, Text("; ", "；")))


def _joined(texts: Sequence[Text], between: Text) -> Text:
    return Text(between.en.join(each.en for each in texts), between.zh.join(each.zh for each in texts))
