"""What a page holds. All its readers see the same, so it never has a reflection or a comment."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from handlers.core.access import access_for_page
from handlers.core.messages import Line, Paragraph, Section, plain
from handlers.core.page_host import PageBlock
from handlers.core.sections import entry_line, nested, remark_line, warning_lines
from handlers.history.rollups import rollup_for
from handlers.publishing.readers import readers_of
from pipeline.dates.ranges import Weeks
from pipeline.domain.evidence import stable_id
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.language.text import Language, Text
from pipeline.organisation import Organisation
from pipeline.output.caveats import freshness
from pipeline.output.links import Link
from pipeline.output.outline import Entry, outline
from pipeline.output.summary import summary_of
from storage.db import Store
from storage.pages import Page

_EMPTIED = Text("This page is no longer published.", "此文档已停止发布。")


def content_of(store: Store, org: Organisation, page: Page) -> list[PageBlock] | None:
    """Return what the page should hold now, or None if its report is withdrawn or its asker may no longer have it."""
    if page.report:
        return _report_blocks(store, page.report)
    asker = next(iter(readers_of(store, org, page)), None)
    return _rollup_blocks(store, org, page, asker) if asker else None


def emptied(language: Language) -> list[PageBlock]:
    return [Paragraph(plain(_EMPTIED(language)))]


def digest_of(blocks: Sequence[PageBlock]) -> str:
    return stable_id(as_text(blocks))


def as_text(blocks: Sequence[PageBlock]) -> str:
    """Return the blocks as plain text to paste elsewhere, with each link's address in its place."""

    def words(line: Line) -> str:
        return "".join(span.url or span.text for span in line)

    def lines(block: PageBlock) -> list[str]:
        if isinstance(block, Paragraph):
            return [words(block.line)]
        bullets = (("  - " if each[0].nested else "- ") + words(each) for each in block.bullets)
        return [block.title, *bullets, *map(words, block.after)]

    return "\n\n".join("\n".join(lines(block)) for block in blocks)


def _report_blocks(store: Store, report_id: str) -> list[PageBlock] | None:
    visible = access_for_page(store, report_id)
    if visible is None:
        return None
    assert visible.submitted_at
    report, language = visible.report, visible.report.language
    blocks: list[PageBlock] = [*map(Paragraph, warning_lines(report, language, visible.submitted_at))]
    if summary := summary_of(report):
        blocks.append(Paragraph(plain(summary)))
    for field in (outline(report, each.key, language) for each in report.template.fields):
        if field.entries or field.remarks:
            remarks = tuple(map(remark_line, field.remarks))
            blocks.append(Section(field.label, tuple(_bullets(field.entries, language)), remarks))
    return [*blocks, Paragraph(plain(freshness(report, language)))]


def _rollup_blocks(store: Store, org: Organisation, page: Page, asker: Person) -> list[PageBlock]:
    week_start = org.schedule_of(asker.id).week_start
    first, last = (Period.named(each, asker.zone, week_start) for each in (page.first_week, page.last_week))
    rollup = rollup_for(store, org, asker, org.teams.get(page.team), Weeks(first, last), asker.language)
    blocks: list[PageBlock] = [Paragraph(plain(each)) for each in (rollup.summary, *(f"⚠ {x}" for x in rollup.gaps))]
    for part in rollup.parts:
        if part.key != "reflections":
            title = " · ".join(filter(None, [part.title, part.note]))
            blocks.append(Section(title, tuple(_bullets((*part.entries, *part.rest), asker.language))))
    return blocks


def _bullets(entries: Iterable[Entry], language: Language) -> Iterator[Line]:
    """Yield each line with all its details, since a page has no button to open them."""
    for entry in entries:
        yield _line(entry, language)
        yield from (nested(_line(each, language)) for each in entry.details)


def _line(entry: Entry, language: Language) -> Line:
    """Return the line with its sources as links. An address that someone typed is shown as text."""
    links = tuple(Link(each.url, None) if each.is_typed and each.url else each for each in entry.links)
    return entry_line(replace(entry, links=links, details=()), language)
