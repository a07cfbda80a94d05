"""Tells a model about an audience's card, and checks of its sentences what code can."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.audiences.topics import ClassifiedItem, is_told_in_words, name_of
from pipeline.domain.audience import Audience
from pipeline.language.text import width
from pipeline.writing.briefs import Brief, Briefing
from pipeline.writing.claims import Rejection, Rule
from pipeline.writing.factcheck.check import LONGEST_SENTENCE


class Card:
    """An audience's card, with the lines that were chosen for it."""

    def __init__(self, audience: Audience, lines: Sequence[ClassifiedItem]) -> None:
        self._audience, self._lines = audience, {each.item.id: each for each in lines}

    def briefs(self, briefing: Briefing, spare: int) -> list[Brief]:
        """Return a brief for each line that a model may write. They share the `spare` room, which is by `width`."""
        found = [(brief, line) for line in self._lines.values() if (brief := briefing.of_line(line.item))]
        return [
            replace(brief, card=self._described(line), longest=_room(line, spare // len(found)))
            for brief, line in found
        ]

    def check(self, brief: Brief, sentence: str) -> Rejection | None:
        """Return how the sentence breaks the card, in words for the model, or None."""
        before = self._lines[brief.line]
        after = replace(before, item=replace(before.item, model_text=sentence))
        if lost := [each for each in self._needed(before) if not after.is_about(each)]:
            return Rejection(Rule.CARD, f"it must mention {name_of(lost[0]).en}")
        if unwanted := [each for each in self._audience.leaves_out if after.is_about(each) > before.is_about(each)]:
            return Rejection(Rule.CARD, f"it must not mention {unwanted[0]}")
        return Rejection(Rule.CARD, "it is too long") if width(sentence) > brief.longest else None

    def _needed(self, line: ClassifiedItem) -> list[str]:
        """Return the subjects that the card demands, and that it is this line's words that cover."""
        return [each for each in self._audience.must_include if is_told_in_words(each) and line.is_about(each)]

    def _described(self, line: ClassifiedItem) -> str:
        audience, needed = self._audience, self._needed(line)
        parts = {
            "They care about": audience.cares_about,
            "The sentence must mention": needed,
            "It must not be about": [each for each in audience.leaves_out if not line.is_about(each)],
        }
        said = (f"{lead}: {', '.join(name_of(each).en for each in names)}." for lead, names in parts.items() if names)
        return " ".join([f"The reader: {audience.title.en}.", *said])


def _room(line: ClassifiedItem, share: int) -> int:
    return min(width(line.item.model_text or line.item.content.body) + share, LONGEST_SENTENCE)
