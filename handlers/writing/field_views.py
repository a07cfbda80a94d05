"""A report's fields as sections of a message, each with its Edit, Copy and “This is wrong”."""

from dataclasses import replace

from handlers.core.labels import COPY, EDIT
from handlers.core.messages import Button, Section
from handlers.core.sections import page_of, sections
from handlers.memory.actions import MemoryAction
from handlers.memory.views import WRONG
from handlers.writing.actions import WritingAction
from pipeline.domain.report import Report
from pipeline.language.text import Language
from pipeline.memory.corrections import can_be_wrong
from pipeline.output.outline import outline


def field_sections(report: Report, language: Language, *, editable: bool) -> list[Section]:
    return [
        each for field in report.template.fields for each in with_menu(report, field.key, language, editable=editable)
    ]


def with_menu(report: Report, key: str, language: Language, *, editable: bool) -> list[Section]:
    """Return one field's sections. Each page of a long field has an Edit for its own lines."""
    field, result = outline(report, key, language), []
    for page, section in enumerate(sections(report, field, language)):
        menu: list[Button] = []
        if editable:
            menu.append(WritingAction.EDIT.button(EDIT, language, report.id, key, page))
        if report.template.field(key) and (field.entries or field.remarks):
            menu.append(WritingAction.COPY.button(COPY, language, report.id, key))
        if editable and any(map(can_be_wrong, page_of(report.items_in(key), page))):
            menu.append(MemoryAction.WRONG.button(WRONG, language, report.id, key, page))
        result.append(replace(section, menu=tuple(menu)))
    return result
