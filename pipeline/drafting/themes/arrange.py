"""Turns a report's pieces of work into its lines: themes first, then what is left, within the room that there is.

What the author has touched stays as it is. Everything else is taken apart by `ungroup` before each refresh, and
arranged anew after it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from pipeline.domain.change_type import Type
from pipeline.domain.item import DONE, OPEN, REFERENCE, Flag, Impact, Item, Kind, new_id
from pipeline.domain.report import Report
from pipeline.domain.theme import Signal, Theme
from pipeline.drafting.placing import place_items
from pipeline.drafting.themes.grouping import Group, Piece, find_themes
from pipeline.drafting.themes.lines import new_line, with_parts
from pipeline.drafting.themes.prominence import (
    HEADLINES,
    is_an_open_chore,
    lesser_among,
    routine_among,
    says_something,
    with_headlines,
)

MOST_LINES, MOST_FINISHED = 14, 8
_SHARES = {Kind.FINISHED: 2.0, Kind.ONGOING: 1.0, Kind.PLAN: 1.2}
"""How the room is divided among the kinds of line when there is too little for all."""
_MAJOR = re.compile(r"(?<![\d.])\d+\.\d+(?:\.0)?(?![\w.-])")


def ungroup(report: Report) -> Report:
    """Return the report with its pieces of work in place of the themes and counted lines that the author left alone."""
    items = (each for item in report.items for each in ([item] if item.held else map(_as_drafted, item.pieces)))
    return replace(report, items=tuple(items))


def _as_drafted(piece: Item) -> Item:
    is_raised = Flag.HEADLINE in piece.flags
    return (
        replace(piece, flags=tuple(each for each in piece.flags if each is not Flag.HEADLINE)) if is_raised else piece
    )


def arrange(report: Report, before: Report, preferred: Mapping[str, str] = {}) -> Report:
    """Return an ungrouped report as its author is shown it.

    `before` is what they saw last, whose lines keep their ids. `preferred` has the fields that their preferences give
    to pieces of work, by id.
    """
    lines = _Lines(report, before, preferred)
    free = [item for item in report.items if not item.held and report.template.field(item.field)]
    loose = [item for item in free if item.kind in (*DONE, *OPEN) and not (item.author_text or item.blocker)]
    ids = {item.id for item in loose}
    fixed, loose = lines.in_themes([item for item in report.items if item.id not in ids], loose)
    items = lines.placed(fixed, lines.within_room(fixed, with_headlines(loose, fixed)))
    return replace(report, items=items).with_sentences_of(before)


def _is_drafted_work(line: Item) -> bool:
    return line.kind in (*DONE, Kind.ONGOING) and bool(line.content.title)


class _Lines:
    """Makes the lines of one report."""

    def __init__(self, report: Report, before: Report, preferred: Mapping[str, str]) -> None:
        self._report, self._before, self._preferred = report, before, dict(preferred)
        self._template, self._evidence = report.template, report.evidence_by_id
        self._old_ids = {part.id: line for line in before.items if not line.held for part in line.parts}
        self._old_parts = {part.id: part for line in before.items for part in line.parts}
        self._used_ids: set[str] = set()

    def in_themes(self, fixed: Sequence[Item], loose: Sequence[Item]) -> tuple[list[Item], list[Item]]:
        """Return the fixed lines, whose themes gain the new pieces that belong to them, and the rest as lines."""
        growing = [line for line in fixed if self._may_grow(line)]
        pool = [item for item in loose if item.kind is not Kind.PLAN] + [p for line in growing for p in line.parts]
        seen = {piece.id for line in self._before.items for piece in line.pieces}
        left, themes, grown = {item.id: item for item in loose}, list[Item](), {}
        ids = {line.id for line in growing}
        others = [piece for line in fixed if line.id not in ids and _is_drafted_work(line) for piece in line.pieces]
        groups = find_themes(self._with_files(pool), others=self._with_files(others))
        for group in groups:
            for line in (each for each in growing if each.theme and each.theme.key == group.theme.key):
                new = [piece.item for piece in group.pieces if piece.item.id in left and piece.item.id not in seen]
                new = [left.pop(item.id) for item in new if self._side(item) == self._side(line.parts[0])]
                grown[line.id] = with_parts(line, [*line.parts, *new], self._evidence) if new else line
            themes += self._lines_of(group, left)
        return [grown.get(line.id, line) for line in fixed], [*themes, *left.values()]

    def _with_files(self, items: Iterable[Item]) -> list[Piece]:
        return [Piece.of(item, self._evidence) for item in items]

    def _may_grow(self, line: Item) -> bool:
        is_a_theme = line.theme is not None and not line.theme.signal.only_counts
        return is_a_theme and not line.inherited and self._template.field(line.field) is not None

    def _side(self, piece: Item) -> tuple[bool, bool, str | None]:
        """Return what the pieces of one line agree in: whether they are done, are late, and where they are wanted."""
        return piece.kind in DONE, Flag.CARRIED in piece.flags, self._preferred.get(piece.id)

    def _lines_of(self, group: Group, left: dict[str, Item]) -> Iterable[Item]:
        """Yield a line for the theme's landed pieces and one for its open ones, and take those pieces from `left`."""
        sides = defaultdict(list)
        for piece in group.pieces:
            if piece.item.id in left:
                sides[self._side(piece.item)].append(piece.item)
        has_a_line = bool(group.theme.title) and any(len(parts) > 1 for parts in sides.values())
        # A mere word says too little to head a single piece.
        least = 1 if has_a_line and group.theme.signal not in (Signal.WORD, Signal.SCOPE) else 2
        for parts in sides.values():
            if len(parts) >= least:
                line = self._line(group.theme, parts)
                if line.details:
                    yield line
                    for part in parts:
                        del left[part.id]

    def _line(self, theme: Theme, parts: Sequence[Item]) -> Item:
        """Return a line for the parts, with the id of the like line that held most of them before."""
        earlier = (self._old_ids[part.id] for part in parts if part.id in self._old_ids)
        alike = Counter(line.id for line in earlier if line.id not in self._used_ids and _is_alike(line, theme, parts))
        line_id = alike.most_common(1)[0][0] if alike else new_id()
        self._used_ids.add(line_id)
        if len(fields := {self._preferred.get(part.id) for part in parts}) == 1 and (field := fields.pop()):
            self._preferred[line_id] = field
        return new_line(line_id, theme, parts, self._evidence)

    def within_room(self, fixed: Sequence[Item], lines: Sequence[Item]) -> list[Item]:
        """Return the lines with routine work counted on one, and of each kind what does not fit on another."""
        done = sorted((line for line in lines if line.kind in DONE), key=lambda line: -line.weight)
        routine = routine_among(done, [*fixed, *(line for line in lines if line.kind not in DONE)], self._was_counted)
        routine_ids = {line.id for line in routine}
        wanted = {
            Kind.FINISHED: [line for line in done if line.id not in routine_ids],
            Kind.ONGOING: sorted((each for each in lines if each.kind is Kind.ONGOING), key=_by_urgency),
            Kind.PLAN: [line for line in lines if line.kind is Kind.PLAN],
        }
        chores = defaultdict(list)
        for piece in (piece for line in routine for piece in line.pieces):
            chores[self._preferred.get(piece.id)].append(piece)
        taken = [self._template.kind_of(line) for line in fixed if self._template.field(line.field)]
        result = []
        for kind, room in _rooms(wanted, [*taken, *(Kind.ROUTINE for _ in chores)]).items():
            kept, folded = self._fold(wanted[kind], room)
            if folded and kind is Kind.FINISHED and None in chores and self._counts_routine_with_the_rest:
                # One counted line is enough, and leaves room for one more that says something.
                kept, folded = self._fold(wanted[kind], room + 1, must_count=True)
                folded += chores.pop(None)
            result += [*kept, *([self._counted(Signal.OVERFLOW, folded)] if folded else [])]
        return [*result, *(self._counted(Signal.ROUTINE, pieces) for pieces in chores.values())]

    @property
    def _counts_routine_with_the_rest(self) -> bool:
        return self._template.keys_taking(Kind.ROUTINE)[-1:] == self._template.keys_taking(Kind.FINISHED)[-1:]

    def _fold(self, lines: Sequence[Item], room: int, *, must_count: bool = False) -> tuple[list[Item], list[Item]]:
        """Return the lines of one kind that keep their places, and the pieces of those that do not."""
        folded = {line.id for line in lines if self._was_counted(line) or is_an_open_chore(line, lines)}
        # A security fix or a release is folded last, however small it is.
        ranked = [line for line in lines if line.id not in folded]
        ranked.sort(key=lambda line: line.kind in DONE and line.impact is not Impact.HIGH)
        if len(ranked) + bool(folded or must_count) > room:
            folded |= {line.id for line in ranked[room - 1 :]}
        kept = [line for line in lines if line.id not in folded]
        return kept, [piece for line in lines if line.id in folded for piece in line.pieces]

    def _was_counted(self, line: Item) -> bool:
        """Return whether the author saw this piece counted. It stays so, even if they have made room since."""
        earlier = self._old_ids.get(line.id)
        if not (earlier and earlier.theme and earlier.theme.signal.only_counts):
            return False
        was = self._old_parts[line.id]
        return (was.kind, was.impact, was.weight) == (line.kind, line.impact, line.weight)

    def _counted(self, signal: Signal, pieces: Sequence[Item]) -> Item:
        """Return a line that counts the pieces, or the only one itself if it says as much in the same room."""
        pieces = [*map(_as_drafted, pieces)]
        return pieces[0] if len(pieces) == 1 and says_something(pieces[0]) else self._line(Theme(signal), pieces)

    def placed(self, fixed: Sequence[Item], lines: Sequence[Item]) -> tuple[Item, ...]:
        """Return all the items in their fields, and in their order there."""
        template = self._template
        settled = [item for item in fixed if item.held or not template.field(item.field)]
        waiting = []
        free = [*(item for item in fixed if not item.held and template.field(item.field)), *lines]
        for line in _by_claim(free):
            field = template.field(self._preferred.get(line.id, ""))
            if field and sum(each.field == field.key for each in settled) < (field.max_items or len(free) + len(fixed)):
                settled.append(replace(line, field=field.key))
            else:
                waiting.append(line)
        return self._in_order([*settled, *place_items(waiting, settled, template, self._before, lesser_among(free))])

    def _in_order(self, items: Sequence[Item]) -> tuple[Item, ...]:
        """Return the items by project and weight. A field that the author has arranged keeps its order."""
        arranged = {item.field for item in items if item.held} | {REFERENCE}
        seen = {item.id: n for n, item in enumerate(self._before.items)}
        places = {key: n for n, key in enumerate([*(field.key for field in self._template.fields), REFERENCE])}
        drafted = {item.id: n for n, item in enumerate(self._report.items)}
        # A project's lines stand together, at the place of its weightiest. Finished work outweighs open work.
        best: dict[tuple[str, str], tuple[bool, float]] = {}
        for item in filter(self._stands_with_its_project, items):
            rank = item.kind not in DONE, -item.weight
            best[item.field, item.project] = min(rank, best.get((item.field, item.project), rank))

        def order(item: Item) -> tuple[object, ...]:
            place = places.get(item.field, len(places))
            if item.field in arranged and item.id in seen:
                return place, 0, seen[item.id]
            is_counted = item.theme is not None and item.theme.signal.only_counts
            kind = (Kind.FINISHED if item.kind is Kind.ROUTINE and not is_counted else item.kind).place
            is_grouped = self._stands_with_its_project(item) and len({project for _, project in best}) > 1
            group = (0, best[item.field, item.project], item.project) if is_grouped else (1,)
            return place, 1, group, kind, is_counted, _by_urgency(item), drafted.get(item.id, 0)

        return tuple(sorted(items, key=order))

    def _stands_with_its_project(self, item: Item) -> bool:
        field, is_counted = self._template.field(item.field), item.theme and item.theme.signal.only_counts
        return bool(field and not field.max_items and item.kind in (*DONE, Kind.ONGOING) and not is_counted)


