"""`history` and `search`."""

from collections.abc import Callable

from handlers.actions import Act
from handlers.archive.queries import list_reports, search_reports
from handlers.archive.views import Listing, history_message, search_message
from handlers.archive.wording import Asked, read_history, read_search
from handlers.messages import Action, Notice
from handlers.workspace import Turn
from pipeline.text import Refusal, Text

PAGE = 5
"""Reports in one answer: about two screens of a phone."""

_GONE = Text("Those results are no longer on offer. Ask again.", "这些结果已失效，请重新查询。")


def history(turn: Turn, rest: str, page: int = 1) -> Notice:
    asked = read_history(turn, rest)
    found = list_reports(
        turn.store, turn.org, turn.person.id, person=asked.person, weeks=asked.weeks, page=page, size=PAGE
    )
    older = _older(turn, Act.OLDER_REPORTS, rest, page) if found.more else None
    return Notice(history_message(Listing(found, _filters(turn, asked), older), turn.language))


def search(turn: Turn, rest: str, page: int = 1) -> Notice:
    asked = read_search(turn, rest)
    found = search_reports(
        turn.store, turn.org, turn.person.id, asked.words, person=asked.person, weeks=asked.weeks, page=page, size=PAGE
    )
    older = _older(turn, Act.OLDER_MATCHES, rest, page) if found.more else None
    message = search_message(Listing(found, _filters(turn, asked), older), asked.words, turn.language)
    return Notice(message, doubtful=not found.found or len(asked.words.split()) > 2)


def older_reports(turn: Turn, key: str, page: str) -> Notice:
    return _again(history, turn, key, page)


def older_matches(turn: Turn, key: str, page: str) -> Notice:
    return _again(search, turn, key, page)


def _older(turn: Turn, act: Act, rest: str, page: int) -> Action:
    return act.on(turn.store.search.remember(turn.person.id, rest, turn.now), page + 1)


def _again(command: Callable[[Turn, str, int], Notice], turn: Turn, key: str, page: str) -> Notice:
    rest = turn.store.search.recall(turn.person.id, key)
    if rest is None or not page.isdecimal():
        raise Refusal(_GONE)
    return command(turn, rest, int(page))


def _filters(turn: Turn, asked: Asked) -> tuple[str, ...]:
    name = asked.person and turn.store.people.name(asked.person)
    return tuple(filter(None, [name, asked.weeks.label(turn.language) if asked.weeks else None]))
