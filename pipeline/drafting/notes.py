"""Evidence that the author gives during the week."""

import re
from dataclasses import dataclass
from datetime import datetime

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind, stable_id
from pipeline.domain.item import Blocker, Claim, Flag, Item, Kind, Stage, new_id
from pipeline.domain.period import Period
from pipeline.language.text import Language, Text

SOURCE = "author"
"""The name of the source of every note."""

_OPENINGS = {
    Kind.RISK: "blocker|blocked|risk|阻塞|风险|卡点",
    Kind.PLAN: "plan|next|next week|todo|计划|下周|待办",
    Kind.COLLABORATION: "collab|collaboration|协作",
    Kind.FINISHED: "done|完成",
}
_WEIGHT = 25
"""What its author troubled to write down weighs as much as a feature of a few hundred lines."""
_NOTED_EARLIER = Text("{text} (noted {day})", "{text}（记于{day}）")


@dataclass(frozen=True)
class Note:
    """A line that the author sent to the bot for their next report."""

    id: str
    text: str
    written_at: datetime

    @property
    def evidence(self) -> Evidence:
        return Evidence(
            id=stable_id("note", self.id),
            source=SOURCE,
            kind=EvidenceKind.NOTE,
            ref=self.id,
            title=self.text,
            label="",
            url=None,
            occurred_at=self.written_at,
            fetched_at=self.written_at,
        )

    @property
    def claim(self) -> Claim:
        return Claim(self.evidence.id, Stage.FINISHED)

    def read(self) -> tuple[Kind, str]:
        """Return the note's kind and text.

        An opening such as "blocker:" or "计划：" sets the kind, which is otherwise finished work.
        """
        text = " ".join(self.text.split())
        for kind, words in _OPENINGS.items():
            if match := re.fullmatch(rf"(?:{words})\s*[:：]\s*(.+)", text, re.IGNORECASE):
                return kind, match[1]
        return Kind.FINISHED, text

    def item(self, period: Period, language: Language) -> Item:
        kind, text = self.read()
        carried = self.written_at < period.start
        if carried:
            text = _NOTED_EARLIER(language, text=text, day=period.local(self.written_at).date())
        return Item(
            id=new_id(),
            kind=kind,
            author_text=text,
            confidence=1.0,
            weight=_WEIGHT,
            flags=(Flag.CARRIED,) if carried else (),
            evidence=(self.evidence.id,),
            anchors=(AnchorKind.NOTE.of(self.id),),
            stage=Stage.FINISHED,
            blocker=Blocker(period.id) if kind is Kind.RISK else None,
        )
