"""Makes one line of several, at their author's wish. Every link and every piece of work stays."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.domain.item import OPEN, Item, Kind
from pipeline.domain.report import Report
from pipeline.drafting.themes.lines import with_parts
from pipeline.language.text import Refusal, Text, is_chinese

_UNLIKE = Text(
    "I cannot merge finished work, open work and blockers with each other: one line would misstate some of it.",
    "已完成的工作、未完成的工作和阻塞项不能互相合并，否则状态会说不清。",
)
_PRIVATE = Text(
    "One of these lines is private. Move it into the report first.", "其中有一条是私密的，请先把它移入周报。"
)


def merged(report: Report, lines: Sequence[Item], title: str = "") -> tuple[Report, Item]:
    """Return the report with one line in place of these, and that line. It takes the first one's place.

    Lines join a theme as its details. Any others are written one after another, unless there is a `title`.
    """
    if len({_status(line, report) for line in lines}) > 1 or len({line.stage for line in lines} - {None}) > 1:
        raise Refusal(_UNLIKE)
    if any(map(report.is_private, lines)):
        raise Refusal(_PRIVATE)
    themes = [line for line in lines if line.parts]
    joined = title or _joined([line.author_text or line.model_text or _words(line) for line in lines])
    if themes:
        keeps_its_title = len(themes) == 1 and not (title or themes[0].origin == "model")
        base = themes[0] if keeps_its_title else replace(themes[0], author_text=joined)
        line = with_parts(base, [piece for each in lines for piece in each.pieces], report.evidence_by_id)
    else:
        line = _as_one(lines, joined)
    line = replace(line, id=lines[0].id, field=lines[0].field, held=True)
    line = replace(line, id=themes[0].id) if themes and not lines[0].parts else line
    gone = {each.id for each in lines[1:]}
    items = (line if item.id == lines[0].id else item for item in report.items if item.id not in gone)
    return replace(report, items=tuple(items)), line


def _status(line: Item, report: Report) -> tuple[bool, bool]:
    kind = report.template.kind_of(line)
    return kind in OPEN, kind is Kind.RISK


def _words(line: Item) -> str:
    return line.content.body if line.parts else line.text


def _joined(texts: Sequence[str]) -> str:
    return ("；" if any(map(is_chinese, texts)) else "; ").join(text.rstrip(".。") for text in texts)


def _as_one(lines: Sequence[Item], text: str) -> Item:
    base = next((line for line in lines if line.rule_text), lines[0])
    blockers = [line.blocker for line in lines if line.blocker]
    plans = [each.plan for each in blockers if each.plan]
    united = {
        name: tuple(dict.fromkeys(each for line in lines for each in getattr(line, name)))
        for name in ("evidence", "cited", "anchors", "unshown", "context", "drawn_from")
    }
    return replace(
        base,
        author_text=text,
        stage=next((line.stage for line in lines if line.stage), None),
        weight=max(line.weight for line in lines),
        project=base.project if all(line.project == base.project for line in lines) else "",
        disclosed=any(line.disclosed for line in lines),
        blocker=replace(blockers[0], plan="\n".join(plans) or None) if blockers else None,
        **united,  # type: ignore[arg-type]
    )
