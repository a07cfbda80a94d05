"""Shows the lines that were added, changed and removed between two reports or revisions."""

from dataclasses import replace

from handlers.core.messages import Block, Line, Message, Paragraph, Section, Span, plain
from handlers.core.sections import entry_line
from handlers.review.queue import title_of
from pipeline.authoring.compare import Differences, differences
from pipeline.domain.item import DONE, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text
from pipeline.output.numbering import Numbering
from pipeline.output.outline import entries, field_label, labelled, outline
from pipeline.output.summary import summary_of

_ADDED, _CHANGED, _REMOVED = Text("Added", "新增"), Text("Changed", "有变化"), Text("Removed", "不再出现")
_WAS = Text(" (was: {text})", "（原为：{text}）")
_MOVED = Text(" (was under {field})", "（原在{field}）")
_SAME = Text("No line has changed.", "内容没有变化。")
_SINCE = Text("Changes since {week}", "与{week}相比")


def since_last_week(last: Report, report: Report, language: Language) -> Message:
    """Return this week's new lines, and what became of last week's open ones. Its finished work was meant to go."""
    found = differences(last, report)
    new = {piece.id for piece in found.added}
    added: list[Item] = []
    for line in report.lines:
        pieces = [piece for piece in line.pieces if piece.id in new]
        added += [line] if len(pieces) == len(line.pieces) else pieces
    dropped = [each for each in found.removed if last.template.kind_of(each) not in (*DONE, Kind.COLLABORATION)]
    blocks = _sections(last, report, Differences(added, found.changed, dropped), [], language)
    title, since = title_of(report, language), _SINCE(language, week=last.period.label)
    return Message(f"{title} · {since}", tuple(blocks), title, since)


def since_revision(before: Report, report: Report, language: Language) -> list[Block]:
    """Return the changes since an earlier revision, including a changed reflection or plan."""
    old, new = (
        [remark for field in each.template.fields for remark in outline(each, field.key, language).remarks]
        for each in (before, report)
    )
    reworded: list[Line] = [(Span(each.label, muted=True), Span(each.text)) for each in new if each not in old]
    if report.summary != before.summary and (summary := summary_of(report)):
        reworded.insert(0, plain(summary))
    return _sections(before, report, differences(before, report), reworded, language, numbered=True)


def _sections(
    before: Report,
    after: Report,
    found: Differences,
    also_changed: list[Line],
    language: Language,
    *,
    numbered: bool = False,
) -> list[Block]:
    def show_line(report: Report, item: Item) -> Line:
        label = Span(labelled(field_label(report, item.field), language), muted=True)
        label = replace(label, number=Numbering.of(after).number_of(item.id)) if numbered and report is after else label
        return (label, *entry_line(entries(report, [item], language)[0], language))

    def show_change(was: Item, now: Item) -> Line:
        notes = [_WAS(language, text=was.text)] if was.text != now.text else []
        notes += [_MOVED(language, field=field_label(before, was.field))] if was.field != now.field else []
        return (*show_line(after, now), *(Span(note, muted=True) for note in notes))

    groups = {
        _ADDED: [show_line(after, item) for item in found.added],
        _CHANGED: [*(show_change(was, now) for was, now in found.changed), *also_changed],
        _REMOVED: [show_line(before, item) for item in found.removed],
    }
    blocks: list[Block] = [Section(title(language), tuple(lines)) for title, lines in groups.items() if lines]
    return blocks or [Paragraph(plain(_SAME(language)))]
