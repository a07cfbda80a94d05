"""What a read left out, said once for everything that has the same cause."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from pipeline.clients.errors import SourceError
from pipeline.language.text import Text, printable

Place = TypeVar("Place")
T = TypeVar("T")

_MOST_NAMED = 5
_OTHERS = Text("{count} more", "另外 {count} 个")


class Gaps:
    def __init__(self) -> None:
        self._names: dict[Text, dict[str, None]] = {}

    def add(self, cause: Text, name: str = "") -> None:
        """With a name, the cause is a pattern of `names` and their `count`."""
        self._names.setdefault(cause, {}).update({printable(name): None} if name else {})

    def across(self, places: Iterable[Place], read: Callable[[Place], Iterable[T]]) -> Iterator[T]:
        """All that the places give. One that fails is a gap, unless none gave anything."""
        failures, gave = [], False
        for place in places:
            try:
                for each in read(place):
                    gave = True
                    yield each
                gave = True
            except SourceError as error:
                failures.append(error)
        if failures and not gave:
            raise failures[0]
        for failure in failures:
            self.add(failure.cause)

    @property
    def text(self) -> Text | None:
        clauses = []
        for cause, names in self._names.items():
            more = [_OTHERS.fill(count=len(names) - _MOST_NAMED)] if len(names) > _MOST_NAMED else []
            clauses.append(cause.fill(names=[*list(names)[:_MOST_NAMED], *more], count=len(names)) if names else cause)
        return all_of(clauses)


def all_of(causes: Iterable[Text | None]) -> Text | None:
    """Several causes as one."""
    found = list(dict.fromkeys(filter(None, causes)))
    return Text("; ".join(each.en for each in found), "；".join(each.zh for each in found)) if found else None
