"""Tickets from Linear.

    [[sources]]
    name = "tickets"
    type = "linear"
    teams = ["ENG"]
    token_env = "LINEAR_API_KEY"

docs/sources/trackers.md lists every setting.
"""

from pipeline.sources.linear.source import LinearSource

__all__ = ["LinearSource"]
