"""`weekly-report doctor`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import app
from bot.cli.output import say
from bot.cli.selection import stored_settings
from bot.doctor import database, live, organisation, platforms
from bot.doctor.findings import Finding, Verdict
from bot.settings import Settings, UsageError
from pipeline.language.text import Text
from storage.jobs import NoQueue

_READ = Text("people {people}, teams {teams}, sources {sources}", "{people} 人，{teams} 个团队，{sources} 个数据源")
_TALLY = Text("{broken} broken (✗), {notes} worth a look (⚠).", "{broken} 项需要修复（✗），{notes} 项建议留意（⚠）。")
_NO_ADMIN = Text(
    "--live writes only to an admin. List yourself under `admins`, and with several, choose one with --person.",
    "--live 只会给管理员发消息。请把自己加入 `admins`；有多位管理员时，可用 --person 指定。",
)
_ONLY_LIVE = Text(
    "--person says whom --live writes to. Add --live.", "--person 用于指定 --live 的接收人，请加上 --live。"
)


def run(config: Path | None, *, send_tests: bool = False, person: str | None = None) -> int:
    """Print every finding, and return 1 if anything is broken. `send_tests` is --live."""
    settings, verdicts = stored_settings(config), Counter[Verdict]()
    language, admins = settings.config.language, settings.config.admins
    if person and not send_tests:
        raise UsageError(_ONLY_LIVE(language))
    admin = (person or next(iter(admins), None)) if send_tests else None
    if send_tests and admin not in admins:
        raise UsageError(_NO_ADMIN(language))
    for finding in _examine(settings, admin):
        say(finding.line(language))
        verdicts[finding.verdict] += 1
    say("", _TALLY(language, broken=verdicts[Verdict.BROKEN], notes=verdicts[Verdict.NOTE]))
    return int(verdicts[Verdict.BROKEN] > 0)


def _examine(settings: Settings, admin: str | None) -> Iterator[Finding]:
    """Run every check. If the real database must not be used, the later checks get a temporary one."""
    stored, usable = database.examine(settings, app.now())
    with TemporaryDirectory() as folder:
        if not usable:
            scratch = settings.config.model_copy(update={"database": f"sqlite:///{folder}/doctor.db"})
            settings = replace(settings, config=scratch)
        with app.database(settings) as engines:
            # With no queue, no check can have a message sent.
            services = app.services_with_chats(settings, engines, NoQueue())
            org = services.org
            counts = _READ.fill(people=len(org.everyone), teams=len(org.teams), sources=len(org.sources))
            yield Finding(Verdict.FINE, str(settings.file), counts)
            yield from stored
            yield from platforms.examine(settings, services)
            yield from organisation.examine(services)
            with services.db.read() as store:
                receiver = store.people.get(admin) if admin else None
            if receiver:
                yield from live.examine(services, receiver)
