"""What a read left out, said once for everything that has the same cause."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from pipeline.clients.errors import SourceError
from pipeline.language.text import Text, all_of, printable

Place = TypeVar("Place")
T = TypeVar("T")

_MOST_NAMED = 5
_OTHERS = Text("{count} more", "另外 {count} 个")


class Gaps:
    """Collects the reasons why a read is partial."""

    def __init__(self) -> None:
        self._names: dict[Text, dict[str, None]] = {}

    def add(self, cause: Text, name: str = "") -> None:
        """Record a cause. With a `name`, the cause is a pattern that takes all its `names` and their `count`."""
        self._names.setdefault(cause, {}).update({printable(name): None} if name else {})

    def across(self, places: Iterable[Place], read: Callable[[Place], Iterable[T]]) -> Iterator[T]:
        """Yield what `read` gives for each place, and record a place that fails as a gap.

        If no place gave an item or was read to its end, raise the first failure.
        """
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
            shown = shorten(names, _MOST_NAMED, _OTHERS)
            clauses.append(cause.fill(names=shown, count=len(names)) if names else cause)
        return all_of(clauses)


def shorten(names: Collection[str], most: int, more: Text) -> list[str | Text]:
    """Return the first `most` names, followed by `more` with the `count` of any others."""
    first: list[str | Text] = list(islice(names, most))
    return [*first, more.fill(count=len(names) - most)] if len(names) > most else first
