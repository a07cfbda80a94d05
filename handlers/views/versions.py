"""A version of a report for another reader, as its author gets it."""

from dataclasses import replace
from datetime import datetime

from handlers.actions import Act
from handlers.messages import Block, Buttons, Message, Section, Tone
from handlers.views.fields import field_sections, framed, warning_blocks
from handlers.views.words import COPY
from pipeline.audiences.cards import Audience
from pipeline.export.outline import field_text
from pipeline.report import Report
from pipeline.text import Language, Text

_STATUS = Text("Version for “{reader}”, only you see it", "给“{reader}”看的版本，仅你可见")


def version_message(report_id: str, audience: Audience, version: Report, language: Language, now: datetime) -> Message:
    fields = [
        replace(each, menu=())
        for each in field_sections(version, language, editable=False)
        if isinstance(each, Section)
    ]
    copy = Act.COPY_VERSION.button(COPY, language, report_id, audience.name, primary=True)
    blocks: list[Block] = [*warning_blocks(version, language, now), *fields, Buttons((copy,))]
    return framed(version, _STATUS.fill(reader=audience.title), Tone.PLAIN, blocks, language)


def version_text(version: Report) -> str:
    """Without the last field, which tells the author what the version lacks."""
    language = version.language
    fields = (f"{field.label(language)}\n{field_text(version, field.key)}" for field in version.template.fields[:-1])
    return "\n\n".join([f"{version.author_name} · {version.period.label(language)}", *fields])
