"""Finds the themes among pieces of work. A week, a roll-up and the digest all group here.

The signals are tried from the strongest down, each on the pieces that are left. A wrong group is worse than none, so a
signal that is found in words alone needs a second sign.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pipeline.domain.change_type import Type
from pipeline.domain.changed_files import is_written
from pipeline.domain.evidence import Evidence
from pipeline.domain.item import Flag, Impact, Item
from pipeline.domain.theme import Signal, Theme
from pipeline.drafting.themes.words import (
    common_opening,
    first_words,
    is_said_in,
    keywords,
    named_place,
    path_words,
    shared_phrase,
    spelling,
    stem,
)
from pipeline.drafting.verbs import in_the_past

MOST_THEMES = 6
FEW_THINGS = 5
"""So few things need no groups beyond those that the sources state."""
_SEVERAL = 3
_LEAST_USES = 0.4
"""The share of the titles with a word that must be in the word's theme."""
_LEAST_SHARE, _MUCH_WORK = 0.08, 150
"""A word's theme needs this share of its project's weight, or else this much weight."""
_LARGE = 30
"""What `weigh` gives a feature of some 400 lines."""
_CLOSELY_TIED = 0.45
"""The share of a word's pieces that must have changed one and the same file or folder."""
_FROM_WORDS = (Signal.OPENING, Signal.WORD, Signal.SCOPE)
_STATED = (Signal.EPIC, Signal.BRANCH, Signal.TICKET, Signal.MILESTONE)


@dataclass(frozen=True, eq=False)
class Piece:
    """A piece of work with the files that it changed."""

    item: Item
    files: frozenset[str]

    @classmethod
    def of(cls, item: Item, evidence: Mapping[str, Evidence]) -> "Piece":
        paths = (path for each in item.evidence if each in evidence for path in evidence[each].paths)
        return cls(item, frozenset(filter(is_written, paths)))

    @property
    def title(self) -> str:
        return self.item.author_text or self.item.content.title

    @cached_property
    def keywords(self) -> frozenset[tuple[str, ...]]:
        return frozenset(keywords(self.title))

    @cached_property
    def path_words(self) -> frozenset[str]:
        return frozenset().union(*map(path_words, self.files))


@dataclass(frozen=True)
class Group:
    """A theme with its pieces."""

    theme: Theme
    pieces: Sequence[Piece]

    @property
    def weight(self) -> float:
        return sum(piece.item.weight or 1 for piece in self.pieces)


_Finder = Callable[[Sequence[Piece], Sequence[Piece]], Iterator[Group]]
"""Yields the possible groups among the pieces that are left, given all of the project's pieces."""


def find_themes(
    pieces: Sequence[Piece], most: int = MOST_THEMES, *, others: Sequence[Piece] = (), by_folder: bool = False
) -> list[Group]:
    """Return at most `most` themes, the weightiest first. No piece is in two. Only a stated one spans projects.

    `others` are the rest of the same work. They join nothing, but show how much there is and which words are common.
    With `by_folder`, what is left is grouped by its folders. Those are no themes: one may hold unrelated work.
    """
    found = _group(pieces, others, (), by_folder=by_folder)
    if len(found) > most:
        # The pieces of the themes that there is no room for may yet belong to one of the others.
        found = _group(pieces, others, {group.theme.key for group in found[most:]}, by_folder=by_folder)
    return found[:most]


def _group(
    pieces: Sequence[Piece], others: Sequence[Piece], unwanted: Collection[str], *, by_folder: bool
) -> list[Group]:
    found: list[Group] = []
    left = list(pieces)

    def take(groups: Iterable[Group]) -> None:
        for group in _without_overlaps([each for each in groups if each.theme.key not in unwanted]):
            found.append(group)
            taken = set(group.pieces)
            left[:] = [piece for piece in left if piece not in taken]

    def apply(finder: _Finder, may_join: Callable[[Item], bool]) -> None:
        for project in dict.fromkeys(piece.item.project for piece in left):
            whole = [piece for piece in (*pieces, *others) if piece.item.project == project]
            take(finder([piece for piece in left if piece.item.project == project and may_join(piece.item)], whole))

    for signal in _STATED:
        take(_stated_by_sources(signal, left))
    if len(found) + len(left) + len(others) > FEW_THINGS:
        apply(_security_fixes, lambda item: item.type is Type.SECURITY)
        for finder in (_common_openings, _shared_words, _scopes):
            apply(finder, _may_be_guessed)
    if by_folder and len(found) + len(left) > FEW_THINGS:
        apply(_folders, _may_be_guessed)
    # What a folder holds is only leftovers, so it never takes the place of a theme.
    return sorted(_merged(found), key=lambda group: (group.theme.signal is Signal.FOLDER, -group.weight))


