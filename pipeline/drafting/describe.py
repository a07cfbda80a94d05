"""What a piece of work is called: by its changelog fragment, else its pull request's title, else its subjects."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from pipeline.domain.change_type import CHORES, Type
from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import Impact
from pipeline.drafting.attribute import Contribution, WorkStatus
from pipeline.drafting.rank import Rank, is_large_change, is_mechanical, rank
from pipeline.drafting.titles import LONGEST_NOTE, Title, read_note, read_title, type_named
from pipeline.drafting.verbs import leading_verb
from pipeline.language.measurements import is_measured
from pipeline.language.text import HAN, normalise

_MANY_COMMITS, _FEW_WORDS = 6, 4
"""So short a title says too little of so many commits."""
_MOST_UNDER_A_TITLE = 25
_MERGE_TITLE = re.compile(r"Merged? (branch|remote|pull request|commit from fork|in |tag |\S+ into )", re.IGNORECASE)


@dataclass(frozen=True)
class Headline:
    """One thing that a piece of work did, and how much it matters."""

    title: Title
    rank: Rank
    from_changelog: bool = False
    """Its words are a changelog fragment's."""


def describe(changes: Sequence[Contribution], rules: ImpactRules) -> tuple[Headline, ...]:
    """Return the distinct things that the work did, the weightiest first.

    Chores and vague subjects are returned only if there is nothing else.
    """
    if releases := [each.evidence for each in changes if each.evidence.kind == EvidenceKind.RELEASE]:
        titles = [Title(re.sub(r"^(?:releases?[/_-])?v?(?=\d)", "", each.title), Type.RELEASE) for each in releases]
        tagged = Rank(Type.RELEASE, rules.types.get(Type.RELEASE, Impact.HIGH), 70)
        return tuple(Headline(title, tagged) for title in titles)
    found = _headlines(changes, rules)
    real = [each for each in found if not each.rank.routine]
    best = [each for each in found if is_informative(each)] or ([] if len(real) == len(found) else found) or real
    clear = [each for each in best if not each.title.vague] or best
    ordered = sorted(clear, key=lambda each: each.rank.order, reverse=True)
    distinct = {each.title.text.casefold(): each for each in reversed(ordered)}
    return tuple(each for each in ordered if distinct[each.title.text.casefold()] is each)


def is_informative(headline: Headline) -> bool:
    return not headline.rank.routine and not headline.title.vague


def names_its_commits(holder: Evidence, commits: int) -> bool:
    """Return whether a pull request or a merge has a title or a changelog fragment that can stand for its commits."""
    is_too_brief = (
        commits >= _MANY_COMMITS and len(re.findall(rf"[{HAN}]{{1,2}}|[!-~]+", merge_title(holder))) <= _FEW_WORDS
    )
    return bool(holder.notes) or (_has_a_title(holder) and not is_too_brief and commits <= _MOST_UNDER_A_TITLE)


def _has_a_title(holder: Evidence) -> bool:
    """Return whether a person wrote its title. Git writes a merge's, and a forge proposes the branch's name."""
    return not (_is_a_branch(holder.title) or _MERGE_TITLE.match(holder.title) or read_title(holder.title).vague)


def _is_a_branch(title: str) -> bool:
    """Return whether a forge made the title from the name of someone's branch, as “Ann/csv export”."""
    slug = re.fullmatch(r"([A-Z][a-z]+)/[a-z\d ]+", title)
    return bool(slug and not (type_named(slug[1]) or leading_verb(f"{slug[1]} it")))


def _title_of_holder(holder: Evidence) -> Title:
    """Return a pull request's title. One that a forge made from a branch, as “412 login fails”, is an issue's."""
    number, _, rest = normalise(holder.title).partition(" ")
    if not (number.isdecimal() and f"{number} {rest}" in re.sub("[-_]", " ", holder.branch.lower())):
        return read_title(holder.title)
    is_a_fault = re.search(r"\b(?:bug|regression|conflict|crash|error|fail)", rest)
    return Title(re.sub("^(?:bug|feature) ", "", rest), Type.FIX if is_a_fault else None, ticket=f"#{number}")


def merge_title(holder: Evidence) -> str:
    """Return what a pull request's title or a merge's message says of all its commits, or empty text."""
    if _has_a_title(holder):
        return _title_of_holder(holder).text
    told = _opening_of(holder) if holder.kind == EvidenceKind.MERGE else None
    return told.text if told else ""


def title_of(change: Evidence) -> Title:
    """Return a change's subject or, if that says nothing, the first sentence of its description."""
    title = read_title(change.title)
    told = _opening_of(change) if title.vague else None
    return replace(title, text=told.text, type=title.type or told.type) if told else title


