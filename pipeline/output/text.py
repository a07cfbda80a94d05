"""Plain text, for a terminal or an e-mail. Addresses are listed at the end, so that lines stay short."""

from datetime import datetime

from pipeline.domain.report import Report
from pipeline.language.text import printable
from pipeline.output.caveats import freshness, warnings
from pipeline.output.originals import outlines_for_a_file, summary_for_a_file
from pipeline.output.outline import NOTHING, Entry, heading


def render(reports: list[Report], now: datetime) -> str:
    return "\n\n".join(printable(_render_report(report, now)) for report in reports)


def _render_report(report: Report, now: datetime) -> str:
    language = report.language
    lines = [heading(report, language), *(f"⚠ {each}" for each in warnings(report, language, now))]
    addresses: dict[str, str] = {}

    def line(entry: Entry) -> str:
        addresses.update({link.url: link.label for link in entry.links if link.url})
        note = [f"({entry.note(language)})"] if entry.marks else []
        return " ".join([entry.text, *(f"[{link.label}]" for link in entry.links), *note])

    if summary := summary_for_a_file(report):
        lines += ["", summary]
    for field in outlines_for_a_file(report):
        lines += ["", field.label]
        for entry in field.entries:
            lines.append(f"• {line(entry)}")
            lines += [f"    {each}" for each in (*map(line, entry.first_details), entry.more(language)) if each]
        lines += [f"  {remark.label}{remark.text}" for remark in field.remarks]
        if not field.entries and not field.remarks:
            lines.append(f"  {NOTHING(language)}")
    lines += ["", freshness(report, language), *(f"[{label}] {url}" for url, label in addresses.items())]
    return "\n".join(lines).rstrip() + "\n"