def _may_be_guessed(item: Item) -> bool:
    """Return whether a piece may join a theme that no source states. What matters most keeps a line of its own."""
    is_minor = item.impact is Impact.LOW and item.type in (Type.DEPENDENCIES, Type.STYLE, Type.CHORE)
    return not (is_minor or item.impact is Impact.HIGH or Flag.UNNAMED in item.flags or Flag.SHARED in item.flags)


def _without_overlaps(groups: list[Group]) -> Iterator[Group]:
    """Yield the heaviest group, then the heaviest of what remains of the others, and so on."""
    while groups:
        best = max(groups, key=lambda group: (group.weight, len(group.theme.title)))
        yield best
        taken, rest = set(best.pieces), []
        for group in groups:
            free = [piece for piece in group.pieces if piece not in taken]
            if len(free) >= min(len(group.pieces), 2 if group.theme.signal in _STATED else _SEVERAL):
                rest.append(replace(group, pieces=free))
        groups = rest


def _stated_by_sources(signal: Signal, free: Sequence[Piece]) -> Iterator[Group]:
    themes: dict[str, Theme] = {}
    members = defaultdict(list)
    for piece in free:
        for theme in piece.item.belongs_to:
            if theme.signal is signal and not (theme.key in themes and themes[theme.key].title):
                themes[theme.key] = theme
        # Work on an epic itself has it as its ticket.
        for key in {theme.key for theme in piece.item.belongs_to}:
            members[key].append(piece)
    for key, theme in themes.items():
        if len(members[key]) > 1 and (signal is not Signal.BRANCH or theme.title or _share_files(members[key])):
            yield Group(_named_branch(theme, members[key]) if signal is Signal.BRANCH else theme, members[key])


def _named_branch(theme: Theme, pieces: Sequence[Piece]) -> Theme:
    """Return a branch's theme. Most names are their authors' shorthand, and then the best piece is the title.

    A name stays if it says what is done, or if there are too many pieces for one to stand for, and they use its words.
    """
    if not theme.name or theme.title != theme.name or not theme.name.islower():
        return theme
    if re.search(r"\b\d+\b", theme.name):
        return replace(theme, title="", name="")
    name = spelling(theme.name, [piece.title for piece in pieces])
    if in_the_past(name):
        return replace(theme, title=name, name="")
    said = " ".join(f"{piece.title} {piece.item.content.scope}" for piece in pieces)
    used = [word for word in name.split() if is_said_in(word, said)]
    is_borne_out = " " in name and 2 * len(used) >= len(name.split()) and len(pieces) >= _SEVERAL
    is_a_title = is_borne_out and not any(is_said_in(name, piece.title) for piece in pieces)
    return replace(theme, title=name if is_a_title else "", name=name)


def _share_files(pieces: Sequence[Piece]) -> bool:
    """Return whether most of the pieces changed a file that another of them changed too."""
    counts = Counter(file for piece in pieces for file in piece.files)
    return 2 * sum(any(counts[file] > 1 for file in piece.files) for piece in pieces) > len(pieces)


def _common_openings(free: Sequence[Piece], _: Sequence[Piece]) -> Iterator[Group]:
    """Yield the groups of titles that open with the same two words or more, whatever their verbs."""
    members = defaultdict(list)
    for piece in free:
        if opening := first_words(piece.title):
            members[opening].append(piece)
    for opening, pieces in members.items():
        if len(pieces) < _SEVERAL:
            continue
        title, name, words = common_opening([piece.title for piece in pieces])
        is_sure = words >= 3 or _share_files(pieces) or not any(each.files for each in pieces)
        if is_sure and any(keywords(name)):
            group = _guessed(Signal.OPENING, " ".join(opening), name, pieces)
            yield replace(group, theme=replace(group.theme, title=title))


def _shared_words(free: Sequence[Piece], whole: Sequence[Piece]) -> Iterator[Group]:
    """Yield the groups of titles that share a distinctive word, as far as a second sign bears it out."""
    members = defaultdict(list)
    for piece in free:
        for word in sorted(piece.keywords):
            members[word].append(piece)
    changes = Counter(file for piece in whole for file in piece.files)
    project, total = path_words(whole[0].item.project), sum(piece.item.weight or 1 for piece in whole)
    for word, having in members.items():
        if len(having) < _SEVERAL or word[0] in project:
            continue
        pieces = having if 2 * len(having) > len(whole) else _in_one_place(word, having, whole, changes)
        # A word that is often used elsewhere has more than one meaning.
        is_enough = len(pieces) > _SEVERAL or len(word) > 1 or 2 * len(having) > len(whole)
        if is_enough and _are_several(pieces) and len(pieces) >= _LEAST_USES * len(having):
            name = shared_phrase([piece.title for piece in pieces], word)
            files = frozenset().union(*(piece.files for piece in pieces))
            in_scope = (each for each in free if (stem(each.item.content.scope),) == word and each.files & files)
            group = _guessed(Signal.WORD, "".join(word), name, list(dict.fromkeys([*pieces, *in_scope])))
            if group.weight >= min(_LEAST_SHARE * total, _MUCH_WORK):
                yield group


