"""Keeps the work of an address out of the places where it is not the author's."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from pipeline.domain.evidence import Evidence, Snapshot
from pipeline.domain.item import REFERENCE, Item
from pipeline.domain.people import Account, Person
from pipeline.domain.report import Report
from pipeline.drafting.themes.lines import with_parts


def without_work_of(report: Report, lost: Account, author: Person) -> Report:
    """Return a draft without the work that was in it only through an account which its author has lost.

    A refresh would keep the lines that they have touched. Their own words for such a line wait in the reference area.
    """
    evidence = {each.id: each for each in report.evidence}

    def is_foreign(piece: Item) -> bool:
        actors = (actor for each in piece.evidence if each in evidence for actor in evidence[each].actors)
        accounts = {account for actor in actors for account in actor.accounts}
        return lost in accounts and accounts.isdisjoint(author.accounts)

    items = []
    for line in report.items:
        kept = [piece for piece in line.parts or (line,) if not is_foreign(piece)]
        typed = [piece for piece in line.parts if piece.author_text and piece not in kept]
        if len(kept) == len(line.pieces):
            items.append(line)
        elif kept:
            items.append(with_parts(replace(line, model_text=None), kept, evidence))
        elif line.author_text:
            typed.append(line)
        items += [Item(each.id, each.kind, author_text=each.author_text, field=REFERENCE, held=True) for each in typed]
    used = {each for item in items for each in item.evidence}
    return replace(report, items=tuple(items), evidence=tuple(each for each in report.evidence if each.id in used))


def with_claims_only_in_code(person: Person, snapshots: Sequence[Snapshot], code: Collection[str]) -> list[Snapshot]:
    """Return the snapshots with the person's claimed addresses hidden, except in the sources named in `code`.

    Nobody has checked a claim, so it must not open the meetings or the remarks of whoever has that address.
    """

    def hidden(evidence: Evidence) -> Evidence:
        actors = (
            replace(actor, accounts=tuple(each for each in actor.accounts if each not in person.claimed))
            for actor in evidence.actors
        )
        return replace(evidence, actors=tuple(actors))

    return [
        replace(each, evidence=tuple(map(hidden, each.evidence)))
        if person.claimed and each.status.name not in code and each.involving(person.claimed)
        else each
        for each in snapshots
    ]
