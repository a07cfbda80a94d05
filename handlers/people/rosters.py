"""Reads who is in a team's channel or group."""

import logging
from datetime import timedelta

from handlers.admin.alerts import alert
from handlers.core.chat import ChatError, ProfileHidden, Unavailable, Unreachable
from handlers.core.context import Services
from handlers.core.planning import LONGEST_CARRY
from handlers.people.greeting import book_greeting
from handlers.people.profiles import keep_profile, match_account, refresh_profile
from pipeline.domain.people import Account
from pipeline.domain.team import Team
from pipeline.language.text import Text
from storage.accounts import adopted_id
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

log = logging.getLogger(__name__)

_NO_ROSTER = Text(
    "The members of {team}'s roster were not read, so the team stays as it was: {cause}.",
    "未能读取 {team} 的成员名单，团队暂时保持不变：{cause}。",
)
_PLATFORM_OFF = Text("the secrets of {platform} are not set", "没有设置 {platform} 的密钥")
_HIDDEN = Text(
    "Some members of {team}'s roster get no draft ({accounts}): {cause}.",
    "{team} 的群成员中有人收不到草稿（{accounts}）：{cause}。",
)

ROSTER_EVERY = timedelta(hours=3)
UNDONE_WITHIN = timedelta(days=1)
"""Someone whom a reload took out and who is back this soon never left: the file was wrong, or their team renamed."""


def read_roster(services: Services, team: Team) -> None:
    """Put the channel's members on the team, and greet the new ones. A failed read removes nobody.

    Guests and people from other organisations count only if the settings list them.
    """
    if team.roster is None:
        return
    try:
        members = _members(services, team.id, team.roster)
    except ChatError as error:
        now = services.clock()
        with services.db.write() as store:
            if isinstance(error, Unavailable) and team.id in store.teams.read_since(now - timedelta(days=1)):
                log.warning("The roster of %s was not read: %s", team.id, error)
            else:
                alert(store, services.org, _NO_ROSTER.fill(team=team.id, cause=error.cause), now)
        return
    with services.db.write() as store:
        long_ago = team.schedule.week_of(services.clock()).shifted(-LONGEST_CARRY)
        for newcomer in store.teams.keep_roster(team.id, members, services.clock()):
            # Someone who has had a draft, or has one coming from another team, knows the bot.
            elsewhere = [each for each in services.org.teams_of(newcomer) if each.id != team.id]
            if not (elsewhere or store.reports.outcomes(newcomer, since=long_ago)):
                book_greeting(store, newcomer, services.clock())
    services.read_rosters()
    if services.org.teams[team.id].members != team.members:
        with services.db.write() as store:
            store.scheduled.book(ScheduledTask(ScheduledKind.PLAN, team.id), services.clock(), again=True)
            for leaver in set(team.members) - services.org.everyone:
                store.people.end_access(leaver)


def read_new_rosters(services: Services) -> None:
    """Read the rosters that have nobody yet, for a command that runs before `serve` has."""
    stored = dict(services.org.rosters)
    for team in services.org.listed_teams:
        if not stored.get(team.id):
            read_roster(services, services.org.teams[team.id])


def _members(services: Services, team_id: str, roster: Account) -> list[str]:
    """Return the ids of the people in the channel, and alert the admins to accounts whose profile is hidden."""
    chat = services.chats.get(roster.service)
    if chat is None:
        raise ChatError(_PLATFORM_OFF.fill(platform=roster.service))
    listed = {each.id for each in services.org.people}
    members, hidden = [], {}
    for name in chat.members(roster.name):
        try:
            members.append(_member(services, Account(roster.service, name), listed))
        except ProfileHidden as error:
            hidden[name] = error.cause
    if hidden:
        news = _HIDDEN.fill(team=team_id, accounts=sorted(hidden), cause=next(iter(hidden.values())))
        with services.db.write() as store:
            alert(store, services.org, news, "once")
    return sorted(filter(None, members))


def _member(services: Services, address: Account, listed: set[str]) -> str | None:
    """Return the id of the account's person, who is added if new. None for a bot or an unlisted guest."""
    with services.db.read() as store:
        person = store.people.owner(address)
    if person:
        return person.id if person.id in listed or not refresh_profile(services, person).guest else None
    try:
        profile = services.chats[address.service].profile(address.name)
    except Unreachable:
        return None
    with services.db.write() as store:
        store.applied_settings.reinstate([adopted_id(address)], since=services.clock() - UNDONE_WITHIN)
        match_account(services, store, address, profile)
        if person := store.people.owner(address):
            return person.id if person.id in listed or not profile.guest else None
        if profile.guest:
            return None
        adopted = store.people.adopt(address, profile.name)
        keep_profile(services, store, adopted, address, profile)
        return adopted


def read_soon(services: Services, channel: Account, timeout: float) -> None:
    """Book a reading of the rosters that this channel is, since someone has joined it."""
    if teams := [team.id for team in services.org.listed_teams if team.roster == channel]:
        with services.db.write(timeout) as store:
            for team in teams:
                store.scheduled.book(ScheduledTask(ScheduledKind.ROSTER, team), services.clock(), again=True)


def follow_roster(services: Services, task: ScheduledTask) -> None:
    """Read a team's roster, and book the next reading."""
    team = services.org.teams.get(task.subject)
    if team:
        read_roster(services, team)
    with services.db.write() as store:
        if store.scheduled.finish(task) and team and team.roster:
            store.scheduled.book(task, services.clock() + ROSTER_EVERY, again=True)
