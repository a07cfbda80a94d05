"""A roll-up as a file."""

import json
from dataclasses import asdict

from pipeline.language.text import Text, printable
from pipeline.output import Format
from pipeline.output.markdown import escape, linked
from pipeline.output.outline import Entry
from pipeline.rollup.summary import Rollup, RollupSection

MOST_LINKS = 3
"""How many links a line of text or Markdown shows. It counts the others, and the page and the JSON hold them."""

_BRACKETED = Text(" ({text})", "（{text}）")
_WORDS = {
    "timeline": Text("Timeline", "时间线"),
    "key": Text(
        "One cell a week: darker is more finished, a line is work under way, hatched has no report.",
        "每格一周：颜色越深完成越多，横线表示进行中，斜纹表示没有周报。",
    ),
}


def render(rollup: Rollup, kind: Format) -> str:
    renderers = {Format.TEXT: as_text, Format.MARKDOWN: _markdown, Format.HTML: _html, Format.JSON: _json}
    return renderers[kind](rollup)


def as_text(rollup: Rollup) -> str:
    """Return the roll-up as plain text to paste into a form, with each address beside its line."""
    blocks = [f"{rollup.title}\n{rollup.summary}", *(part_text(rollup, part) for part in rollup.parts)]
    if rollup.gaps:
        blocks.append("\n".join(f"⚠ {each}" for each in rollup.gaps))
    return printable("\n\n".join(blocks)) + "\n"


def part_text(rollup: Rollup, part: RollupSection) -> str:
    def line(entry: Entry) -> str:
        links = [link.url or f"[{link.label}]" for link in entry.links]
        return " ".join([entry.text + _bracketed(rollup, *entry.marks), *_first_links(links)])

    lines = filter(None, [*map(line, part.entries), part.more(rollup.language)])
    return "\n".join([part.title + _bracketed(rollup, part.note), *(f"- {each}" for each in lines)])


def _markdown(rollup: Rollup) -> str:
    def line(entry: Entry) -> str:
        return " ".join(
            [escape(entry.text + _bracketed(rollup, *entry.marks)), *_first_links(list(map(linked, entry.links)))]
        )

    blocks = [f"# {escape(rollup.title)}", escape(rollup.summary)]
    for part in rollup.parts:
        lines = filter(None, [*map(line, part.entries), part.more(rollup.language)])
        heading = " ".join((part.title + _bracketed(rollup, part.note)).split())
        blocks += [f"## {escape(heading)}", "\n".join(f"- {each}" for each in lines)]
    return "\n\n".join([*blocks, *(f"> ⚠ {escape(each)}" for each in rollup.gaps)]) + "\n"


def _html(rollup: Rollup) -> str:
    from pipeline.output.html import COPY_WORDS, page

    words = {name: text(rollup.language) for name, text in (COPY_WORDS | _WORDS).items()}
    return page("rollup.html", rollup=rollup, words=words, part_text=part_text, whole=as_text(rollup))


def _json(rollup: Rollup) -> str:
    def lines(entries: tuple[Entry, ...]) -> list[dict[str, object]]:
        return [{"text": e.text, "context": "".join(e.marks), "links": list(map(asdict, e.links))} for e in entries]

    weeks = zip(rollup.weeks.periods, rollup.reported, strict=True)
    document = {
        "schema": 1,
        "name": rollup.name,
        "range": rollup.weeks.label(rollup.language),
        "weeks": [{"id": week.id, "reports": count} for week, count in weeks],
        "summary": rollup.summary,
        "parts": [
            {"key": p.key, "title": p.title, "lines": lines(p.entries), "more": lines(p.rest), "finished": p.finished}
            for p in rollup.parts
        ],
        "warnings": rollup.gaps,
    }
    return json.dumps(document, ensure_ascii=False) + "\n"


def _bracketed(rollup: Rollup, text: str = "") -> str:
    return _BRACKETED(rollup.language, text=text) if text else ""


def _first_links(links: list[str]) -> list[str]:
    return [*links[:MOST_LINKS], f"+{len(links) - MOST_LINKS}"] if len(links) > MOST_LINKS else links
