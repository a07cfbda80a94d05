"""Cards from an exported board: Jira or Linear CSV, Trello JSON, or any CSV or xlsx.

    [[sources]]
    name = "board"
    type = "board"
    path = "board.csv"
    owner = "ann"                                  # optional: unassigned cards are hers
    done = ["Signed off"]                          # optional: more names of finished columns
    columns = { title = "What", assignee = "Dev" } # optional: headers that are not the usual ones

docs/sources/trackers.md lists every setting.
"""

from pipeline.sources.board.source import BoardSource

__all__ = ["BoardSource"]
