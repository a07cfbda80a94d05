"""Which items a model may see, what it sees of each, and whether its answer is accepted."""

from collections.abc import Mapping
from dataclasses import dataclass

from pipeline.domain.evidence import EvidenceKind, Stance
from pipeline.domain.item import OPEN, REFERENCE, REMOVED, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Text, printable
from pipeline.writing.factcheck.check import LONGEST_LINE, Basis, Progress, Rejection, Rule, check, gives_orders
from pipeline.writing.factcheck.names import occurs
from pipeline.writing.factcheck.terms import Wording

_MOST_QUOTES = 6
_LONGEST_QUOTE = 300
_PROGRESS = {Kind.FINISHED: Progress.FINISHED, Kind.RISK: Progress.BLOCKED} | dict.fromkeys(OPEN, Progress.OPEN)
_STANCES = {Stance.DONE: Progress.FINISHED, Stance.BLOCKED: Progress.BLOCKED}
_QUOTED = Text("{action}: {text} — “{quote}”", "{action}：{text}——“{quote}”")
_ONLY_QUOTED = Text("{action}: “{quote}”", "{action}：“{quote}”")


@dataclass(frozen=True)
class RemarkAction:
    """What a remark from a meeting or chat can be labelled as, such as “Tested”."""

    label: Text
    progress: Progress
    cues: tuple[str, ...]
    """Meanings in the lexicon. The quoted sentence must have one."""


ACTIONS = {
    "confirmed": RemarkAction(Text("Confirmed", "已确认"), Progress.FINISHED, ("verified", "approved")),
    "built": RemarkAction(Text("Built", "已完成"), Progress.FINISHED, ("add", "fix", "done", "shipped", "refactor")),
    "tested": RemarkAction(Text("Tested", "已测试"), Progress.FINISHED, ("tested",)),
    "blocked": RemarkAction(Text("Blocked", "受阻"), Progress.BLOCKED, ("blocked", "not", "error")),
    "delayed": RemarkAction(Text("Delayed", "延期"), Progress.BLOCKED, ("delayed",)),
}


@dataclass(frozen=True)
class Answer:
    """A model's reply for one line. Only the reply for a remark has an action and a quote."""

    text: str
    action: str = ""
    quote: str = ""


@dataclass(frozen=True)
class ModelLine:
    """A line that a model may reword, with all that is needed to check the answer."""

    item: str
    basis: Basis
    labels: str
    """The words of the line's labels.

    They are not sent. If they change while the model works, its answer waits for the next refresh.
    """
    evidence: tuple[tuple[str, str], ...]
    """The ids and titles of what it rests on. They are not sent: anyone may have written a title."""
    quotes: tuple[str, ...] = ()
    """For a remark that is to be distilled: the sentences that may be quoted."""

    def question(self) -> dict[str, object]:
        """Return what the model is sent about this line."""
        asked: dict[str, object] = {"status": self.basis.progress, "line": self.basis.line}
        if self.quotes:
            actions = [
                name
                for name in ACTIONS
                if any(_supports_action(name, each, self.basis.progress) for each in self.quotes)
            ]
            return asked | {"sentences": self.quotes, "actions": actions}
        return asked

    def judge(self, answer: Answer) -> str | Rejection:
        """Return the wording to show, without the labels, or the reason why the answer is refused."""
        text = answer.text.strip()
        if not text.endswith(".."):
            text = text.rstrip(".。")
        if not self.quotes:
            return check(text, self.basis) or " ".join(text.split())
        # A part of a sentence may say the opposite of the whole.
        quote = next((each for each in self.quotes if _bare(each) == _bare(answer.quote)), None)
        if quote is None:
            return Rejection(Rule.QUOTE, answer.quote)
        if not _supports_action(answer.action, quote, self.basis.progress):
            return Rejection(Rule.STATUS, answer.action)
        language, label = self.basis.language, ACTIONS[answer.action].label
        # The label is part of what is said, except where "done" would only repeat the line's status.
        said = text if answer.action == "built" else f"{label(language)} {text}"
        rejection = check(said, self.basis) if text else Rejection(Rule.FORM, "empty")
        if not rejection and _bare(text).casefold() == _bare(quote).casefold():
            return _ONLY_QUOTED(language, action=label, quote=quote)
        return rejection or _QUOTED(language, action=label, text=" ".join(text.split()), quote=quote)


def lines_of(report: Report, glossary: Mapping[str, str]) -> list[ModelLine]:
    """Return the lines that a model may reword: no theme, and none that is the author's, private or unreported."""
    found = (
        _model_line(item, report, glossary)
        for item in report.items
        if not (item.held or item.author_text or item.parts or item.field in (REFERENCE, REMOVED))
        if report.private_evidence.isdisjoint(item.evidence)
    )
    return [line for line in found if line]


def _model_line(item: Item, report: Report, glossary: Mapping[str, str]) -> ModelLine | None:
    """Return the item as a model gets it, or None if it is not to be sent.

    Counts and releases are not sent: they are already the product's own words, in the author's language.
    """
    evidence = report.evidence_of(item)
    remarks = [each for each in evidence if each.kind == EvidenceKind.REMARK and each.statement]
    spoken = bool(evidence) and len(remarks) == len(evidence)
    stances = {_STANCES.get(each.statement.stance) for each in remarks if each.statement}
    progress = _PROGRESS.get(item.kind)
    if item.kind is Kind.COLLABORATION and spoken and stances == {Progress.FINISHED}:
        progress = Progress.FINISHED
    cited = [each for each in evidence if each.id in item.cited]
    if not (progress and evidence) or len(item.rule_text) > LONGEST_LINE or gives_orders(item.rule_text):
        return None
    if cited and all(each.kind == EvidenceKind.RELEASE for each in cited):
        return None
    body = item.content.body
    references = sorted({name for each in evidence for name in (each.ref, each.label, each.url) if name})
    terms = {term: said for term, said in sorted(glossary.items()) if occurs(term, body)}
    basis = Basis(body, progress, report.language, tuple(references), terms)
    said = (printable(each.title) for each in remarks if spoken and stances == {progress})
    quotes = [
        sentence
        for sentence in dict.fromkeys(said)
        if len(sentence) <= _LONGEST_QUOTE and not gives_orders(sentence)
        if any(_supports_action(name, sentence, progress) for name in ACTIONS)
    ]
    rests_on = tuple(sorted((each.id, each.title) for each in evidence))
    return ModelLine(item.id, basis, item.content.suffix, rests_on, tuple(quotes[:_MOST_QUOTES]))


def _supports_action(action: str, sentence: str, progress: Progress) -> bool:
    """Return whether the sentence has a cue for the action. Unless it is blocked, that cue may not be negated."""
    words, known = Wording(sentence), ACTIONS.get(action)
    if not known or known.progress is not progress:
        return False
    cues = [term for term in words.terms if term.means(*known.cues)]
    undone = {term.clause for term in words.terms if term.means("not", "ongoing")}
    return any(progress is Progress.BLOCKED or term.clause not in undone for term in cues)


def _bare(sentence: str) -> str:
    return " ".join(sentence.split()).strip("“”\"'.。 ")
