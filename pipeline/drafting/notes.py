"""Evidence that the author gives during the week."""

import re
from dataclasses import dataclass
from datetime import datetime

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind, stable_id
from pipeline.domain.item import Blocker, Claim, Flag, Item, Kind, Stage, new_id
from pipeline.domain.period import Period
from pipeline.language.text import Language, Text, width

SOURCE = "author"
"""The name of the source of every note."""

_OPENINGS = {
    Kind.RISK: "blocker|blocked|risk|阻塞|风险|卡点",
    Kind.PLAN: "plan|next|next week|todo|计划|下周|待办",
    Kind.ONGOING: "in progress|ongoing|进行中",
    Kind.COLLABORATION: "collab|collaboration|协作",
    Kind.FINISHED: "done|完成",
}
_AT_RISK = re.compile(
    r"\b(?:at risk(?! \w+s\b)|behind schedule|off track|running late|slip(?:s|ping|ped)(?! (?:in|through)\b)"
    r"|(?:may|might|will|could) slip"
    r"|(?:is|are|was|were|been|be|got|gets|getting|still|now|i'm) (?:\w+ly )?"
    r"(?:delayed|postponed|pushed (?:back|out)|blocked|stuck|on hold|overdue)"
    r"|(?:delayed|postponed|pushed back) (?:by|to|until)"
    r"|(?:won't|will not|unlikely to|might not|may not) (?:make|be ready|ship|land))\b"
    r"|^(?:blocked|stuck|waiting) (?:on|by|for)\b"
    r"|有(?:延期)?风险|存在风险|(?:延期|推迟|延后|顺延)(?:[到至了约一两二三半\d]|风险|$|[，。,])"
    r"|(?:可能|预计|要|会|已)(?:延期|推迟|延后)"
    r"|受阻|卡在|卡住|被阻塞|来不及|赶不上|进度(?:落后|滞后)",
    re.IGNORECASE,
)
_NOT_ANY_MORE = re.compile(
    r"\b(?:no longer|not|isn't|wasn't|nothing|when|where|that|which|if|fix\w*|unblocked|resolved|avoid\w*|prevent\w*)\b"
    r"|没有?|不再|不会|避免|防止|修复|解决|排查",
    re.IGNORECASE,
)
_OWN_DEED = re.compile(
    r"(?!(?:slipp|delay|postpon|block|push)ed)(?:\w{3,}ed|wrote|made|built|ran|led|met) |(?!推迟|延期)..了",
    re.IGNORECASE,
)
"""A clause that opens with what its author did only mentions a risk: “Reviewed accounts at risk”."""
_LONGEST_RISK = 200
_WEIGHT = 25
"""What its author troubled to write down weighs as much as a feature of a few hundred lines."""
_NOTED_EARLIER = Text("{text} (noted {day})", "{text}（记于{day}）")


def opening_for(kind: Kind) -> str:
    """Return the words that give a note this kind, or empty text for finished work."""
    return f"{_OPENINGS[kind].partition('|')[0]}: " if kind in _OPENINGS and kind is not Kind.FINISHED else ""


def tells_of_a_risk(text: str) -> bool:
    """Return whether a clause says that something is at risk or has slipped, and neither denies nor mends it.

    In a whole paragraph, one such clause does not make it all a risk.
    """
    if width(text) > _LONGEST_RISK:
        return False
    clauses = re.split(r"[,;.，；。] ?|\bbut\b|但", text.replace("’", "'"))
    found = ((clause, _AT_RISK.search(clause.strip())) for clause in clauses if not _OWN_DEED.match(clause.strip()))
    return any(risk and not _NOT_ANY_MORE.search(clause.strip()[: risk.start()]) for clause, risk in found)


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

        An opening such as "blocker:" or "计划：" sets the kind, which is otherwise finished work or a risk.
        """
        text = " ".join(self.text.split())
        for kind, words in _OPENINGS.items():
            if match := re.fullmatch(rf"(?:{words})\s*[:：]\s*(.+)", text, re.IGNORECASE):
                return kind, match[1]
        return Kind.RISK if tells_of_a_risk(text) else Kind.FINISHED, text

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
