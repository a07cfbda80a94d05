"""`weekly-report match`: confirm everyone's accounts in one pass."""

import re
import sys
from pathlib import Path

from bot.cli import stored
from bot.cli.output import say
from bot.cli.selection import stored_settings
from bot.settings import UsageError
from handlers.core.context import TERMINAL
from handlers.people import proposals
from handlers.people.matching import LINKED, describe_match
from pipeline.language.text import Text

_NOT_READ = Text("⚠ Could not read all of {name}: {cause}.", "⚠ 未能完整读取 {name}：{cause}。")
_NONE = Text("I have no match to propose.", "没有可建议的匹配。")
_QUESTION = Text(
    "Type `all` to confirm them all, the numbers of any that are wrong to confirm the rest, or Enter to leave: ",
    "输入 `all` 全部确认；或输入有误项的编号，其余确认；直接回车则退出：",
)
_NOT_NUMBERS = Text(
    "Nothing was changed: write `all`, or numbers from 1 to {n}.", "没有任何改动：请输入 `all`，或 1 到 {n} 的编号。"
)
_LEFT = Text(
    "Nothing was changed. To confirm them all, run this with --yes.", "没有任何改动。如需全部确认，请加上 --yes。"
)


def run(config: Path | None, *, yes: bool) -> None:
    with stored.opened(stored_settings(config)) as services:
        language = services.org.language
        snapshots = proposals.read_recent_weeks(services)
        for status in (each.status for each in snapshots if each.status.cause):
            say(_NOT_READ(language, name=status.name, cause=status.cause))
        proposals.keep_proposals(services, snapshots)
        with services.db.read() as store:
            proposed = store.links.open_proposals()
            say(*(f"{n:>3}  {describe_match(each, store.people.name, language)}" for n, each in enumerate(proposed, 1)))
        if not proposed:
            return say(_NONE(language))
        print("" if yes else _QUESTION(language), end="", file=sys.stderr, flush=True)
        answer = "all" if yes else sys.stdin.readline().strip().lower()
        if not answer:
            return say(_LEFT(language))
        wrong = set() if answer == "all" else set(re.split(r"[\s,，、]+", answer))
        if not wrong <= {str(n + 1) for n in range(len(proposed))}:
            raise UsageError(_NOT_NUMBERS(language, n=len(proposed)))
        with services.db.write() as store:
            now = services.clock()
            linked = [
                proposals.decide(store, each, str(n) not in wrong, TERMINAL, now) for n, each in enumerate(proposed, 1)
            ]
    return say(LINKED(language, n=sum(linked)))