def _is_alike(line: Item, theme: Theme, parts: Sequence[Item]) -> bool:
    assert line.theme
    is_same_sort = line.theme.signal is theme.signal or not (line.theme.signal.only_counts or theme.signal.only_counts)
    return is_same_sort and (line.kind in DONE) == (parts[0].kind in DONE)


def _by_claim(lines: Sequence[Item]) -> list[Item]:
    """Return the lines in the order in which they choose their fields. Plans keep their order of urgency.

    A release that is more than a patch comes third at the latest, since its size says nothing.
    """
    ranked = sorted(lines, key=lambda line: -line.weight if line.kind in DONE else 0)
    place = next((n for n, line in enumerate(ranked) if line.type is Type.RELEASE and _MAJOR.search(line.text)), 0)
    if place >= HEADLINES and ranked[HEADLINES - 1].impact is not Impact.HIGH:
        ranked.insert(HEADLINES - 1, ranked.pop(place))
    return ranked


def _by_urgency(line: Item) -> tuple[bool, float]:
    """Sort key within a kind: work in progress that has a due date comes first, and plans stay as they were drafted."""
    if line.kind in (*DONE, Kind.ONGOING):
        return not any(label.day and label.kind.is_a_deadline for label in line.content.labels), -line.weight
    return True, 0


def _rooms(wanted: Mapping[Kind, Sequence[Item]], taken: Sequence[Kind]) -> dict[Kind, int]:
    """Return how many lines each kind may have, beside lines of the `taken` kinds. Each gets at least one."""
    rooms = {kind: len(lines) for kind, lines in wanted.items() if lines}
    for kind, alike in ((Kind.FINISHED, DONE), (Kind.ONGOING, (Kind.ONGOING,))):
        if kind in rooms:
            rooms[kind] = max(min(rooms[kind], MOST_FINISHED - sum(each in alike for each in taken)), 1)
    while sum(rooms.values()) + len(taken) > MOST_LINES and any(room > 1 for room in rooms.values()):
        rooms[max((kind for kind in rooms if rooms[kind] > 1), key=lambda kind: rooms[kind] / _SHARES[kind])] -= 1
    return rooms
