"""The GraphQL queries. Aliases give a field the name that REST has for it, so that one model reads both.

A query costs a point for every hundred lists that it may open, so no list is nested deeper than it must be.
"""

from collections.abc import Collection, Mapping, Sequence

NEWER_FIELDS = {
    "issueType": "type: issueType { name }",
    "parent": "parent { number title repository { nameWithOwner } }",
    "issueDependenciesSummary": "issue_dependencies_summary: issueDependenciesSummary { blocked_by: blockedBy }",
}
"""An issue's fields that an older GitHub Enterprise Server lacks."""

_WHO = "{ login type: __typename ... on User { name } }"
_ASSIGNEES = "assignees(first: 10) { nodes { login name } }"
_MILESTONE = "milestone { title state due_on: dueOn }"
_TOPIC = f"""number title html_url: url state created_at: createdAt updated_at: updatedAt {_ASSIGNEES} {_MILESTONE}"""
_WHOLE_TOPIC = f"""{_TOPIC} node_id: id body closed_at: closedAt user: author {_WHO}
  labels(first: 50) {{ nodes {{ name }} }}"""
_LATEST = "first: 1, orderBy: {field: UPDATED_AT, direction: DESC}) { totalCount nodes { updatedAt } }"
_NEWEST_FIRST = "orderBy: {field: CREATED_AT, direction: DESC}"
SUMMARIES = {
    "defaultBranchRef": "defaultBranchRef { name }",
    "pulls": f"pulls: pullRequests({_LATEST}",
    "open_pulls": "open_pulls: pullRequests(states: OPEN) { totalCount }",
    "issues": f"issues({_LATEST}",
    "open_issues": "open_issues: issues(states: OPEN) { totalCount }",
    "deployments": "deployments { totalCount }",
    "releases": f"releases(first: 10, {_NEWEST_FIRST}) {{ totalCount nodes {{ updatedAt publishedAt }} }}",
}
"""A repository's fields that need a right of their own. Refusing one of them takes the whole repository with it."""

_STUB = "number node_id: id updated_at: updatedAt"
OPEN_PULLS = f"pullRequests(states: OPEN, {_NEWEST_FIRST}", _STUB
CLOSED_PULLS = "pullRequests(states: [MERGED, CLOSED], orderBy: {field: UPDATED_AT, direction: DESC}", _STUB
ASSIGNED_ISSUES = f'issues(filterBy: {{assignee: "*", states: OPEN}}, {_NEWEST_FIRST}', _STUB
CHANGED_ISSUES = f"issues(filterBy: {{since: $since}}, {_NEWEST_FIRST}", _STUB
RELEASES = (
    f"releases({_NEWEST_FIRST}",
    "tag_name: tagName html_url: url created_at: createdAt published_at: publishedAt draft: isDraft "
    "prerelease: isPrerelease author { login name }",
)
"""Each of these five is a repository's list: its field with the arguments left open, and what to select of an entry."""


def _nodes(name: str, kind: str, fields: str) -> str:
    return f"query {name}($ids: [ID!]!) {{ nodes(ids: $ids) {{ ... on {kind} {{ {fields} }} }} }}"


PULLS = _nodes(
    "Pulls",
    "PullRequest",
    f"""{_WHOLE_TOPIC} draft: isDraft merged_at: mergedAt merged_by: mergedBy {_WHO}
  source_branch: headRefName target_branch: baseRefName sha: headRefOid isCrossRepository mergeCommit {{ oid }}
  reviewRequests(first: 20) {{ nodes {{ requestedReviewer {{ ... on User {{ login name }} }} }} }}""",
)
DETAILS = _nodes(
    "Details",
    "PullRequest",
    f"""reviews(first: 100) {{
    totalCount
    nodes {{ state submitted_at: submittedAt html_url: url user: author {_WHO} }}
  }}
  files(first: 100) {{ nodes {{ filename: path additions deletions }} }}
  commits(first: 100) {{
    totalCount
    nodes {{ commit {{ oid message authoredDate author {{ email user {{ login }} }} parents {{ totalCount }} }} }}
  }}""",
)
# A fine-grained token may read this state, but not the checks that it sums up.
CHECKS = _nodes("Checks", "PullRequest", "commits(last: 1) { nodes { commit { statusCheckRollup { state } } } }")
BLOCKERS = _nodes("Blockers", "Issue", f"blockedBy(first: 20) {{ nodes {{ {_TOPIC} }} }}")


def _without(lacking: Collection[str], fields: Mapping[str, str]) -> str:
    return " ".join(selection for name, selection in fields.items() if name not in lacking)


def issues(lacking: Collection[str]) -> str:
    return _nodes(
        "Issues",
        "Issue",
        f"""{_WHOLE_TOPIC} state_reason: stateReason {_without(lacking, NEWER_FIELDS)}
  unassigned: timelineItems(first: 1, itemTypes: [UNASSIGNED_EVENT]) {{ nodes {{ __typename }} }}
  timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) {{
    nodes {{ ... on ClosedEvent {{ actor {_WHO} closer {{ __typename }} }} }}
  }}""",
    )


def _summary(lacking: Collection[str]) -> str:
    return f"""fragment Summary on Repository {{
  id: databaseId full_name: nameWithOwner html_url: url pushed_at: pushedAt archived: isArchived visibility
  has_issues: hasIssuesEnabled {_without(lacking, SUMMARIES)}
}}"""


def organisation(lacking: Collection[str]) -> str:
    return f"""query Organisation($login: String!, $count: Int!, $after: String) {{
  organization(login: $login) {{
    repositories(first: $count, after: $after, orderBy: {{field: CREATED_AT, direction: ASC}}) {{
      pageInfo {{ hasNextPage endCursor }}
      nodes {{ ...Summary }}
    }}
  }}
}}
{_summary(lacking)}"""


def repositories(count: int, lacking: Collection[str]) -> str:
    """Return the query for repositories `r0`, `r1` and so on, each with its own `$owner0` and `$name0`."""
    variables = ", ".join(f"$owner{n}: String!, $name{n}: String!" for n in range(count))
    fields = " ".join(f"r{n}: repository(owner: $owner{n}, name: $name{n}) {{ ...Summary }}" for n in range(count))
    return f"query Repositories({variables}) {{ {fields} }}\n{_summary(lacking)}"


def pages(lists: Sequence[tuple[str, str]]) -> str:
    """Return the query for one page of each list, as `r0.page`, `r1.page` and so on."""
    variables = [f"$owner{n}: String!, $name{n}: String!, $after{n}: String" for n in range(len(lists))]
    fields = " ".join(
        f"r{n}: repository(owner: $owner{n}, name: $name{n}) {{ page: {field}, first: $count, after: $after{n}) "
        f"{{ pageInfo {{ hasNextPage endCursor }} nodes {{ {selection} }} }} }}"
        for n, (field, selection) in enumerate(lists)
    )
    since = ["$since: DateTime!"] if CHANGED_ISSUES in lists else []
    return f"query Pages({', '.join(['$count: Int!', *since, *variables])}) {{ {fields} }}"
