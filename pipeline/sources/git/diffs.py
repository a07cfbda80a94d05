"""What commits changed: files, patch ids and changelog fragments."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain, zip_longest
from typing import NamedTuple

from pipeline.domain.changed_files import is_written, written_lines
from pipeline.domain.evidence import ChangelogEntry
from pipeline.sources.git.runner import Git, GitFailed, decode, safe_line

_SAMPLE = 40
_NOTE_LENGTH = 500
_MOST_MISSING = 100
"""How many files can be left out of a count of lines. Each is named on the command line."""
_MOST_FRAGMENTS = 5
"""A commit that adds more changelog fragments than this is only moving them, so they do not describe it."""
_FRAGMENT = re.compile(
    r"(?:.*/)?(?:changelog(?:\.d)?|changes|news(?:\.d)?|newsfragments|\.changeset|unreleased)/"
    r"(?!readme|_|\.|index\.|template|v?\d+\.\d|\d{4}-\d\d)[^/]+?"
    r"(?:(?:\.(?P<category>[a-z]+)(?:\.\d+)?)?\.(?:rst|md|txt)|(?<=\d)\.(?P<suffix>[a-z]{3,}))",
    re.IGNORECASE,
)
_DIFF = ("diff-tree", "--stdin", "-r", "--root", "--no-renames", "--no-ext-diff", "--no-textconv", "--always")


class Range(NamedTuple):
    """A commit's changes since `base`, or else since its parent."""

    sha: str
    base: str = ""


class File(NamedTuple):
    """One changed file, with the hashes of its old and new contents and Git's status letter."""

    path: str
    before: str
    after: str
    status: str


@dataclass(frozen=True)
class Diff:
    """The files that a commit or a range changed."""

    files: tuple[File, ...] = ()

    @property
    def paths(self) -> frozenset[str]:
        return frozenset(file.path for file in self.files)

    @property
    def moved(self) -> frozenset[str]:
        """Return the old and new paths of the files that were moved without being changed."""
        gone = {file.before for file in self.files if file.status == "D"}
        kept = gone.intersection(file.after for file in self.files if file.status == "A")
        return frozenset(file.path for file in self.files if file.before in kept or file.after in kept)

    @property
    def content(self) -> str:
        """Return a hash that is equal for any two diffs that change the same files in the same way."""
        return sha256(repr(sorted(self.files)).encode()).hexdigest()[:16]


def sample_paths(paths: Iterable[str]) -> tuple[str, ...]:
    """Return up to 40 of the paths, taken in turn from each top-level folder and from each folder within it."""
    folders = defaultdict(list)
    for path in paths:
        folders[path.rpartition("/")[0]].append(safe_line(path))
    tops = defaultdict(list)
    for path in filter(None, chain.from_iterable(zip_longest(*folders.values()))):
        tops[path.partition("/")[0] if "/" in path else ""].append(path)
    return tuple(sorted(list(filter(None, chain.from_iterable(zip_longest(*tops.values()))))[:_SAMPLE]))


def read_diffs(git: Git, ranges: Collection[Range]) -> dict[Range, Diff]:
    """Return the diff of each range. Only trees are compared, which is fast however large the files are."""
    found: list[list[File]] = []
    fields = iter(git.text(*_DIFF, "--raw", "-z", stdin=_requests(ranges)).split("\0") if ranges else ())
    for field in fields:
        if field.startswith(":"):
            _, _, before, after, status = field.split()
            found[-1].append(File(next(fields), before, after, status))
        elif field:
            found.append([])
    return {each: Diff(tuple(files)) for each, files in zip(ranges, found, strict=True)}


def read_changed_lines(git: Git, diffs: Mapping[str, Diff]) -> dict[str, int]:
    """Return the size of each commit, by its hash. A file that was only moved adds nothing."""
    shas = [sha for sha, diff in diffs.items() if any(map(is_written, diff.paths))]
    counted: list[list[tuple[str, int, int]]] = []
    try:
        output = _count_lines(git, {sha: diffs[sha] for sha in shas}) if shas else ""
    except GitFailed:
        return {}  # A partial clone lacks old contents. The number of files still tells a large change.
    for field in filter(None, output.split("\0")):
        match field.split("\t", 2):
            case [added, deleted, path]:
                counted[-1] += [(path, int(added), int(deleted))] if added != "-" else []
            case _:
                counted.append([])
    moved = {sha: diffs[sha].moved for sha in shas}
    by_sha = zip(shas, counted, strict=True)
    return {sha: written_lines(file for file in files if file[0] not in moved[sha]) for sha, files in by_sha}


