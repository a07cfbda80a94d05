"""Finds the parent of a forge's issue: GitHub's parent issue, or GitLab's epic."""

import re
from collections.abc import Sequence
from urllib.parse import urljoin, urlsplit

from pipeline.domain.evidence import Parent
from pipeline.domain.links import web_url
from pipeline.sources.shared.forges.conventions import issue_key
from pipeline.sources.shared.forges.facts import Facts
from pipeline.sources.shared.forges.replies import Issue

_PARENT_ISSUE = re.compile(r"/repos/([\w.-]+/[\w.-]+)/issues/(\d+)$")
_EPIC = re.compile(r"(?:/[\w.-]+)*?/groups/([\w./-]+?)/-/(?:epics|work_items)/(\d+)$")


class Parents:
    """Names parents, with the help of all the issues of one read: a parent may be in another repository."""

    def __init__(self, site: str, found: Sequence[Facts]) -> None:
        self._site = site
        self._issues = {
            issue_key(facts.repository.path, each.issue.number): each.issue for facts in found for each in facts.issues
        }
        self._paths = {facts.repository.path.lower() for facts in found}

    def is_read(self, path: str) -> bool:
        """Return whether the source reads a repository. The token may see others, which a report's readers may not."""
        return path.lower().removeprefix(urlsplit(self._site).path.lower().lstrip("/")).lstrip("/") in self._paths

    def of(self, issue: Issue) -> Parent | None:
        """Return the issue's parent, or None if it has none."""
        if match := _PARENT_ISSUE.search(issue.parent_issue_url):
            return self._parent_issue(match[1], match[2], issue.parent_title)
        if match := _EPIC.search(issue.epic_url):
            # GitLab writes an epic as group&5, which no issue's key can equal.
            label = f"&{match[2]}"
            return Parent(match[1].lower() + label, issue.epic_title, label, web_url(urljoin(self._site, match[0])))
        return None

    def _parent_issue(self, repository: str, number: str, title: str) -> Parent:
        key, label = issue_key(repository, number), f"#{number}"
        if known := self._issues.get(key):
            return Parent(key, known.title, label, known.url)
        return Parent(
            key, title if self.is_read(repository) else "", label, f"{self._site}/{repository}/issues/{number}"
        )
