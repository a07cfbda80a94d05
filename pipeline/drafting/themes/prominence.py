"""Which work leads a week and which is only counted. That depends on what else the week holds."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.change_type import CHORES, Type
from pipeline.domain.item import DONE, Flag, Impact, Item, Kind
from pipeline.drafting.themes.grouping import FEW_THINGS
from pipeline.drafting.titles import read_title

HEADLINES = 3
_SLIGHT, _TINY, _TWEAK = 3.5, 5, 8
"""What `weigh` gives 4 lines of docs, 20 lines of docs, and 16 lines of code."""


def with_headlines(lines: Sequence[Item], others: Sequence[Item]) -> list[Item]:
    """Return the lines with the best of the routine ones raised to headlines, if such work is most of the week."""
    work = [line for line in (*lines, *others) if line.kind in (*DONE, Kind.ONGOING)]
    minor = [line for line in work if line.kind in DONE and line.impact is Impact.LOW and _may_lead(line)]
    major = [line for line in work if line.impact is not Impact.LOW]
    if sum(line.weight for line in minor) <= sum(line.weight for line in major):
        return list(lines)
    lightest = min((line.weight for line in major if line.kind in DONE), default=0)
    least = max(lightest, max(line.weight for line in work) / 3)
    best = sorted((line for line in minor if line.weight > least), key=lambda line: -line.weight)[:HEADLINES]
    raised = {line.id for line in best}
    return [replace(line, flags=(*line.flags, Flag.HEADLINE)) if line.id in raised else line for line in lines]


def routine_among(done: Sequence[Item], others: Sequence[Item], was_counted: Callable[[Item], bool]) -> list[Item]:
    """Return the finished lines that are only counted: chores, tweaks, and work known by no more than its files.

    `done` comes with the weightiest first. A week with few other lines names its best chores.
    """
    told = [line for line in (*done, *others) if line.kind is Kind.FINISHED or Flag.HEADLINE in line.flags]
    room = FEW_THINGS - sum(len(line.pieces) for line in told)
    chores = [line for line in done if line.kind is Kind.ROUTINE and Flag.HEADLINE not in line.flags]
    worth_naming = [line for line in chores if _is_worth_naming(line) and not was_counted(line)]
    # Unless all are named, one line of the room goes to the count.
    named = {line.id for line in worth_naming[: max(room - (len(chores) > room), 0)]}
    heaviest = max((line.weight for line in (*done, *others) if line.type is not Type.RELEASE), default=0)
    in_words = sum(line.weight for line in done if Flag.UNNAMED not in line.flags)

    def is_counted(line: Item) -> bool:
        if line.kind is Kind.ROUTINE:
            return not (line.id in named or Flag.HEADLINE in line.flags)
        return _is_a_tweak(line, heaviest) or (Flag.UNNAMED in line.flags and line.weight < in_words)

    return list(filter(is_counted, done))


def lesser_among(lines: Sequence[Item]) -> set[str]:
    """Return the ids of the lines that are no key progress beside the week's others: slight, or led by someone else."""
    ordinary = [line for line in lines if line.kind in DONE and line.impact is not Impact.HIGH and line.type]
    largest = max((line.weight for line in ordinary), default=0)
    own = [line for line in ordinary if Flag.SHARED not in line.flags and line.weight >= _TWEAK]
    slight = [line for line in ordinary if own and _is_a_small_change(line)]
    slight += [line for line in ordinary if len(own) > 1 and Flag.SHARED in line.flags]
    return {line.id for line in (*slight, *(line for line in ordinary if line.weight < largest / 5))}


def _is_a_small_change(line: Item) -> bool:
    return line.type in (Type.CHANGE, Type.REFACTOR) and _is_a_few_lines(line) and not line.belongs_to


def _is_a_few_lines(line: Item) -> bool:
    """Return whether a line tells a small commit. What was only said or written down has no size."""
    return line.weight < _TWEAK and any(map(AnchorKind.CHANGE.key_in, line.anchors))


def is_an_open_chore(line: Item, open_lines: Sequence[Item]) -> bool:
    """Return whether work in progress is only counted: it is tiny upkeep, or the tests and docs of other open work."""
    if line.kind is not Kind.ONGOING or line.since or line.content.labels or line.parts:
        return False
    if line.type in CHORES:
        serves_another = any(each.type not in CHORES and each.weight > line.weight for each in open_lines)
        return line.weight < _TINY or (serves_another and not any(map(AnchorKind.PULL.key_in, line.anchors)))
    return Flag.UNNAMED in line.flags and line.weight < _TINY


def says_something(piece: Item) -> bool:
    """Return whether a piece's own words tell a reader more than “1 change” does."""
    return piece.kind is Kind.PLAN or ((piece.weight > 0 or bool(piece.since)) and not _is_vague(piece))


def _may_lead(line: Item) -> bool:
    return line.weight > 0 and line.type is not Type.DEPENDENCIES and Flag.UNNAMED not in line.flags


def _is_worth_naming(line: Item) -> bool:
    return _may_lead(line) and (line.weight >= _SLIGHT or bool(line.since)) and not _is_vague(line)


def _is_vague(line: Item) -> bool:
    return Flag.UNNAMED in line.flags or read_title(line.content.title).vague


def _is_a_tweak(line: Item, heaviest: float) -> bool:
    """Return whether a line is a few lines' change that fixes and adds nothing, in a week that has far larger work.

    One that has a ticket or a pull request of its own, or was planned, is no tweak.
    """
    is_plain = line.type in (Type.CHANGE, Type.REFACTOR, Type.REVERT) or (
        line.type is Type.FIX and line.impact is Impact.LOW
    )
    is_a_pull = line.type is Type.CHANGE and any(map(AnchorKind.PULL.key_in, line.anchors))
    is_wanted = line.impact is Impact.HIGH or line.since or line.parts or line.belongs_to or is_a_pull
    return is_plain and not is_wanted and _is_a_few_lines(line) and line.weight < heaviest / 2.5
