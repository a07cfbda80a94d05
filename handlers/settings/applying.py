"""Brings the database in line with a version of the settings file: its people, and the teams that have changed."""

from dataclasses import replace
from datetime import datetime

from handlers.admin.alerts import alert
from handlers.core.context import Services
from handlers.people.ownership import end_claim
from handlers.people.rosters import UNDONE_WITHIN
from handlers.people.same_person import new_holder_notice
from handlers.settings.replanning import plan_anew, update_open_drafts
from handlers.settings.team_changes import end_overruled
from pipeline.domain.evidence import stable_id
from pipeline.domain.people import PersonEntry
from pipeline.domain.workdays import Calendar
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.db import Store
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_UNNAMED = ""
"""Among the teams' fingerprints, the key of the people who are in no team's `members`. No team has this id."""

_RENAMED = Text(
    "The team “{old}” is now “{new}”, which counts as a new team: its lead and readers cannot open the earlier "
    "reports, and what was changed in chat does not carry over. Put the id back to undo this.",
    "团队“{old}”的 id 改成了“{new}”，会被当作新团队：负责人和读者看不到之前的周报，在聊天中做的修改也不会沿用。"
    "把 id 改回去即可恢复。",
)


def digest_of(org: Organisation) -> str:
    """Return the name of a version of the settings. Only its people and teams count, since only they are stored."""
    return stable_id(repr((list(map(_in_order, org.people)), _fingerprints(org))))


def store_people(store: Store, org: Organisation, digest: str, now: datetime) -> None:
    """Store the people whom a version lists, unless a running replica has replaced that version."""
    if not store.applied_settings.is_outdated(digest, now):
        _store_people(store, org, now)


def apply_settings(services: Services, store: Store, org: Organisation, digest: str, *, starting: bool = False) -> bool:
    """Make a version the one that the database follows. Return False, and change nothing, if it is outdated.

    An earlier version is not outdated if this replica comes to it from the applied one: the admin has gone back.
    """
    now, applied = services.clock(), store.applied_settings
    goes_back = applied.lock().digest == services.settings_digest
    if applied.is_outdated(digest, now) and not goes_back:
        return False
    org = replace(org, rosters=store.teams.rosters(), changes=store.team_changes.all())
    _end_claims_to_listed_addresses(store, services.org, org, now)
    _store_people(store, org, now)
    _warn_of_renamed_teams(store, services.org, org, now)
    end_overruled(store, org, now)
    if starting:
        store.people.retire_all_but(org.everyone)
    else:
        applied.suspend(services.org.everyone, org.everyone, now)
    for person, predecessor in store.people.predecessors().items():
        alert(store, org, new_holder_notice(store, person, predecessor), predecessor)
    _plan_changed_teams(store, org, digest, sorted(services.chats), now)
    return True


def _store_people(store: Store, org: Organisation, now: datetime) -> None:
    store.applied_settings.reinstate(org.everyone, since=now - UNDONE_WITHIN)
    store.people.sync(org.people)


def _end_claims_to_listed_addresses(store: Store, before: Organisation, org: Organisation, now: datetime) -> None:
    """Take each newly listed address, with its work, from anyone else who has claimed it."""
    listed = {(each.id, account) for each in org.people for account in each.accounts}
    for person, account in listed - {(each.id, account) for each in before.people for account in each.accounts}:
        end_claim(store, org, account, person, now)


def _warn_of_renamed_teams(store: Store, before: Organisation, org: Organisation, now: datetime) -> None:
    """Tell the admins of a team that has the channel of one that is gone."""
    gone = {each.roster: each.id for each in before.listed_teams if each.id not in org.teams}
    # An id that has had a roster before is being put back.
    known = {*before.teams, *(team for team, members in org.rosters if members)}
    for team in org.listed_teams:
        if team.roster and team.id not in known and (old := gone.get(team.roster)):
            alert(store, org, _RENAMED.fill(old=old, new=team.id), now)


def _plan_changed_teams(store: Store, org: Organisation, digest: str, platforms: list[str], now: datetime) -> None:
    """Record the version, and book the upkeep of each team that it changes."""
    zones, fingerprints = {each.id: each.zone for each in org.people if each.zone}, _fingerprints(org)
    for team in org.teams.values():
        in_own_zones = [(each, zones[each]) for each in team.members if each in zones]
        fingerprints[team.id] = stable_id(fingerprints[team.id], repr((platforms, in_own_zones)))
    named = {each for team in org.listed_teams for each in team.members}
    fingerprints[_UNNAMED] = stable_id(repr([_in_order(each) for each in org.people if each.id not in named]))
    before = store.applied_settings.keep(digest, fingerprints)
    changed = {key for key, fingerprint in fingerprints.items() if before.get(key) != fingerprint}
    # A new entry or account may be that of someone in a channel who could not be recognised until now.
    may_have_joined = _UNNAMED in changed and not all(org.teams_of(each.id) for each in org.people)
    for team in org.teams.values():
        if team.roster and (team.id in changed or may_have_joined):
            store.scheduled.book(ScheduledTask(ScheduledKind.ROSTER, team.id), now, again=True)
        if team.id in changed:
            store.teams.keep_focus(team.id, team.focus, team.schedule.week_of(now).id)
            plan_anew(store, org, team, now)
        if team.id in changed and team.id in before:
            update_open_drafts(store, team, now)


def _fingerprints(org: Organisation) -> dict[str, str]:
    """Return, for each team, a digest of all in the file that its upkeep depends on. It is the same in any process."""
    entries = {each.id: each for each in org.people}
    planned_for = {each.name for each in org.sources if each.gives_leave or each.reads_ahead}
    found = {}
    for team in org.listed_teams:
        calendar = team.schedule.calendar
        people = [*team.members, *filter(None, (team.lead, team.deputy)), *team.readers]
        facts = (
            replace(team, sources=(), schedule=replace(team.schedule, calendar=Calendar(calendar.region))),
            (sorted(calendar.holidays), sorted(calendar.workdays)),
            [_in_order(entries[each]) for each in people if each in entries],
            [home.id for each in team.members if (home := org.home_of(each))],
            sorted(planned_for.intersection(team.sources)),
            [child.id for child in org.children_of(team.id)],
            org.zone,
        )
        found[team.id] = stable_id(repr(facts))
    return found


def _in_order(entry: PersonEntry) -> object:
    return entry.id, entry.name, entry.aliases, entry.language, entry.zone, entry.sources, sorted(entry.accounts)
