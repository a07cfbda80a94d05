"""Which pieces of work are told as one, because they would read the same or are only counted."""

import re
from collections.abc import Hashable, Iterable, Sequence

from pipeline.domain.change_type import Type
from pipeline.domain.evidence import Visibility
from pipeline.domain.item import Kind
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.titles import Title, branch_words
from pipeline.drafting.work import Work, best_first

_DISTINCTIVE = 25
_TIMESTAMP = re.compile(r"[ :(]*\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d\S*)?\)?")
_ONLY_A_VERSION = re.compile(
    r"(?i)(?:\w+ )?(?:version )?v?(\d+(?:[._]\d+)+\S*)|(?:发布|发版) ?v?([\d.]+) ?(?:版本)?|([!-~]+)"
)


def fold(works: Iterable[Work]) -> list[list[Work]]:
    """Return the work in groups that each get one wording, kind by kind and the best first within each."""
    alike: dict[Hashable, list[Work]] = {}
    for work in sorted(works, key=best_first):
        status = WorkStatus.MERGED if work.status is WorkStatus.REVIEWED else work.status
        # A reader who may not see private evidence loses the whole line that rests on it.
        is_open_to_all = work.evidence[0].visibility is Visibility.TEAM
        kind = Kind.FINISHED if work.kind is Kind.ROUTINE else work.kind
        key = kind, status, work.carried, work.set_aside, is_open_to_all, work.project, _words(work)
        alike.setdefault(key, []).append(work)
    return sorted(alike.values(), key=lambda same: (same[0].set_aside, same[0].kind.place, same[0].urgency))


def _words(work: Work) -> Hashable:
    """Return a key that is equal for pieces of work that would read the same, or be counted together."""
    if work.stands_alone:
        return work.anchors
    if work.kind is Kind.COLLABORATION or work.status is WorkStatus.COPIED:
        return None
    if versions_of(work):
        return Type.RELEASE
    if is_nameless(work):
        return "vague", work.others, branch_of(work), work.headlines[0].title.scope, *work.tickets
    # A short title, such as “fix the build”, is another piece of work in each scope.
    said = (
        (each.text.casefold(), "" if len(each.text) >= _DISTINCTIVE else each.scope.casefold())
        for each in titles_of([work])
    )
    return tuple(said), work.others


def versions_of(work: Work) -> list[str]:
    """Return the versions that the work released, or nothing if it did anything else."""
    found = [each.rank.type is Type.RELEASE and _ONLY_A_VERSION.fullmatch(each.title.text) for each in work.headlines]
    is_release = all(found) and work.status is not WorkStatus.OPEN
    return [each[each.lastindex or 0] for each in found if each] if is_release else []


def is_nameless(work: Work) -> bool:
    """Return whether the work's subjects say nothing. “Update README.md” does where its branch says no more."""
    title = work.headlines[0].title
    names_a_file = re.search(r"\w\.[a-z]+$", title.text) and not branch_of(work)
    return title.vague and title.type is not Type.RELEASE and not names_a_file


def titles_of(works: Sequence[Work]) -> list[Title]:
    """Return the distinct titles. Those that differ only in a timestamp are one, without it."""
    titles: dict[str, Title] = {}
    for title in (headline.title for work in works for headline in work.headlines):
        if len(text := _TIMESTAMP.sub("", title.text)) < len(title.text) and text and title.text.startswith(text):
            title = Title(text, title.type, title.scope, title.ticket, title.unfinished)
        titles.setdefault(title.text.casefold(), title)
    return list(titles.values())


def branch_of(work: Work) -> str:
    """Return the words of the work's branch name, or an empty string if they say nothing."""
    return branch_words(next((each.branch for each in work.evidence if each.branch), ""))
