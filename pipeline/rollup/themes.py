"""Groups finished work by what it was about: a ticket, a part of the code, or else its words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from posixpath import splitext

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import EvidenceKind
from pipeline.drafting.titles import read_title, type_named
from pipeline.language.text import Language, is_chinese
from pipeline.rollup.tracking import TrackedItem
from pipeline.writing.factcheck.terms import Role, Wording

MOST_THEMES = 10
_NEARLY_ALL = 0.7
"""A folder that holds this share of the work is the project itself, and tells no theme from another."""
_LAYERS = re.compile(
    r"src|source|libs?|pkg|packages|apps?|internal|cmd|main|java|kotlin|com|org|cn|resources|modules?|core|common"
    r"|services?|controllers?|models?|views?|components?|utils?|impl|index|init|mod|base|server"
)
_BESIDE_THE_CODE = re.compile(r"(?:^|/)(?:\.|(?:tests?|testing|docs?|changelog|sql|scripts?)/|test_)|^[^/]*$")
Clues = dict[str, str]
"""The themes that one item might have: by a key that is the same in both languages, how the item spells each."""


@dataclass(frozen=True)
class Theme:
    """A group of finished items that are about the same thing."""

    name: str
    tracked_items: tuple[TrackedItem, ...]

    @property
    def size(self) -> float:
        """The theme's weight. A line with a hundred commits counts for more than one fix, and less than a hundred."""
        return sum(sqrt(len(tracked.evidence) or 1) for tracked in self.tracked_items)


def by_theme(tracked_items: Sequence[TrackedItem], language: Language) -> tuple[list[Theme], list[TrackedItem]]:
    """Return the themes, largest first, and the work that has none. Surer clues group items before weaker ones."""
    roots, prefix = _roots(tracked_items), _prefix(tracked_items)
    areas = [dict(_area(tracked, roots, prefix)) for tracked in tracked_items]
    scopes = [dict(_scopes(tracked)) for tracked in tracked_items]
    words = [dict(_words(tracked, roots)) for tracked in tracked_items]
    modules = {key for clues in areas for key in clues}
    named = modules.union(*scopes)
    # The author's scope settles it where it names a module. Without one, so may a module named in the line's words.
    places = [
        scope if modules & set(scope) else area | (scope or {key: said[key] for key in said if key in named})
        for area, scope, said in zip(areas, scopes, words, strict=True)
    ]
    tiers = [dict(_tickets(tracked)) for tracked in tracked_items], places, words

    left, themes = set(range(len(tracked_items))), list[Theme]()
    for tier in tiers:
        while len(themes) < MOST_THEMES and (group := _largest(tier, left)):
            key, members = group
            own = tuple(tracked_items[n] for n in members)
            themes.append(Theme(_name([tier[n][key] for n in members], own, language), own))
            left -= set(members)
    return sorted(themes, key=lambda theme: -theme.size), [tracked_items[n] for n in sorted(left)]


def _largest(tier: Sequence[Clues], left: set[int]) -> tuple[str, list[int]] | None:
    groups = defaultdict(list)
    for n in sorted(left):
        for key in tier[n]:
            groups[key].append(n)
    best = max(groups.items(), key=lambda group: len(group[1]), default=None)
    return best if best and len(best[1]) > 1 else None


def _tickets(tracked: TrackedItem) -> Iterator[tuple[str, str]]:
    """Yield the anchor and name of each ticket that the item belongs to: its title if a tracker gave one."""
    tickets = {anchor: each for each in tracked.evidence if each.kind == EvidenceKind.TICKET for anchor in each.anchors}
    for anchor, ticket in tickets.items():
        yield anchor, f"{read_title(ticket.title).text} ({ticket.label})"
    for anchor in tracked.item.anchors:
        if (key := AnchorKind.TICKET.key_in(anchor)) and anchor not in tickets:
            yield anchor, key


def _scopes(tracked: TrackedItem) -> Iterator[tuple[str, str]]:
    scopes = Counter(read_title(each.title).scope for each in tracked.cited)
    for scope, _ in scopes.most_common(1):
        if _is_distinctive(scope):
            yield _key(scope), scope


def _area(tracked: TrackedItem, roots: set[str], prefix: str) -> Iterator[tuple[str, str]]:
    """Yield the key and name of the module in which the item changed most files."""
    areas = Counter(next((name for name in _folders(path) if name not in roots), "") for path in _code(tracked))
    for area, _ in areas.most_common(1):
        if _is_distinctive(name := area.removeprefix(prefix)):
            yield _key(name), name


def _prefix(tracked_items: Sequence[TrackedItem]) -> str:
    """Return the project's name if it opens those of its modules, as in shop-cart, shop-billing and shop-web."""
    tops = {path.partition("/")[0] for tracked in tracked_items for path in _code(tracked)}
    openings = Counter(top.partition("-")[0] + "-" for top in sorted(tops) if "-" in top)
    return next((opening for opening, count in openings.most_common(1) if count > 2), "")


def _roots(tracked_items: Sequence[TrackedItem]) -> set[str]:
    """Return the top folders that hold nearly all the work. One with a `src` of its own is a module, not a root."""
    tops = [
        {name for path in paths if not re.search("[^/]/src/", path) for name in _folders(path)[:-1][:1]}
        for tracked in tracked_items
        if (paths := _code(tracked))
    ]
    counts = Counter(name for names in tops for name in names)
    return {name for name, count in counts.items() if count >= _NEARLY_ALL * len(tops)}


def _code(tracked: TrackedItem) -> list[str]:
    return [path for each in tracked.evidence for path in each.paths if not _BESIDE_THE_CODE.search(path)]


def _folders(path: str) -> list[str]:
    names = (re.sub(r"^.*-(?:module|starter)-", "", name).strip("_") for name in splitext(path)[0].split("/"))
    return [name for name in names if _is_distinctive(name)]


def _is_distinctive(name: str) -> bool:
    return len(name) > 1 and not (_LAYERS.fullmatch(name.casefold()) or type_named(name) or name[0].isdigit())


def _words(tracked: TrackedItem, roots: set[str]) -> Iterator[tuple[str, str]]:
    for term in (each for each in Wording(tracked.text).terms if each.text not in roots):
        if term.role is Role.TOPIC or (term.role is Role.UNKNOWN and len(term.text) > 4):
            yield min(term.senses), term.text


def _key(name: str) -> str:
    terms = Wording(name).terms
    return min(terms[0].senses) if len(terms) == 1 and terms[0].senses and name.isalpha() else name.casefold()


def _name(spellings: list[str], tracked_items: Sequence[TrackedItem], language: Language) -> str:
    """Return the fullest spelling in the reader's language, in the capitals that the work gives it: IoT."""
    counts = Counter(spellings)
    name = max(counts, key=lambda each: (is_chinese(each) == (language == "zh"), len(each), counts[each]))
    if not re.fullmatch(r"[a-z_ -]+", name):
        return name
    as_written = re.compile(rf"(?<![a-z_.]){name}(?![a-z_.])", re.IGNORECASE)
    styled = Counter(
        word for tracked in tracked_items for word in as_written.findall(tracked.text) if not word[1:].islower()
    )
    if styled:
        return str(styled.most_common(1)[0][0])
    is_initials = len(name) <= 3 and not Wording(name).of(Role.TOPIC, Role.GENERAL, Role.ACTION)
    return name.upper() if is_initials else re.sub("[_-]", " ", name).capitalize()
