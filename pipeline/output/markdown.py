"""CommonMark in which nobody's text can link, format or mention."""

import re
from datetime import datetime
from urllib.parse import quote

from pipeline.domain.report import Report
from pipeline.language.text import Language, printable
from pipeline.output.caveats import freshness, warnings
from pipeline.output.links import Link
from pipeline.output.originals import outlines_for_a_file, summary_for_a_file
from pipeline.output.outline import NOTHING, Entry, heading

# Inline markup anywhere; what forges turn into links (addresses, @names, #numbers); what opens a block.
_MARKUP = re.compile(r"[\\`*_\[\]<>&~|$@#]|:(?=//)|(?<=\bwww)\.|^[-+=]", re.MULTILINE | re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)", re.MULTILINE)


def render(reports: list[Report], now: datetime) -> str:
    return "\n".join(_render_report(report, now) for report in reports)


def escape(text: str) -> str:
    """Return the text with everything that Markdown or a forge would interpret escaped."""
    lines = "\n".join(line.strip() for line in printable(text).splitlines() if line.strip())
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", lines))
    return escaped.replace("\n", "\\\n")


def _render_report(report: Report, now: datetime) -> str:
    language = report.language
    blocks = [f"# {escape(heading(report, language))}"]
    blocks += [f"> ⚠ {escape(each)}" for each in warnings(report, language, now)]
    blocks += [escape(summary)] if (summary := summary_for_a_file(report)) else []
    for field in outlines_for_a_file(report):
        bullets = []
        for entry in field.entries:
            details = filter(None, [*(_line(each, language) for each in entry.first_details), entry.more(language)])
            bullets += [f"- {_line(entry, language)}", *(f"  - {each}" for each in details)]
        body = ["\n".join(bullets)] if bullets else []
        body += [escape(each.label + each.text) for each in field.remarks]
        blocks += [f"## {escape(field.label)}", *(body or [f"*{NOTHING(language)}*"])]
    if read := freshness(report, language):
        blocks += ["---", escape(read)]
    return "\n\n".join(blocks) + "\n"


def _line(entry: Entry, language: Language) -> str:
    note = [f"*({entry.note(language)})*"] if entry.marks else []
    return " ".join([escape(entry.text), *map(linked, entry.links), *note])


def linked(link: Link) -> str:
    label = escape(link.label)
    return f"[{label}]({quote(link.url, safe=':/?#@!$&+,;=%~')})" if link.url else f"\\[{label}\\]"
