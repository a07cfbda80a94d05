"""`weekly-report doctor`: what works, what does not, and how to mend it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from bot import app, doors
from bot.cli.output import say
from bot.cli.selection import stored_settings
from bot.settings import Settings
from handlers.chat import ChatError
from handlers.jobs import profiles
from handlers.team import accounts
from handlers.workspace import Workspace
from pipeline.compose import History, compose
from pipeline.evidence import Snapshot, SourceState
from pipeline.matching import propose
from pipeline.people import Person
from pipeline.polish.trace import ModelError
from pipeline.report import Report
from storage.jobs import NoQueue


class Verdict(StrEnum):
    FINE = "✓"
    NOTE = "⚠"
    BROKEN = "✗"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str


def run(config: Path | None) -> int:
    settings, broken = stored_settings(config), False
    with app.database(settings) as engines:
        workspace = app.workspace(settings, engines, NoQueue(), doors.chats(settings))
        for finding in _examine(settings, workspace):
            say(f"{finding.verdict} {finding.text}")
            broken |= finding.verdict is Verdict.BROKEN
    return int(broken)


def _examine(settings: Settings, workspace: Workspace) -> Iterator[Finding]:
    org = workspace.org
    yield Finding(
        Verdict.FINE, f"{settings.file}: people {len(org.everyone)}, teams {len(org.teams)}, sources {len(org.sources)}"
    )
    yield Finding(Verdict.FINE, "database: open, and in this release's format")
    yield from _platforms(settings, workspace)
    yield from _teams(workspace)
    yield from _model(workspace)
    snapshots = accounts.survey(workspace)
    for snapshot in snapshots:
        status = snapshot.status
        if status.cause is None:
            found = f"{len(snapshot.evidence)} pieces of evidence in {accounts.WEEKS_SURVEYED} weeks"
            yield Finding(Verdict.FINE, f"source {status.name}: {found}")
        else:
            usable = status.state in (SourceState.PARTIAL, SourceState.DISABLED)
            yield Finding(Verdict.NOTE if usable else Verdict.BROKEN, f"source {status.name}: {status.cause.en}")
    yield from _people(workspace, snapshots)


def _platforms(settings: Settings, workspace: Workspace) -> Iterator[Finding]:
    if missing := doors.missing_secrets(settings):
        yield Finding(Verdict.BROKEN, f"chat: set {' and '.join(missing)} in the environment or in .env")
    if not doors.platforms(settings):
        yield Finding(
            Verdict.NOTE,
            "chat: no platform's secrets are set, so only the shell works; see docs/slack.md or docs/feishu.md",
        )
    working = {}
    for name, chat in workspace.chats.items():
        try:
            chat.check()
        except ChatError as error:
            yield Finding(Verdict.BROKEN, f"{name}: {error}")
        else:
            working[name] = chat
            yield Finding(Verdict.FINE, f"{name}: the bot's credentials work")
    workspace.chats = working


def _teams(workspace: Workspace) -> Iterator[Finding]:
    year = workspace.clock().year
    if not workspace.org.admins:
        yield Finding(Verdict.NOTE, "admins: there is none, so alerts reach only the log; list someone under `admins`")
    for team in workspace.org.teams.values():
        for key, channel in (("roster", team.roster), ("digest", team.digest)):
            if channel is None:
                continue
            try:
                chat = workspace.chats.get(channel.service)
                members = chat.members(channel.name) if chat else None
            except ChatError as error:
                yield Finding(Verdict.BROKEN, f"teams[{team.id}].{key}: {error}")
                continue
            if members is None:
                yield Finding(
                    Verdict.BROKEN, f"teams[{team.id}].{key}: it is on {channel.service}, which is not set up"
                )
            else:
                yield Finding(Verdict.FINE, f"teams[{team.id}].{key}: {len(members)} members")
        if team.digest and not team.schedule.draft_at:
            yield Finding(Verdict.NOTE, f"teams[{team.id}].digest: none is sent without a schedule; set `draft_at`")
        if not team.schedule.calendar.covers(year):
            mend = "upgrade the `holidays` package, or list `holidays` and `workdays`"
            yield Finding(Verdict.NOTE, f"teams[{team.id}].calendar: the days off of {year} are not known; {mend}")


def _model(workspace: Workspace) -> Iterator[Finding]:
    if (model := workspace.model) is None:
        return
    question = [{"role": "user", "content": 'Answer with the JSON object {"ok": true}.'}]
    schema = {
        "type": "object",
        "properties": {"ok": {"type": "boolean"}},
        "required": ["ok"],
        "additionalProperties": False,
    }
    for endpoint in model.config.endpoints:
        try:
            model.ask(endpoint, question, schema, tokens=model.config.reply_tokens, seconds=model.config.max_seconds)
        except ModelError as error:
            yield Finding(Verdict.BROKEN, f"model {endpoint.name}: {error}")
        else:
            yield Finding(Verdict.FINE, f"model {endpoint.name}: it answers")


def _people(workspace: Workspace, snapshots: list[Snapshot]) -> Iterator[Finding]:
    for name, ids in workspace.org.shared_names.items():
        mend = "give each an alias that those use"
        yield Finding(
            Verdict.NOTE, f"“{name}” is the name of {' and '.join(ids)}, so boards and notes match neither; {mend}"
        )
    for person in accounts.everyone(workspace, snapshots) if workspace.chats else ():
        profiles.introduced(workspace, person)
    people = accounts.everyone(workspace, snapshots)
    for person in people:
        yield _coverage(workspace, person, snapshots)
    if proposals := propose(people, snapshots):
        yield Finding(
            Verdict.NOTE,
            f"accounts: {len(proposals)} seem to be your people's; confirm them with `weekly-report match`",
        )


def _coverage(workspace: Workspace, person: Person, snapshots: Sequence[Snapshot]) -> Finding:
    """How much each of their sources has on them."""
    org = workspace.org
    if not org.teams_of(person.id):
        return Finding(Verdict.NOTE, f"{person.id}: on no team; add them to a team's `members`")
    names = {source.name for source in org.sources_of(person.id)}
    theirs = [each for each in snapshots if each.status.name in names and each.status.state.has_data]
    counts = {each.status.name: len(each.involving(person.accounts)) for each in theirs}
    blank = Report.blank(person, org.week_of(person, workspace.clock()), org.template_of(person.id))
    statuses = compose(blank, person, theirs, org.rules_of(person.id), History()).sources
    unlinked = [status.name for status in statuses if status.state is SourceState.UNLINKED]
    covered = ", ".join(f"{name} {'no account' if name in unlinked else count}" for name, count in counts.items())
    gaps = ["list the missing accounts in their `accounts` or `emails`, or run `weekly-report match`"] * bool(unlinked)
    if workspace.chats and (person.deactivated or not any(map(person.names_on, workspace.chats))):
        gaps.append("no active chat account is known: list its e-mail address or its id")
    return Finding(Verdict.NOTE if gaps else Verdict.FINE, "; ".join([f"{person.id}: {covered or 'no source'}", *gaps]))