def _opening_of(change: Evidence) -> Title | None:
    """Return the first sentence of a description, unless that is a list or was cut short."""
    sentence = read_note(change.detail, "") if re.match(r"[\w\"`“]", change.detail) else None
    return None if not sentence or re.search(r"…$| [*-] |https?://", sentence.text) else sentence


def _headlines(changes: Sequence[Contribution], rules: ImpactRules) -> list[Headline]:
    parts = defaultdict(list)
    for each in changes:
        parts[each.holder if each.holder and each.leads and not each.apart else each.evidence].append(each.evidence)
    planned = any(each.status is WorkStatus.OPEN for each in changes)
    return [each for whole, members in parts.items() for each in _describe_whole(whole, members, rules, planned)]


def _describe_whole(whole: Evidence, members: Sequence[Evidence], rules: ImpactRules, planned: bool) -> list[Headline]:
    """Return the headlines of one pull request or lone commit, from its changelog fragments, title or commits."""
    paths = sorted({path for each in (whole, *members) for path in each.paths})
    lines = max(whole.changed_lines, sum(each.changed_lines for each in members))
    ranked = partial(rank, paths=paths, rules=rules, lines=lines)
    parts = [part for each in members for part in _listed(each, rules) or [_headline(each, rules)]]
    if members == [whole]:
        found = parts
    else:
        title = _uncut(_title_of_holder(whole), [part.title for part in parts])
        if not _has_a_title(whole):
            found = parts
        else:
            headline = Headline(title, ranked(title, detail=whole.detail, result=whole.result))
            found = [_with_parts(headline, parts, is_large_change(paths, lines))]

    notes = [(read_note(note.text, note.category), note) for note in whole.notes]
    best = max((each.rank for each in found), key=lambda each: each.order)
    titles = [title for title, _ in notes if title]
    # A fragment tells of a change as done ("X now does Y"), which is no way to name a plan.
    usable = len(titles) == len(notes) and not (planned and not all(leading_verb(each.text) for each in titles))
    fits = sum(len(each.text) for each in titles) <= LONGEST_NOTE or len(found) > 1
    if notes and usable and fits and sum(map(is_informative, found)) <= len(notes):
        fragments = [
            Headline(title, ranked(title, detail=note.text), from_changelog=True) for title, note in notes if title
        ]
        if best.impact is not Impact.HIGH:
            return fragments
        # A fragment may leave out that it is a security fix, or the figures.
        return [replace(each, rank=best) for each in fragments] if not is_measured(found[0].title.text) else found
    stated = next((kind for _, note in notes if (kind := type_named(note.category))), None)
    if stated and len(found) == 1 and best.impact is not Impact.HIGH:
        return [replace(found[0], rank=ranked(replace(found[0].title, type=stated), detail=""))]
    return found


def _headline(change: Evidence, rules: ImpactRules) -> Headline:
    title = title_of(change)
    return Headline(title, rank(title, change.paths, change.detail, rules, change.changed_lines, change.result))


def _listed(change: Evidence, rules: ImpactRules) -> list[Headline]:
    """Return a headline for each subject that a squash lists in its description, if its own title says nothing."""
    mark, title = change.detail[:2], read_title(change.title)
    if mark not in ("* ", "- ") or not (title.vague or _is_a_branch(title.text)) or title.type in CHORES:
        return []
    # A forge's pull request, and evidence that an earlier release stored, have only the start of the list.
    subjects = change.subjects or change.detail[2:].partition(" — ")[0].split(f" {mark}")
    titles = [read_title(each) for each in subjects if not each.endswith("…")]
    titles = [each for each in titles if not (each.vague or each.catches_up)]
    # The size is that of them all, and would make a large change of every chore.
    lines = change.changed_lines if len(titles) == 1 else 0
    return [Headline(each, rank(each, change.paths, "", rules, lines)) for each in titles]


def _uncut(title: Title, parts: Sequence[Title]) -> Title:
    """Return the full subject if the title is one that a forge cut short with an ellipsis."""
    stem = title.text.removesuffix("…")
    return next((part for part in parts if stem != title.text and part.text.startswith(stem)), title)


def _with_parts(whole: Headline, parts: Sequence[Headline], is_large: bool) -> Headline:
    """Return a pull request's headline, with its commits' rank where they say more than its title."""
    title, best = whole.title, max(parts, key=lambda part: part.rank.order)
    if is_large and best.rank.routine and not all(is_mechanical(part.title) for part in parts):
        return whole
    all_chores = all(part.rank.routine for part in parts) and title.type is None
    raises = best.rank.impact is Impact.HIGH and best.rank.type is not Type.RELEASE
    if (raises and best.rank.order > whole.rank.order) or (all_chores and whole.rank.impact is not Impact.HIGH):
        return replace(whole, rank=best.rank)
    if title.type is None and best.title.type and not whole.rank.routine and whole.rank.type is Type.CHANGE:
        return replace(whole, rank=best.rank)
    return whole
