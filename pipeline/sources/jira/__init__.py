"""Tickets from Jira Cloud or Data Center.

    [[sources]]
    name = "tickets"
    type = "jira"
    url = "https://example.atlassian.net"
    projects = ["PAY"]
    email = "bot@example.com"                  # Cloud; leave out for Data Center
    token_env = "JIRA_TOKEN"

docs/sources/trackers.md lists every setting.
"""

from pipeline.sources.jira.source import JiraSource

__all__ = ["JiraSource"]
