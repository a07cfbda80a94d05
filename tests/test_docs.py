"""Every link in the Markdown files, and every page that the source names, leads somewhere."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from tests.office import ROOT

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
PACKAGES = ("bot", "handlers", "pipeline", "storage", "benchmarks")
CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r'\]\(([^)\s]+)\)|<img src="([^"]+)"')
PAGE_PATH = re.compile(r"(?<![\w/])docs/[\w./-]+\.md(?:#[\w-]+)?")


def prose(page: Path) -> str:
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


@cache
def anchors(page: Path) -> set[str]:
    """Return the anchors that GitHub gives the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page: Path) -> list[str]:
    targets = [link or image for link, image in LINK.findall(prose(page))]
    return [target for target in targets if not re.match(r"[a-z]+:", target)]


def resolves(target: str, origin: Path) -> bool:
    path, _, anchor = unquote(target).partition("#")
    file = origin.parent / path if path else origin
    return file.exists() and (not anchor or anchor in anchors(file))


def test_every_relative_link_and_anchor_resolves():
    links = [(page, target) for page in PAGES for target in relative_links(page)]
    assert links
    assert [f"{page.relative_to(ROOT)}: {target}" for page, target in links if not resolves(target, page)] == []


def test_every_page_that_the_source_names_exists():
    files = [file for package in PACKAGES for kind in ("*.py", "*.yaml") for file in (ROOT / package).rglob(kind)]
    files += [ROOT / "compose.yaml", ROOT / "Dockerfile", ROOT / "pyproject.toml"]
    named = {target for file in files for target in PAGE_PATH.findall(file.read_text(encoding="utf-8"))}
    assert named
    assert [target for target in sorted(named) if not resolves(target, ROOT / "README.md")] == []


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "README.md"
    listed = {index.parent / target for target in relative_links(index)}
    assert set(index.parent.rglob("*.md")) - listed == {index}
