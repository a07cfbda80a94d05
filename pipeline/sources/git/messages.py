"""What git and the forges write into commit messages: merges, pull requests, picks and reverts."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from pipeline.language.measurements import figures, find_result
from pipeline.language.text import shorten
from pipeline.sources.git.forge import ForgeName
from pipeline.sources.git.runner import safe_line

_DETAIL_LENGTH = 240
_SEE_MERGE_REQUEST = r"^See merge request \S*(?:!|/merge_requests/)(?P<number>\d+)"
_PULL_REQUESTS: tuple[tuple[str, str, ForgeName | None], ...] = (
    (r"Merge pull request '(?P<title>.*)' \(#(?P<number>\d+)\) from (?P<branch>\S+)", "#", "gitea"),
    (r"Merge pull request #(?P<number>\d+) in \S+ from (?P<branch>\S+)", "#", "bitbucket-server"),
    (r"Pull request #(?P<number>\d+): (?P<title>.*)(?:\s+Merge in \S+ from (?P<branch>\S+))?", "#", "bitbucket-server"),
    (r"Merge pull request #(?P<number>\d+) from (?:(?P<owner>[^/\s]+)/)?(?P<branch>\S+)", "#", "github"),
    (r"Merge (?:pull request|PR) #(?P<number>\d+)[,:]? *(?P<title>.*)", "#", None),
    (r"Merged in (?P<branch>\S+) \(pull request #(?P<number>\d+)\)", "#", "bitbucket"),
    (r"Merged PR (?P<number>\d+): (?P<title>.*)", "#", "azure"),
    # The merge queues Homu and Bors.
    (r"(?:Auto|Rollup) merge of [\w./-]*#(?P<number>\d+) - (?P<owner>[^:\s]+):(?P<branch>[^,\s]+)", "#", "github"),
    (r"Merge #(?P<number>\d+)\s+(?P=number): (?P<title>.*) r=.* a=\S+", "#", "github"),
    # GitCode has the title below the subject.
    (r"!(?P<number>\d+) merge \S+ into \S+$", "!", "gitee"),
    (r"!(?P<number>\d+) (?P<title>.*)\s+Merge pull request !\d+ from (?P<owner>.+?)/(?P<branch>\S+)", "!", "gitee"),
    (r"!(?P<number>\d+) (?P<title>.*)", "!", "gitee"),
    (r"Merge branch '(?P<branch>[^'\n]+)'.*\n(?s:.*)" + _SEE_MERGE_REQUEST, "!", "gitlab"),
    (r"(?P<title>.+)\n(?s:.*)" + _SEE_MERGE_REQUEST, "!", "gitlab"),
    (r"(?P<title>.*\S) *\(#(?P<number>\d+)\)[ .]*$", "#", None),
    (r"(?P<title>.*\S) *\(\S*!(?P<number>\d+)\)[ .]*$", "!", None),
)
_NUMBERED = re.compile(r"(?:[#!]|PR |/merge_requests/)\d")
"""A quick test that every pull request message passes, so that most others skip the patterns above."""
_BRANCH_MERGE = re.compile(
    r"Merged? (?:(?P<remote>remote[- ]tracking )|remote )?(?:branch(?:es)? '(?P<quoted>[^']+)'|(?P<bare>\S+)(?= into))"
    r"(?: of \S+)?(?: into '?(?P<target>[^'\s]+))?",
    re.IGNORECASE,
)
_CATCHING_UP = re.compile(r"\b(merge[ds]?|merging|sync\w*)\b|同步|合并| am: [0-9a-f]{7,}$", re.IGNORECASE)
"""Gerrit's automatic merges from one branch into the next repeat the subject, and add “am:” with a hash."""
_PICKED = re.compile(r"cherry[- ]picked from commit ([0-9a-f]{7,64})")
_HASH = r"\b[0-9a-f]{7,64}\b"
_REVERTED = re.compile(rf"(?:This reverts|Reverted) commits?:?((?:[\s,*`-]+(?:and )?(?:commit )?{_HASH})+)")
_REVISION = re.compile(r"^Differential Revision:\s+(?:\S+/)?(D\d+)\b", re.MULTILINE)
_REVERTED_REVISION = re.compile(r"^(?:Revert|This diff reverts|Original Phabricator Diff:) (D\d+)\b", re.MULTILINE)
_UNDOES = re.compile(
    r"\W*(?:\w[\w./-]*(?:\([^()]*\))?[:：] *)??(?:(?:revert(?:s|ed)?|roll(?:ed)? ?back|undo|back(?:ed)? ?out)\b"
    r"|回滚|回退|撤销)(?:\([^()]*\))?[\]】!:： ]*(.*)",
    re.IGNORECASE,
)
_IN_PART = re.compile(r"\b(?:part(?:s|ly|ial|ially)?|some|most|half)\b|部分", re.IGNORECASE)
_LOGGED = re.compile(r"^commit [0-9a-f]{40,64}\nAuthor:.*<(.*)>\nDate:.*\n\n +(.+)", re.MULTILINE)
"""The author's address and the subject of a commit, other than a merge, as `git merge --squash` lists it."""
_NUMBERS = re.compile(r"(?: ?\([#!]\d+\))+$")
_ABOUT_ANOTHER_CHANGE = re.compile(r"(revert|docs?|document(ation)?)\b|回滚|回退|文档", re.IGNORECASE)
_BOILERPLATE = re.compile(
    r"[\w-]+-(by|id|on):|\(cherry|See merge request|Merge (pull request|in) |This reverts|#|-{3,}|Conflicts:"
    r"|Reviewed By:|Differential Revision:",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Pull:
    """A pull request, as the message of its merge or squash describes it."""

    label: str
    title: str
    branch: str
    owner: str
    """The owner of the repository or fork that the branch was in, if the message says."""
    forge: ForgeName | None


@dataclass(frozen=True)
class BranchMerge:
    """The branches that the subject of a merge names."""

    branch: str
    target: str
    """Empty where git left it out, as it does for the default branch."""


def parse_pull(message: str) -> Pull | None:
    """Return the pull request that a commit message records, if any."""
    if not _NUMBERED.search(message):
        return None
    for pattern, sigil, forge in _PULL_REQUESTS:
        if match := re.match(pattern, message, re.MULTILINE):
            found = match.groupdict("")
            title = found.get("title") or next(iter(_prose(message.partition("\n")[2])), "")
            branch, owner = found.get("branch", ""), found.get("owner", "").lower()
            return Pull(sigil + found["number"], safe_line(title), safe_line(branch), owner, forge)
    return None


def parse_branch_merge(subject: str) -> BranchMerge | None:
    """Return the branches in a subject such as "Merge branch 'x' into y", or None for any other subject."""
    match = _BRANCH_MERGE.match(subject)
    if not match:
        return None
    branch = (match["quoted"] or match["bare"]).removeprefix("refs/").removeprefix("remotes/").removeprefix("heads/")
    if match["remote"] or branch.startswith(("origin/", "upstream/")):
        branch = branch.partition("/")[2] or branch
    return BranchMerge(branch.rpartition(":")[2], match["target"] or "")


def is_catching_up(subject: str) -> bool:
    """Return whether a merge's subject, written by hand, says that it only brings a branch up to date."""
    return bool(_CATCHING_UP.search(subject))


def names_a_release(title: str) -> bool:
    """Return whether a title is one such as "Release 2.1" or "chore(release): v2.1"."""
    return bool(re.search(r"(?i)(?:\brelease|发布|发版|\bversion)\W{0,3}(?:版本 ?)?v?\d+\.\d", title))


def picked_from(message: str) -> list[str]:
    """Return the hashes that `git cherry-pick -x` recorded in a message."""
    return _PICKED.findall(message)


def reverted_in(message: str) -> list[str]:
    """Return the hashes that `git revert`, or someone in its words, recorded in a message."""
    return re.findall(_HASH, " ".join(_REVERTED.findall(message)))


def revision_of(message: str) -> str | None:
    """Return the Phabricator revision, such as "D123", that a commit landed."""
    return next(reversed(_REVISION.findall(message)), None)


def reverted_revisions(message: str) -> set[str]:
    """Return the Phabricator revisions that a message says it reverts."""
    return set(_REVERTED_REVISION.findall(message))


def undone_by_hand(subject: str) -> str | None:
    """Return what a subject says that it reverts in full, without quotes or numbers, or None if it is no revert."""
    match = _UNDOES.match(without_numbers(subject))
    if not match or _IN_PART.search(subject):
        return None
    return without_numbers(match[1].strip("\"'`“”「」"))


def listed_hashes(body: str) -> tuple[str, ...]:
    """Return the hashes with which the entries of a list begin."""
    return tuple(re.findall(rf"^ *(?:[*-]|\d+\.) +`?({_HASH})", body, re.MULTILINE))


def mentioned_in(message: str) -> set[str]:
    """Return the words of a message that may be hashes, and the labels that may be those of pull requests."""
    return set(re.findall(r"\b[0-9a-f]{7,64}\b|[#!]\d+", message, re.ASCII))


def listed_in(body: str) -> set[str]:
    """Return the lines of a squash's body, without the marks that Git and the forges put before a subject or hash."""
    return {re.sub(r"^(\*|-|commit) ", "", line.strip()) for line in body.split("\n")}


def as_list(body: str, addresses: Collection[str]) -> str:
    """Return the log that `git merge --squash` writes as a forge's list of subjects, oldest first.

    It holds only the commits that were written under these addresses. In a forge's own list the descriptions, which
    may name tickets, move behind a dash after the subjects; any other body is returned as it is.
    """
    logged = _LOGGED.findall(body)
    if not (logged and body.startswith("commit ")):
        return _subjects_first(body)
    return "\n".join(f"* {subject}" for address, subject in reversed(logged) if address.lower() in addresses)


def subjects_in(listed: str) -> tuple[str, ...]:
    """Return every entry of the list with which the result of `as_list` begins, if it begins with one."""
    mark = listed[:2]
    if mark not in ("* ", "- "):
        return ()
    entries = re.findall(rf"^{re.escape(mark)}(.+(?:\n +[^\s*-].*)*)", listed.partition("\n—\n")[0], re.MULTILINE)
    return tuple(shorten(safe_line(each), _DETAIL_LENGTH) for each in entries)


def without_numbers(subject: str) -> str:
    """Return the subject without the pull request numbers that a forge appended."""
    return _NUMBERS.sub("", subject) if subject.endswith(")") else subject


def opening(body: str) -> str:
    """Return the start of a description on one line, without trailers."""
    return shorten(safe_line(" ".join(_prose(body.removeprefix("Summary:")))), _DETAIL_LENGTH)


def result_in(title: str, body: str) -> str:
    """Return the measured result that a body adds to its title, or "".

    The figures in a revert or in a change to the documentation are those of some other change.
    """
    result = "" if _ABOUT_ANOTHER_CHANGE.match(title) else find_result(body)
    return "" if figures(result) <= figures(title) else result


def _subjects_first(body: str) -> str:
    if not body.startswith("* "):
        return body
    paragraphs = body.split("\n\n")
    subjects = [each for each in paragraphs if each.startswith("* ")]
    rest = _prose("\n".join(each for each in paragraphs if not each.startswith("* ")))
    return "\n".join([*subjects, *(["—", *rest] if rest else [])])


def _prose(body: str) -> list[str]:
    return [line for line in map(str.strip, body.split("\n")) if line and not _BOILERPLATE.match(line)]
