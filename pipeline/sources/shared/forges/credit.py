"""Decides whose work a pull request or an issue is, where that is not simply its author or its assignee."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta

from pipeline.domain.evidence import Status
from pipeline.domain.period import Span
from pipeline.sources.git.history import is_bot as has_a_bots_name
from pipeline.sources.shared.forges import conventions
from pipeline.sources.shared.forges.facts import Facts, overlaps
from pipeline.sources.shared.forges.replies import Issue, Pull, Repository, User

_SERVICE_ACCOUNT = re.compile(r"(project|group)_\d+_bot.*|service_account_.*|(gitea|forgejo)-actions")
_CODING_AGENT = re.compile(
    r"(?i)copilot|claude|codex|cursor|devin|jules|openhands|amazon-q|gemini|junie|(?<![a-z])(?:agent|ai|duo)(?![a-z])"
)
"""Among bots, those that write what a person asks for. Dependabot's pull requests are assigned too, for review."""
_CLOSES_ITSELF = timedelta(minutes=1)
"""An issue that is closed this soon after a merge was closed by the merge."""


def is_bot(user: User) -> bool:
    return (
        user.bot
        or user.type == "Bot"
        or has_a_bots_name(user.login, "")
        or bool(_SERVICE_ACCOUNT.fullmatch(user.login))
    )


def authors(pull: Pull) -> list[User]:
    """Return whose work it is: a coding agent's pull request is that of the people it is assigned to."""
    author = pull.author
    if author and is_bot(author) and _CODING_AGENT.search(f"{author.login} {author.name}"):
        return [each for each in pull.assignees if not is_bot(each)] or [author]
    return [author] if author else []


class Links:
    """The pull requests that were written for each issue, in any repository of one read."""

    def __init__(self, found: Iterable[Facts]) -> None:
        self._pulls: dict[str, list[Pull]] = defaultdict(list)
        for each in (each for facts in found for each in facts.pulls):
            for key in each.tickets if each.pull.is_open or each.pull.is_merged else ():
                self._pulls[key].append(each.pull)

    def developers(self, repository: Repository, issue: Issue) -> list[User]:
        """Return those who may have handed the issue over for testing.

        Their code for it was merged, and it was later closed by hand while it was with someone who wrote none.
        """
        pulls, closed_at = self._for(repository, issue), issue.closed_at
        if not (closed_at and issue.assignees and conventions.issue_status(issue) is Status.DONE):
            return []
        writers = {user.login: user for pull in pulls for user in authors(pull)}
        is_tested = all(pull.merged_at and pull.merged_at + _CLOSES_ITSELF < closed_at for pull in pulls)
        return list(writers.values()) if is_tested and writers.keys().isdisjoint(_logins(issue.assignees)) else []

    def closer(self, repository: Repository, issue: Issue) -> User | None:
        """Return who closed an issue that was nobody's, and that no pull request accounts for."""
        is_unaccounted = not issue.assignees and not self._for(repository, issue)
        return issue.closer if is_unaccounted and conventions.issue_status(issue) is Status.DONE else None

    def is_worked_on(self, repository: Repository, issue: Issue, span: Span) -> bool:
        """Return whether a pull request for the issue was open during the span, and changed since it began."""
        return any(overlaps(span, pull) and pull.updated_at >= span.start for pull in self._for(repository, issue))

    def _for(self, repository: Repository, issue: Issue) -> list[Pull]:
        return self._pulls.get(conventions.issue_key(repository.path, issue.number), [])


def _logins(users: Iterable[User]) -> set[str]:
    return {each.login for each in users}
