"""The doctor's last lines: who will get a draft, when, and when it is due."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.doctor.findings import TEAMS, first_few
from handlers.core.context import Services
from pipeline.domain.people import Person
from pipeline.domain.schedule import Availability
from pipeline.domain.team import Team
from pipeline.language.text import Text
from storage.scheduled_tasks import ScheduledKind

_MOST_TIMETABLES = 4
_WEEKS_AHEAD = 8

_DRAFTS = Text(
    "{n} {n:person|people} in {teams}: draft {at}{own}, due {due} ({zone}).",
    "{teams}的 {n} 人：{own}{at} 收到草稿，{due} 截止（{zone}）。",
)
_OWN_TIME = Text(" their time", "各自时区的 ")
_ON_REQUEST = Text(
    "{n} {n:person|people} in {teams}: a draft only on request; set `draft_at` to send one every week.",
    "{teams}的 {n} 人：只在主动索取时生成草稿；设置 `draft_at` 即可每周自动发送。",
)
_OTHER_TIMES = Text(
    "{n} {n:person|people} in other teams: at other times, which `doctor --all` lists.",
    "其他团队的 {n} 人：时间各不相同，可用 `doctor --all` 查看。",
)
_TEAMS_NAMED = Text("{teams}", "{teams} 团队")
_NO_PLATFORM = Text("Nobody gets a draft until a chat platform works.", "聊天平台可用之前，没有人会收到草稿。")
_LEFT_OUT = Text("No draft, until the above is fixed, for {who}.", "上述问题解决之前收不到草稿：{who}。")
_PEOPLE_NAMED = Text("{n} {n:person|people} ({names})", "{n} 人（{names}）")
_CHANNELS_OF = Text("anyone in {teams}", "{teams}的成员")
_NOBODY = Text(
    "Nobody gets a draft: no team has members. Give a team a `roster` or `members`.",
    "没有人会收到草稿：所有团队都没有成员。请为团队设置 `roster` 或 `members`。",
)


@dataclass(frozen=True)
class _Times:
    """A team's next draft and its deadline."""

    draft: datetime
    deadline: datetime
    zone: str


@dataclass
class _Group:
    """The teams that share a timetable, and their people."""

    teams: list[str] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)


def describe(
    services: Services, people: Sequence[Person], ready: Sequence[Person], unread: Collection[str], *, in_full: bool
) -> Iterator[Text]:
    """Yield who is left out, and then a line for each timetable. `unread` are the teams whose roster is unknown."""
    org, ready_ids = services.org, {each.id for each in ready}
    by_team: dict[str, list[Person]] = {}
    left_out = []
    for person in people:
        if (home := org.home_of(person.id)) is None or person.id not in home.members:
            continue
        if person.id in ready_ids:
            by_team.setdefault(home.id, []).append(person)
        else:
            left_out.append(person.name)
    names = first_few(left_out, len(left_out) if in_full else 3)
    who = [_PEOPLE_NAMED.fill(n=len(left_out), names=names)] if left_out else []
    if unknown := [team for team in org.teams if team in unread and team not in by_team]:
        who.append(_CHANNELS_OF.fill(teams=_named(unknown, in_full=in_full)))
    if not services.chats:
        yield _NO_PLATFORM
    elif who or not by_team:
        yield _LEFT_OUT.fill(who=who) if who else _NOBODY

    groups: dict[_Times | None, _Group] = {}
    for team in (each for each in org.teams.values() if each.id in by_team):
        group = groups.setdefault(_next_times(services, team, by_team[team.id]), _Group())
        group.teams.append(team.id)
        group.people += by_team[team.id]
    largest = sorted(groups.items(), key=lambda each: -len(each[1].people))
    shown = len(largest) if in_full or len(largest) <= _MOST_TIMETABLES else _MOST_TIMETABLES - 1
    for times, group in largest[:shown]:
        yield _line(times, group, in_full=in_full)
    if rest := largest[shown:]:
        yield _OTHER_TIMES.fill(n=sum(len(group.people) for _, group in rest))


def _next_times(services: Services, team: Team, people: Sequence[Person]) -> _Times | None:
    """Return the team's next draft time with its deadline, or None if it is sent no drafts."""
    schedule = team.schedule
    now, availability = services.clock(), Availability(schedule, schedule.zone)
    this_week = schedule.week_of(now)
    with services.db.read() as store:
        was_planned = any(
            store.scheduled.has_any(ScheduledKind.DRAFT, each.id, this_week.shifted(1).id) for each in people
        )
        waiting = store.scheduled.waiting(ScheduledKind.DRAFT, [each.id for each in people])
    unsent = Counter(each.occasion for each in waiting)
    # Last week's draft is still to come if the team drafts on the week's first working day, or if it is late.
    for week in map(this_week.shifted, range(-1, _WEEKS_AHEAD)):
        draft, deadline = availability.draft_time(week), schedule.deadline_of(week)
        # On its first start, `serve` books this week's draft even if its time has passed.
        is_unsent = unsent[week.id] > len(people) / 2 if was_planned else week == this_week
        if draft and draft <= now and is_unsent:
            draft = availability.earliest_from(now)
        if draft and deadline and now <= draft and now < deadline:
            return _Times(draft, deadline, schedule.zone)
    return None


def _line(times: _Times | None, group: _Group, *, in_full: bool) -> Text:
    who = {"n": len(group.people), "teams": _named(group.teams, in_full=in_full)}
    if times is None:
        return _ON_REQUEST.fill(**who)
    offsets = {
        times.draft.astimezone(ZoneInfo(zone)).utcoffset()
        for zone in {times.zone, *(each.zone for each in group.people)}
    }
    own = _OWN_TIME if len(offsets) > 1 else ""
    at, due = _moment(times.draft, times.zone), _moment(times.deadline, times.zone)
    return _DRAFTS.fill(**who, at=at, own=own, due=due, zone=times.zone)


def _named(teams: list[str], *, in_full: bool) -> Text:
    return (_TEAMS_NAMED if in_full or len(teams) <= 2 else TEAMS).fill(n=len(teams), teams=teams)


def _moment(moment: datetime, zone: str) -> Text:
    local = moment.astimezone(ZoneInfo(zone))
    weekday = Text(f"{local:%a}", f"周{'一二三四五六日'[local.weekday()]}")
    return Text("{weekday} {day} {time}", "{day}（{weekday}）{time}").fill(
        weekday=weekday, day=local.date(), time=f"{local:%H:%M}"
    )
