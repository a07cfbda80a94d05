"""`weekly-report doctor`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import app
from bot.cli.output import say
from bot.cli.selection import stored_settings
from bot.doctor import database, live, models, next_drafts, organisation, platforms, summary
from bot.doctor.channels import Channels
from bot.doctor.findings import Finding, Verdict
from bot.doctor.people import People
from bot.settings import Settings, UsageError
from handlers.core.context import Services
from handlers.people.proposals import read_recent_weeks
from pipeline.batching import batch
from pipeline.language.text import Text
from storage.jobs import NoQueue

_READ = Text(
    "{people} {people:person|people}, {teams} {teams:team|teams}, {sources} {sources:source|sources}",
    "{people} 人，{teams} 个团队，{sources} 个数据源",
)
_NO_ADMIN = Text(
    "--live writes only to an admin. List yourself under `admins`, and with several, choose one with --person.",
    "--live 只会给管理员发消息。请把自己加入 `admins`；有多位管理员时，可用 --person 指定。",
)
_ONLY_LIVE = Text(
    "--person says whom --live writes to. Add --live.", "--person 用于指定 --live 的接收人，请加上 --live。"
)


def run(config: Path | None, *, send_tests: bool = False, person: str | None = None, in_full: bool = False) -> int:
    """Print the findings, and return 1 if anything is broken. `send_tests` is --live, and `in_full` is --all."""
    settings = stored_settings(config)
    language, admins = settings.config.language, settings.config.admins
    if person and not send_tests:
        raise UsageError(_ONLY_LIVE(language))
    admin = (person or next(iter(admins), None)) if send_tests else None
    if send_tests and admin not in admins:
        raise UsageError(_NO_ADMIN(language))
    (opened, *backlog), usable = database.examine(settings, app.now())
    with _services(settings, own_database=usable) as services:
        findings, last_lines = _examine(settings, services, in_full=in_full)
        # Rules write a draft without a model, so the model comes after what stops one.
        findings = [opened, *findings, *backlog, *(models.examine(services.writer) if services.writer else ())]
        with services.db.read() as store:
            receiver = store.people.get(admin) if admin else None
        tests = list(live.examine(services, receiver)) if receiver else []
    *lines, tally = summary.in_full(findings + tests) if in_full else summary.in_short(findings, tests)
    say(*(each(language) for each in lines), "", *(each(language) for each in (tally, *last_lines)))
    return int(any(each.verdict is Verdict.BROKEN for each in findings + tests))


@contextmanager
def _services(settings: Settings, *, own_database: bool) -> Iterator[Services]:
    """Yield services on the settings' own database, or on a temporary one if that must not be used."""
    with TemporaryDirectory() as folder:
        if not own_database:
            scratch = settings.config.model_copy(update={"database": f"sqlite:///{folder}/doctor.db"})
            settings = replace(settings, config=scratch)
        with app.database(settings) as engines:
            # With no queue, no check can have a message sent.
            yield app.services_with_chats(settings, engines, NoQueue())


def _examine(settings: Settings, services: Services, *, in_full: bool) -> tuple[list[Finding], list[Text]]:
    """Return the findings on all that a draft needs, and the lines that say who will get one."""
    set_up = set(services.chats)
    on_platforms = list(platforms.examine(settings, services))
    # In a batch, a platform's whole directory is read at once where that takes fewer calls.
    with batch():
        channels = Channels(services, failed_platforms=set_up - set(services.chats))
    org, snapshots = services.org, read_recent_weeks(services)
    people = People(services, channels.people, snapshots)
    counts = _READ.fill(people=len(org.everyone), teams=len(org.teams), sources=len(org.sources))
    findings = [
        Finding(Verdict.FINE, str(settings.file), counts),
        *on_platforms,
        *channels.findings,
        *organisation.examine_sources(org, snapshots),
        *organisation.examine_teams(services),
        *people.examine(rosters_read=not channels.unread),
    ]
    return findings, list(
        next_drafts.describe(services, channels.people, people.ready(), channels.unread, in_full=in_full)
    )
