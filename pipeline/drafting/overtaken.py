"""Finds commits that were left on a branch whose work has landed in another form."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from pipeline.domain.changed_files import is_written
from pipeline.domain.evidence import EvidenceKind
from pipeline.domain.theme import Signal
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.joining.mentions import words
from pipeline.drafting.work import Work

_SOON = timedelta(days=3)
_MANY_FILES, _MOST_FILES = 3, 0.8


def without_overtaken(works: Sequence[Work]) -> list[Work]:
    """Return the work with each overtaken commit as context of the work that overtook it.

    It is not claimed, so it is still reported if it does land.
    """
    result = {work.anchors: work for work in works}
    landed = [work for work in works if work.status is WorkStatus.FINISHED]
    for work in (each for each in works if _is_only_on_a_branch(each)):
        if later := next((result[each.anchors] for each in landed if _overtakes(each, work)), None):
            ids = tuple(each.id for each in work.evidence if each not in later.evidence)
            evidence = tuple(dict.fromkeys((*later.evidence, *work.evidence)))
            result[later.anchors] = replace(later, evidence=evidence, context=(*later.context, *ids))
            del result[work.anchors]
    return list(result.values())


def _is_only_on_a_branch(work: Work) -> bool:
    """Return whether the work is open, has never landed since, and is in no pull request."""
    are_bare = all(
        each.kind == EvidenceKind.COMMIT and not (each.part_of or each.finished_at) for each in work.evidence
    )
    return work.status is WorkStatus.OPEN and are_bare and all(each.signal is Signal.BRANCH for each in work.belongs_to)


def _overtakes(landed: Work, left: Work) -> bool:
    """Return whether landed work changed the same files as the commits and speaks of the same thing.

    It must have their very title, or else be a pull request that landed soon after them.
    """
    if _files(left).isdisjoint(_files(landed)):
        return False
    if landed.headlines[0].title.text == left.headlines[0].title.text and not left.headlines[0].title.vague:
        return True
    if not timedelta() <= landed.ended - left.ended <= _SOON or not any(each.part_of for each in landed.evidence):
        return False
    # Commits that were all written before these cannot hold them. These are the next step of a stack.
    if _last_written(landed) < _last_written(left):
        return False
    is_within = len(_files(left) & _files(landed)) >= _MOST_FILES * len(_files(left))
    # A squash lists its commits' subjects in its body.
    told = _words(landed) | words(" ".join(each.detail for each in landed.evidence if is_within))
    shared = told & _words(left)
    signs = is_within, len(shared) >= 2, bool(_scopes(landed) & _scopes(left))
    # Files alone do not decide against a title that tells of something else.
    may_be_the_same = bool(shared) or left.headlines[0].title.vague
    return sum(signs) >= 2 or (is_within and len(_files(left)) >= _MANY_FILES and may_be_the_same)


def _last_written(work: Work) -> datetime:
    return max((each.occurred_at for each in work.evidence if each.kind == EvidenceKind.COMMIT), default=work.ended)


def _files(work: Work) -> set[tuple[str, str]]:
    return {(each.source, path) for each in work.evidence for path in each.paths if is_written(path)}


def _words(work: Work) -> frozenset[str]:
    return words(" ".join(each.title.text for each in work.headlines))


def _scopes(work: Work) -> set[str]:
    return {each.title.scope for each in work.headlines} - {""}
