"""What people mean by the labels, branch names and descriptions that they write on a forge."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from pipeline.domain.evidence import Status
from pipeline.language.ticket_keys import named_tickets
from pipeline.sources.git.messages import opening
from pipeline.sources.git.refs import RELEASE_BRANCHES
from pipeline.sources.shared.forges.replies import Issue, Pull

_LONGEST_BODY = 65_536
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

_TEMPLATE = re.compile(r"<!--.*?(?:-->|\Z)|```.*?(?:```|\Z)|<details>.*?(?:</details>|\Z)", re.DOTALL)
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


def tickets_of(pull: Pull, repository: str) -> list[str]:
    """Return the keys of the tickets that it says it is for. Examples in comments or code blocks do not count."""
    named = named_tickets(pull.title, without_template(pull.body), pull.branch)
    issues = (each.partition("#") for each in named)
    keys = (issue_key(path or repository, number) if sign else path for path, sign, number in issues)
    return list(dict.fromkeys(keys))


def summary(body: str) -> str:
    """Return the opening of a description, without comments, code or checklists."""
    return opening(_CHECKBOX.sub("", without_template(body)))


def without_template(body: str) -> str:
    return _TEMPLATE.sub("", body[:_LONGEST_BODY])


def verdict(states: Iterable[str]) -> bool | None:
    """Return whether checks pass, or None where there are none, or one is still running or was cancelled."""
    found = set(states) - _IGNORED
    if found & _FAILED:
        return False
    return True if found == {"success"} else None
