"""What people mean by the labels, branch names and descriptions that they write on a forge."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from pipeline.domain.evidence import Status
from pipeline.sources.git.messages import opening
from pipeline.sources.git.refs import RELEASE_BRANCHES
from pipeline.sources.shared.forges.replies import Issue, Pull

_LONGEST_BODY = 20_000
_SHARED_BRANCHES = ("main", "master", "trunk", "dev", "develop", "development", "staging", *RELEASE_BRANCHES)

# Labels are matched whole, as lower-case words: "Priority::High" and "priority/high" are "priority high".
_PRIORITY = "(?:priority|prio|pri|优先级)"
_PRIORITIES = tuple(
    rf"(?:{_PRIORITY} )?(?:p ?{digit}(?: .+)?|{alone})|{_PRIORITY} ?(?:{digit}|{word})(?: .+)?|(?:{word}) ?{_PRIORITY}"
    for digit, alone, word in (
        ("0", "urgent|critical|紧急", "highest|urgent|critical|blocker|最高|紧急"),
        ("1", "important|重要", "high|important|高"),
        ("[2-5]", "不紧急", "medium|normal|low|lowest|中|低"),
    )
)
_STATE = "(?:(?:status|state|workflow|resolution|reviewed|状态) )?"
_BLOCKED = _STATE + "(?:blocked(?: .+)?|on hold|[已被]?阻塞中?|受阻)"
_DROPPED = _STATE + "(?:won ?t ?(?:fix|do)|not planned|duplicate|invalid|abandoned|重复|无效|不修复|不做)"
_OPEN_STATES = {
    Status.IN_REVIEW: _STATE + "(?:in review|needs review|ready for review|待评审|评审中)",
    Status.IN_PROGRESS: _STATE + "(?:in progress|in dev(?:elopment)?|doing|wip|进行中|开发中|处理中)",
}

_REFERENCE = r"(?:([\w.-]+(?:/[\w.-]+)+)?#|https?://[^\s/]+/([\w./-]+?)(?:/-)?/issues/)(\d{1,9})\b"
_CLOSING = re.compile(
    r"\b(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed)?):? +(?:issues? +)?"
    rf"((?:{_REFERENCE}(?:,? +and +|, *)?)+)",
    re.IGNORECASE | re.ASCII,
)
_TEMPLATE = re.compile(r"<!--.*?(?:-->|\Z)|```.*?(?:```|\Z)", re.DOTALL)
_CHECKBOX = re.compile(r"^[ \t]*[-*] \[[ xX]\].*", re.MULTILINE)

_FAILED = {"failure", "failed", "error", "timed_out", "startup_failure"}
_IGNORED = {"skipped", "neutral"}


def _has_label(labels: Iterable[str], pattern: str) -> bool:
    return any(re.fullmatch(pattern, " ".join(re.findall(r"[^\W_]+", label.lower()))) for label in labels)


def priority(labels: tuple[str, ...]) -> int | None:
    """Return the most urgent priority that the labels name, from 0 to 2, or None."""
    return next((level for level, pattern in enumerate(_PRIORITIES) if _has_label(labels, pattern)), None)


def is_blocked(labels: Iterable[str]) -> bool:
    return _has_label(labels, _BLOCKED)


def issue_status(issue: Issue) -> Status:
    if issue.is_open:
        named = (status for status, pattern in _OPEN_STATES.items() if _has_label(issue.labels, pattern))
        return next(named, Status.TO_DO)
    is_dropped = issue.state_reason in ("not_planned", "duplicate") or issue.moved_to_id or issue.duplicate_of
    return Status.DROPPED if is_dropped or _has_label(issue.labels, _DROPPED) else Status.DONE


def pull_status(pull: Pull) -> Status:
    if pull.is_open:
        return Status.IN_PROGRESS if pull.draft else Status.IN_REVIEW
    return Status.DONE if pull.is_merged else Status.DROPPED


def is_promotion(pull: Pull) -> bool:
    """Return whether it merges a shared branch, such as develop, whose commits are many other pieces of work."""
    is_shared = any(fnmatchcase(pull.branch, pattern) for pattern in _SHARED_BRANCHES)
    return is_shared and pull.from_repository == pull.to_repository


def issue_key(repository: str, number: int | str) -> str:
    return f"{repository.lower()}#{number}"


def closed_issues(pull: Pull, repository: str) -> list[str]:
    """Return the keys of the issues that it says it closes. Examples in comments or code blocks do not count."""
    lists = (match[1] for match in _CLOSING.finditer(f"{pull.title}\n{_without_template(pull.body)}"))
    found = (each for text in lists for each in re.findall(_REFERENCE, text))
    return list(dict.fromkeys(issue_key(named or linked or repository, number) for named, linked, number in found))


def summary(body: str) -> str:
    """Return the opening of a description, without comments, code or checklists."""
    return opening(_CHECKBOX.sub("", _without_template(body)))


def _without_template(body: str) -> str:
    return _TEMPLATE.sub("", body[:_LONGEST_BODY])


def verdict(states: Iterable[str]) -> bool | None:
    """Return whether checks pass, or None where there are none, or one is still running or was cancelled."""
    found = set(states) - _IGNORED
    if found & _FAILED:
        return False
    return True if found == {"success"} else None
