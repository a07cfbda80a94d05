"""A version of a report for another reader, as its author gets it."""

from datetime import datetime

from handlers.audiences.actions import AudienceAction
from handlers.core.labels import COPY
from handlers.core.messages import Block, Buttons, Message, Tone
from handlers.core.sections import report_message, sections, warning_blocks
from pipeline.domain.audience import Audience
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text
from pipeline.output.outline import field_text, outline

_STATUS = Text("Version for “{reader}”, only you see it", "给“{reader}”看的版本，仅你可见")


def version_message(report_id: str, audience: Audience, version: Report, language: Language, now: datetime) -> Message:
    outlines = (outline(version, field.key, language) for field in version.template.fields)
    fields = [section for each in outlines for section in sections(version, each, language)]
    copy = AudienceAction.COPY_VERSION.button(COPY, language, report_id, audience.name, primary=True)
    blocks: list[Block] = [*warning_blocks(version, language, now), *fields, Buttons((copy,))]
    return report_message(version, _STATUS.fill(reader=audience.title), Tone.PLAIN, blocks, language)


def version_text(version: Report) -> str:
    """Without the last field, which tells the author what the version lacks."""
    language = version.language
    fields = (f"{field.label(language)}\n{field_text(version, field.key)}" for field in version.template.fields[:-1])
    return "\n\n".join([f"{version.author_name} · {version.period.label(language)}", *fields])
