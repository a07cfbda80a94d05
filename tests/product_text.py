"""The product's own words, for assertions that they are absent.

`assert "Snooze" not in buttons` would pass for ever once that button was reworded. With `product_label("Snooze")` the
test fails instead, and names the words to update. A test's own data, such as a secret, needs none of this.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pipeline.language.text import Text

PACKAGES = tuple(Path(__file__).parent.parent / name for name in ("bot", "handlers", "pipeline"))

_NOT_SHOWN = re.compile(r"\{#.*?#\}|<!--.*?-->|\{%.*?%\}", re.DOTALL)


def product_words(fragment: str, /, *, within: str = "", **values: object) -> str:
    """Return the fragment, or fail unless one of the product's strings has it as whole words.

    For a common word, `within` quotes more of the sentence that is meant, so that another cannot stand in for it.
    Write a placeholder as the product does and give its value: `product_words("{blocked} blocked", blocked=1)`.
    """
    assert fragment.strip(), "There are no words to look for."
    sought = within or fragment
    assert fragment in sought, f"“{fragment}” is not part of “{within}”."
    assert _occurs(sought), f"The product no longer says “{sought}”. Use its present words."
    return Text.same(fragment)("en", **values)


def product_label(label: str) -> str:
    """Return a button's label or a heading, or fail unless it is the whole of one of the product's strings."""
    assert label in _strings_with(label), f"The product no longer has the label “{label}”. Use its present one."
    return label


def _occurs(words: str) -> bool:
    pattern = re.escape(words)
    if re.match(r"\w", words, re.ASCII):
        pattern = rf"\b{pattern}"
    if re.match(r"\w", words[-1], re.ASCII):
        pattern = rf"{pattern}\b"
    return any(re.search(pattern, each, re.ASCII) for each in _strings_with(words))


def _strings_with(words: str) -> Iterator[str]:
    """Yield the product's strings that hold the words.

    Parsing every file takes a second, so those whose source has the words come first. The rest are still read, because
    a literal may be split over lines.
    """
    sources = _sources(PACKAGES)
    for file in sorted(sources, key=lambda file: words not in sources[file]):
        yield from (each for each in _strings(sources[file], file.suffix) if words in each)


@cache
def _sources(packages: tuple[Path, ...]) -> dict[Path, str]:
    files = (file for package in packages for kind in ("*.py", "*.html") for file in package.rglob(kind))
    return {file: file.read_text(encoding="utf-8") for file in files}


@cache
def _strings(source: str, suffix: str) -> list[str]:
    """Return a module's string literals or a template's text, without docstrings and comments."""
    if suffix == ".html":
        return _NOT_SHOWN.split(source)
    found, nodes = [], [ast.parse(source)]
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            found.append(node.value)
        elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            nodes.extend(ast.iter_child_nodes(node))
    return found