def _count_lines(git: Git, diffs: Mapping[str, Diff]) -> str:
    """Return Git's count of the lines that each commit changed, without the few files that a clone may lack."""
    # Git takes a file above this size for binary, and does not read it.
    git = git.setting("core.bigFileThreshold=400k")
    command = (*_DIFF, "--numstat", "-z")
    try:
        return git.text(*command, stdin=diffs)
    except GitFailed:
        # One missing file fails the whole run. A clone that leaves out large files lacks only a few.
        listing = ("rev-list", "--stdin", "--no-walk", "--objects", "--quiet", "--missing=print")
        with_parents = [*diffs, *(f"{sha}^@" for sha in diffs)]
        missing = {line.removeprefix("?") for line in git.lines(*listing, stdin=with_parents)}
        files = (file for diff in diffs.values() for file in diff.files)
        paths = {file.path for file in files if file.before in missing or file.after in missing}
        if not 0 < len(paths) <= _MOST_MISSING:
            raise
        return git.text(*command, "--", *(f":(exclude,literal){path}" for path in sorted(paths)), stdin=diffs)


def read_patch_ids(git: Git, ranges: Collection[Range]) -> dict[Range, str]:
    """Return a hash of each range's patch, or nothing if the contents cannot be read.

    It ignores line numbers, white space and the lines around a change, so that it survives a rebase.
    """
    patches = []
    try:
        for line in git.lines(*_DIFF, "--unified=0", "--full-index", stdin=_requests(ranges)) if ranges else ():
            if re.fullmatch(r"[0-9a-f]{40,64}", line):
                patches.append(sha256())
                blobs = ""
            elif line.startswith("index "):
                blobs = line
            elif not line.startswith("@@"):
                patches[-1].update("".join((blobs if line.startswith("Binary") else line).split()).encode())
    except GitFailed:
        return {}  # A partial clone lacks old contents. Authorship, messages and trees still match copies.
    return {each: patch.hexdigest() for each, patch in zip(ranges, patches, strict=True)}


def _requests(ranges: Iterable[Range]) -> list[str]:
    # `git diff-tree --stdin` keeps a given base as the commit's parent for the rest of the run. So one run must name
    # each commit only once.
    return [f"{each.sha} {each.base}".strip() for each in ranges]


def read_notes(git: Git, series: Mapping[str, list[Diff]]) -> dict[str, tuple[ChangelogEntry, ...]]:
    """Return the changelog fragments that each series of diffs adds, in their final form.

    Each series is given oldest first.
    """
    fragments = {key: new for key, diffs in series.items() if 0 < len(new := _new_fragments(diffs)) <= _MOST_FRAGMENTS}
    blobs = list({file.after for files in fragments.values() for file in files})
    try:
        output = git.run("cat-file", "--batch", stdin=blobs) if blobs else b""
    except GitFailed:
        return {}  # A partial clone may lack the fragments. Commit subjects are used instead.
    texts, start = {}, 0
    for blob in blobs:
        end = output.index(b"\n", start)
        size = -1 if output.endswith(b"missing", start, end) else int(output[start:end].split()[2])
        texts[blob] = _first_paragraph(decode(output[end + 1 : end + 1 + size])) if size > 0 else ""
        start = end + size + 2
    return {
        key: tuple(ChangelogEntry(texts[file.after], _category(file.path)) for file in files if texts[file.after])
        for key, files in fragments.items()
    }


def _new_fragments(diffs: Iterable[Diff]) -> list[File]:
    """Return the fragments that the diffs add and do not delete again. A fragment that is only moved is left out."""
    added: dict[str, File] = {}
    for diff in diffs:
        fragments = [file for file in diff.files if _FRAGMENT.fullmatch(file.path)]
        moved = {file.before for file in fragments if file.status == "D" and file.path not in added}
        for file in fragments:
            if file.status == "D":
                added.pop(file.path, None)
            elif (file.status == "A" and file.after not in moved) or file.path in added:
                added[file.path] = file
    return list(added.values())


def _category(path: str) -> str:
    match = _FRAGMENT.fullmatch(path)
    return (match["category"] or match["suffix"] or "").lower() if match else ""


def _first_paragraph(text: str) -> str:
    text = text.replace("\r\n", "\n")
    text = re.sub(r"\A---\n(?s:.*?)^---\n|<!--(?s:.*?)-->|^(#+|\.\.) .*$|^.+\n[=~-]{3,}$", "", text, flags=re.MULTILINE)
    paragraph = re.split(r"\n\s*\n|\n[*-] ", text.strip())[0]
    return safe_line(paragraph.removeprefix("- ").removeprefix("* "))[:_NOTE_LENGTH]
