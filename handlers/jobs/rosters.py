"""Reads who is in a team's channel or group."""

import logging
from datetime import timedelta

from handlers.chat import ChatError, Hidden, Unavailable, Unreachable
from handlers.jobs.profiles import keep_profile, match_account, up_to_date
from handlers.team.alerts import alert
from handlers.workspace import Workspace
from pipeline.people import Account
from pipeline.team import Team
from pipeline.text import Text
from storage.agenda import Appointment, Errand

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


def read_roster(workspace: Workspace, team: Team) -> None:
    """Put the channel's members on the team. A failed read removes nobody.

    Guests and people from other organisations count only if the settings list them.
    """
    if team.roster is None:
        return
    try:
        members = _members(workspace, team.id, team.roster)
    except ChatError as error:
        now = workspace.clock()
        with workspace.db.write() as store:
            if isinstance(error, Unavailable) and team.id in store.teams.read_since(now - timedelta(days=1)):
                log.warning("The roster of %s was not read: %s", team.id, error)
            else:
                alert(store, workspace.org, _NO_ROSTER.fill(team=team.id, cause=error.cause), now)
        return
    with workspace.db.write() as store:
        store.teams.keep_roster(team.id, members, workspace.clock())
    workspace.read_rosters()
    if workspace.org.teams[team.id].members != team.members:
        with workspace.db.write() as store:
            store.agenda.book(Appointment(Errand.PLAN, team.id), workspace.clock(), again=True)
            for leaver in set(team.members) - workspace.org.everyone:
                store.people.end_access(leaver)


def _members(workspace: Workspace, team_id: str, roster: Account) -> list[str]:
    """The ids of the people in the channel. The admins are told of accounts whose profile the platform hides."""
    chat = workspace.chats.get(roster.service)
    if chat is None:
        raise ChatError(_PLATFORM_OFF.fill(platform=roster.service))
    listed = {each.id for each in workspace.org.people}
    members, hidden = [], {}
    for name in chat.members(roster.name):
        try:
            members.append(_member(workspace, Account(roster.service, name), listed))
        except Hidden as error:
            hidden[name] = error.cause
    if hidden:
        news = _HIDDEN.fill(team=team_id, accounts=sorted(hidden), cause=next(iter(hidden.values())))
        with workspace.db.write() as store:
            alert(store, workspace.org, news, "once")
    return sorted(filter(None, members))


def _member(workspace: Workspace, address: Account, listed: set[str]) -> str | None:
    with workspace.db.read() as store:
        person = store.people.owner(address)
    if person:
        return person.id if person.id in listed or not up_to_date(workspace, person).guest else None
    try:
        profile = workspace.chats[address.service].profile(address.name)
    except Unreachable:
        return None
    with workspace.db.write() as store:
        match_account(workspace, store, address, profile)
        if person := store.people.owner(address):
            return person.id if person.id in listed or not profile.guest else None
        if profile.guest:
            return None
        adopted = store.people.adopt(address, profile.name)
        keep_profile(workspace, store, adopted, address, profile)
        return adopted
