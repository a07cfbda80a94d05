"""`weekly-report match`: confirm everyone's accounts in one pass."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from bot import app
from bot.cli.output import say
from bot.cli.selection import stored_settings
from bot.server.worker import JobEngine
from bot.settings import UsageError
from handlers.core.context import TERMINAL, Services
from handlers.people import profiles, proposals, rosters
from handlers.people.matching import LINKED, describe_match, record_decisions
from pipeline.batching import batch
from pipeline.language.text import Refusal, Text, fold
from storage.links import LinkRequest

_NOT_READ = Text("⚠ Could not read all of {name}: {cause}.", "⚠ 未能完整读取 {name}：{cause}。")
_NONE = Text("I have no match to propose.", "没有可建议的匹配。")
QUESTION = Text(
    "Type `all` to confirm them all, the numbers of any that are wrong to confirm the rest, or Enter to leave",
    "输入 `all` 全部确认；或输入有误项的编号，其余确认；直接回车则跳过",
)
_NOT_NUMBERS = Text(
    "Nothing was changed: write `all`, or numbers from 1 to {n}.", "没有任何改动：请输入 `all`，或 1 到 {n} 的编号。"
)
_LEFT = Text(
    "Nothing was changed. To confirm them later, run `weekly-report match`; --yes confirms them all.",
    "没有任何改动。之后可运行 `weekly-report match` 确认，加上 --yes 则全部确认。",
)


def run(config: Path | None, *, yes: bool) -> None:
    settings = stored_settings(config)
    with app.database(settings) as engines:
        services = app.services_with_chats(settings, engines, JobEngine(engines))
        language = services.org.language
        rosters.read_new_rosters(services)
        if not (proposed := show_proposals(services)):
            return say(_NONE(language))
        print("" if yes else f"{QUESTION(language)} › ", end="", file=sys.stderr, flush=True)
        try:
            say(confirm(services, proposed, "all" if yes else sys.stdin.readline())(language))
        except Refusal as refusal:
            raise UsageError(refusal.text, language) from None
    return None


def show_proposals(services: Services, *, with_addresses: bool = True) -> list[LinkRequest]:
    """Read the sources, print what waits to be confirmed with a number for each, and return it."""
    with services.db.read() as store:
        listed = [*filter(None, (store.people.get(each.id) for each in services.org.people))]
    # The settings may give only someone's chat account, and it is their address that a login resembles.
    with batch():
        for person in listed:
            profiles.look_up_profile(services, person)
    language, snapshots = services.org.language, proposals.read_recent_weeks(services)
    for status in (each.status for each in snapshots if each.status.cause):
        say(_NOT_READ(language, name=status.name, cause=status.cause))
    proposals.keep_proposals(services, snapshots, with_addresses=with_addresses)
    with services.db.read() as store:
        proposed = proposals.still_open(store)
        for number, each in enumerate(proposed, 1):
            say(f"{number:>3}  {describe_match(each, store.people.name, language)}")
    return proposed


def confirm(services: Services, proposed: Sequence[LinkRequest], answer: str) -> Text:
    """Act on an answer to `QUESTION`, and return what came of it."""
    if not (answer := fold(answer).strip().lower()):
        return _LEFT
    wrong = set() if answer == "all" else set(re.split(r"[\s,、]+", answer))
    if not wrong <= {str(n + 1) for n in range(len(proposed))}:
        raise Refusal(_NOT_NUMBERS.fill(n=len(proposed)))
    answers = [(each, str(n) not in wrong) for n, each in enumerate(proposed, 1)]
    with services.db.write() as store:
        return LINKED.fill(n=record_decisions(store, services.org, answers, TERMINAL, services.clock()))
