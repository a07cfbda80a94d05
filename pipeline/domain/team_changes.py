"""Changes that a lead makes to a team's settings in chat, and how they combine with the settings file."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from enum import StrEnum
from typing import Any

from pipeline.domain.evidence import stable_id
from pipeline.domain.schedule import Schedule, WeeklyTime
from pipeline.domain.team import Team, channel_named
from pipeline.language.text import Refusal

Value = str | int | tuple[str, ...] | None
"""A setting in the form in which it is stored. A time is "16:00", or with its weekday's number "4 16:00"."""


class Key(StrEnum):
    """What can be changed in chat. The values are the keys of `[[teams]]`, and are stored."""

    DRAFT_AT = "draft_at"
    DEADLINE = "deadline"
    PEERS = "peers"
    TEMPLATE = "template"
    DIGEST = "digest"


SCHEDULE_KEYS = (Key.DRAFT_AT, Key.DEADLINE)


class ChangeState(StrEnum):
    """The values are stored."""

    WAITING = "waiting"
    APPLIED = "applied"
    DECLINED = "declined"
    DROPPED = "dropped"
    """It was withdrawn, or still waited when the setting was changed again, in chat or in the file."""
    OVERRULED = "overruled"
    """It was applied, and then the file changed."""


@dataclass(frozen=True)
class TeamChange:
    """One change of one setting. A later one has a higher id."""

    id: int
    team: str
    key: Key
    value: Value
    to_file: bool
    """It goes back to the file's value, and `value` is only what that was."""
    file_value: str
    """The fingerprint of the file's value when the change was made."""
    state: ChangeState
    person: str | None
    """None once they are erased."""
    made_at: datetime
    decided_by: str | None = None
    channel_names: Mapping[str, str] = field(default_factory=dict, hash=False)
    """For a change of `digest`: the names of the old and the new channel, by id, once they have been looked up."""

    @property
    def sets_a_value(self) -> bool:
        return self.state is ChangeState.APPLIED and not self.to_file


def combine(listed: Team, changes: Sequence[TeamChange], templates: Container[str]) -> Team:
    """Return a team of the file with its changes from chat, which come oldest first. The later word wins.

    A setting has its last applied change until the file's value for it changes. It also has the file's value if the
    change no longer fits: its template is gone, or the deadline would not be after the draft.
    """
    last = {key: each for (_, key), each in last_words(changes).items()}
    holding = {key: each for key, each in last.items() if each.sets_a_value and is_current(each, listed, templates)}
    team = listed
    for key, each in holding.items():
        team = with_value(team, key, each.value)
    try:
        team.schedule.check()
    except Refusal:
        team = replace(team, schedule=listed.schedule)
        holding = {key: each for key, each in holding.items() if key not in SCHEDULE_KEYS}
    else:
        team = replace(team, schedule=replace(team.schedule, replaced=_replaced_schedules(listed, changes)))
    peers, digest = (last[key].id if key in last else 0 for key in (Key.PEERS, Key.DIGEST))
    in_force = frozenset(each.id for each in holding.values())
    return replace(team, changes_in_force=in_force, peers_change=peers, digest_change=digest)


def _replaced_schedules(listed: Team, changes: Sequence[TeamChange]) -> tuple[tuple[datetime, Schedule], ...]:
    """Return each moment at which the schedule was changed in chat, with the one before it, the latest first."""
    team, before = listed, dict[datetime, Schedule]()
    for each in changes:
        if each.key in SCHEDULE_KEYS and each.state is ChangeState.APPLIED and is_current(each, listed, ()):
            before.setdefault(each.made_at, team.schedule)
            team = with_value(team, each.key, each.value)
    return tuple(reversed(before.items()))


def last_words(changes: Sequence[TeamChange]) -> dict[tuple[str, Key], TeamChange]:
    """Return the last change that was ever applied to each setting, by team and key."""
    applied = (each for each in changes if each.state in (ChangeState.APPLIED, ChangeState.OVERRULED))
    return {(each.team, each.key): each for each in applied}


def is_current(change: TeamChange, listed: Team, templates: Container[str]) -> bool:
    """Return whether the file still says what it said when the change was made, and has any template that it names."""
    has_template = change.key is not Key.TEMPLATE or change.value in templates
    return has_template and change.file_value == fingerprint(value_of(listed, change.key))


def lets_more_read(team: Team, key: Key, value: Value) -> bool:
    """Return whether anyone could read a report with this value who could not with the team's present one."""
    if key is Key.DIGEST:
        return value not in (None, value_of(team, key))
    if key is not Key.PEERS or not value:
        return False
    if isinstance(value, tuple):
        named = team.peers if isinstance(team.peers, tuple) else ()
        return not all(each in named or team.is_read_by(each) for each in value)
    return not team.digest and not (isinstance(team.peers, int) and int(value) <= team.peers)


def value_of(team: Team, key: Key) -> Value:
    schedule = team.schedule
    values: dict[Key, Value] = {
        Key.DRAFT_AT: None
        if schedule.draft_at is None
        else stored_time(WeeklyTime(schedule.draft_at, schedule.draft_day)),
        Key.DEADLINE: stored_time(WeeklyTime(schedule.deadline, schedule.deadline_day)),
        Key.PEERS: team.peers or 0,
        Key.TEMPLATE: team.template,
        Key.DIGEST: team.digest.name if team.digest else None,
    }
    return values[key]


def with_value(team: Team, key: Key, value: Any) -> Team:
    match key:
        case Key.DRAFT_AT if value is None:
            return replace(team, schedule=replace(team.schedule, draft_at=None, draft_day=None))
        case Key.DRAFT_AT:
            when = weekly_time(value)
            return replace(team, schedule=replace(team.schedule, draft_at=when.at, draft_day=when.day))
        case Key.DEADLINE:
            when = weekly_time(value)
            return replace(team, schedule=replace(team.schedule, deadline=when.at, deadline_day=when.day))
        case Key.PEERS:
            return replace(team, peers=value)
        case Key.TEMPLATE:
            return replace(team, template=value)
        case Key.DIGEST:
            return replace(team, digest=channel_named(value) if value else None)


def stored_time(when: WeeklyTime) -> str:
    return f"{'' if when.day is None else when.day} {when.at:%H:%M}".strip()


def weekly_time(stored: str) -> WeeklyTime:
    day, _, clock = stored.rpartition(" ")
    return WeeklyTime(time.fromisoformat(clock), int(day) if day else None)


def fingerprint(value: Value) -> str:
    return stable_id(repr(value))
