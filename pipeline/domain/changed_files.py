"""What the paths of a change say about it: which files a person wrote, and how much."""

import re
from collections.abc import Iterable
from functools import lru_cache

DEPENDENCY_FILES = (
    "*.lock *-lock.json *-lock.yaml go.sum go.mod requirements*.txt requirements/*.txt requirements/*.in vendor/ "
    "package.json pom.xml Gemfile Pipfile"
)
CHANGELOGS = "CHANGELOG* changelog/ changelogs/ changelog.d/ newsfragments/ .changeset/"
_NOT_WRITTEN = (
    *DEPENDENCY_FILES.split(),
    *CHANGELOGS.split(),
    *("CHANGES", "CHANGES.*", "changelog.*", "LICENSE*", "AUTHORS*", "Cargo.toml"),
    *("third_party/", "node_modules/", "_vendor/", "dist/", "generated/", "*generated.*", "*.min.*", "*.map"),
    *("*.pb.*", "*_pb2*.py", "*.snap", "__snapshots__/", "testdata/", "fixtures/", "*.golden"),
    *("*.json", "*.jsonl", "*.csv", "*.tsv", "*.svg", "*.png", "*.jpg", "*.gif", "*.po", "*.pot", "*.mo"),
)
"""Vendored, generated and data files, and lists that grow by themselves. Their size says nothing about effort."""
_MOST_LINES_OF_A_FILE = 500


def is_written(path: str) -> bool:
    """Return whether a person wrote the file, as opposed to a vendored, generated or data file."""
    return not matches(path, _NOT_WRITTEN)


def written_lines(files: Iterable[tuple[str, int, int]]) -> int:
    """Return the size of a change from each file's path, added lines and deleted lines."""
    return sum(min(max(added, deleted), _MOST_LINES_OF_A_FILE) for path, added, deleted in files if is_written(path))


def matches(path: str, globs: tuple[str, ...]) -> bool:
    return bool(globs and _compiled(globs).search(f"/{path}"))


@lru_cache(maxsize=64)
def _compiled(globs: tuple[str, ...]) -> re.Pattern[str]:
    """Return one pattern for all the globs.

    As in .gitignore, a glob names a file or a folder, at any depth unless it starts with a slash.
    """
    wildcards = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
    choices = (
        "".join(wildcards.get(part, re.escape(part)) for part in re.split(r"(\*\*/?|[*?])", glob))
        + ("" if glob.endswith("/") else "(?:/|$)")
        for glob in (re.sub(r"^\./", "/", each) for each in globs)
    )
    return re.compile("|".join(f"^{choice}" if choice[0] == "/" else f"/{choice}" for choice in choices))