def _are_several(pieces: Sequence[Piece]) -> bool:
    """Return whether there are enough pieces for a theme. Tests and docs count only among their like."""
    major = sum(piece.item.impact is not Impact.LOW for piece in pieces)
    return (major or len(pieces)) >= _SEVERAL


def _in_one_place(
    word: tuple[str, ...], having: Sequence[Piece], whole: Sequence[Piece], changes: Counter[str]
) -> list[Piece]:
    """Return the pieces that changed the word's own files, if many of them changed the same one.

    A file is the word's own if its path has the word, or if little else changed it. For a phrase of several words, any
    file that they share will do.
    """
    counts = Counter(file for piece in having for file in piece.files)
    is_a_place = len(word) == 1 and 2 * sum(word[0] in piece.path_words for piece in whole) <= len(whole)
    places: dict[str, set[Piece]] = defaultdict(set)
    for piece in having:
        for file in piece.files:
            if is_a_place and word[0] in path_words(file):
                places[named_place(file, word[0])].add(piece)
            elif counts[file] > 1 and (len(word) > 1 or 3 * counts[file] >= 2 * changes[file]):
                places[file].add(piece)
    near = set().union(*places.values())
    is_close = max(map(len, places.values()), default=0) >= max(2, _CLOSELY_TIED * len(near))
    return [piece for piece in having if piece in near] if is_close else []


def _merged(groups: Sequence[Group]) -> list[Group]:
    """Return the groups with each one joined to any whose name is within its own: “node workspace” to “workspace”."""
    result: list[Group] = []
    for group in sorted(groups, key=lambda each: (len(each.theme.name), len(each.theme.title))):
        wider = next((n for n, each in enumerate(result) if _is_within(group, each)), None)
        if wider is None:
            result.append(group)
        else:
            result[wider] = replace(result[wider], pieces=[*result[wider].pieces, *group.pieces])
    return result


def _is_within(narrow: Group, wide: Group) -> bool:
    are_guessed = narrow.theme.signal in _FROM_WORDS and wide.theme.signal in _FROM_WORDS
    words = set(keywords(wide.theme.name))
    is_same_project = narrow.pieces[0].item.project == wide.pieces[0].item.project
    share_files = any(one.files & other.files for one in narrow.pieces for other in wide.pieces)
    its_words = set(keywords(narrow.theme.name))
    return (
        are_guessed and is_same_project and bool(words) and (words == its_words or (words < its_words and share_files))
    )


def _scopes(free: Sequence[Piece], whole: Sequence[Piece]) -> Iterator[Group]:
    members = defaultdict(list)
    for piece in free:
        members[piece.item.content.scope.casefold()].append(piece)
    for scope, pieces in members.items():
        # A scope is only a place. What is large by itself, or is the only change to its files, may be anything.
        small = [piece for piece in pieces if piece.item.weight < _LARGE]
        pieces = pieces if _are_alike(pieces) else [each for each in small if _share_files(small)]
        if scope and _are_several(pieces):
            yield _guessed(
                Signal.SCOPE, stem(scope), spelling(pieces[0].item.content.scope, [p.title for p in pieces]), pieces
            )


def _are_alike(pieces: Sequence[Piece]) -> bool:
    """Return whether the pieces are all of one type, or too little is known of them to tell them apart."""
    return (
        len({piece.item.type for piece in pieces}) == 1 or len({piece.item.weight // _LARGE for piece in pieces}) == 1
    )


def _security_fixes(free: Sequence[Piece], _: Sequence[Piece]) -> Iterator[Group]:
    if len(free) > _SEVERAL:
        yield Group(Theme(Signal.SECURITY, f"security:{free[0].item.project}"), free)


def _folders(free: Sequence[Piece], whole: Sequence[Piece]) -> Iterator[Group]:
    """Yield the groups of pieces that changed little outside one folder, unless most of the work is in it."""

    def folders_of(piece: Piece) -> list[str]:
        counts = Counter(file[: n + 1] for file in sorted(piece.files) for n, char in enumerate(file) if char == "/")
        return [folder for folder, count in counts.items() if 2 * count > len(piece.files)]

    everywhere = Counter(folder for piece in whole for folder in folders_of(piece))
    members = defaultdict(list)
    for piece in free:
        if folder := next((each for each in folders_of(piece) if 2 * everywhere[each] <= len(whole)), None):
            members[folder].append(piece)
    for folder, pieces in members.items():
        if len(pieces) >= _SEVERAL:
            yield replace(group := _guessed(Signal.FOLDER, folder, folder, pieces), theme=replace(group.theme, name=""))


def _guessed(signal: Signal, key: str, name: str, pieces: Sequence[Piece]) -> Group:
    return Group(Theme(signal, f"words:{pieces[0].item.project}:{key}", name, name=name), pieces)
