"""`weekly-report same-person`."""

from pathlib import Path

from bot.cli import stored
from bot.cli.output import say
from bot.cli.selection import stored_settings
from bot.settings import UsageError
from handlers.people.same_person import merge_with_predecessor
from pipeline.domain.config import nearest
from pipeline.language.text import Text

_DONE = Text("{name} has the reports of {earlier} again.", "{name} 已取回 {earlier} 名下的周报。")
_LEFT_ASIDE = Text(
    "Both had written a report for {weeks}. The earlier one stays with its readers, and can be exported with: "
    "weekly-report export --person {aside}",
    "{weeks} 两边都写过周报。较早的一份仍对原读者可见，可用以下命令导出：weekly-report export --person {aside}",
)


def run(config: Path | None, person: str) -> None:
    with stored.opened(stored_settings(config)) as services, services.db.write() as store:
        if store.people.get(person) is None:
            raise UsageError(f"ID: unknown person “{person}”. {nearest(person, sorted(services.org.everyone))}")
        predecessor = store.people.predecessors().get(person)
        if predecessor is None:
            raise UsageError(f"ID: “{person}” has not been taken for a new person, so there is nothing to undo.")
        names = {"name": store.people.name(person), "earlier": store.people.name(predecessor)}
        weeks = merge_with_predecessor(store, person, predecessor)
    say(_DONE(services.org.language, **names))
    if weeks:
        say(_LEFT_ASIDE(services.org.language, weeks=weeks, aside=predecessor))
