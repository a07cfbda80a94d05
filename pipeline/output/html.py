"""One self-contained page, with a copy button per field."""

from datetime import datetime

from jinja2 import Environment, PackageLoader, StrictUndefined

from pipeline.domain.report import Report
from pipeline.domain.review import STATE_NAMES
from pipeline.language.text import Text
from pipeline.output import caveats, outline
from pipeline.output.originals import ORIGINALS_KEY, outlines_for_a_file, summary_for_a_file
from pipeline.output.summary import copied_text

COPY_WORDS = {
    "copy": Text("Copy", "复制"),
    "copied": Text("Copied", "已复制"),
    "copy_by_hand": Text("Select and copy the text below", "请手动复制下方文字"),
}


def render(reports: list[Report], now: datetime) -> str:
    words = COPY_WORDS | {"nothing": outline.NOTHING, "details": outline.DETAILS}
    return page(
        "report.html",
        reports=reports,
        now=now,
        caveats=caveats,
        summary_of=summary_for_a_file,
        outlines=outlines_for_a_file,
        originals_key=ORIGINALS_KEY,
        copied_text=copied_text,
        words=words,
        states=STATE_NAMES,
    )


def page(name: str, **values: object) -> str:
    """Return the template of this name in `pages/`, filled with the values and with HTML escaped."""
    pages = Environment(
        loader=PackageLoader("pipeline.output", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return pages.get_template(name).render(values)
