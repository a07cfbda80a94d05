"""Recognises a settings file that is valid only because it stops between two lines."""

import re

from pipeline.organisation import Organisation

END_MARK = "# end"
"""As its last line, this says that a file is whole."""

_TABLE = re.compile(rb"^[ \t]*\[\[?[\w.]+\]\]?.*\n?.*", re.MULTILINE)
"""A table's heading and its first line, which usually names it."""


def is_cut_short(running: bytes, saved: bytes, before: Organisation, after: Organisation) -> bool:
    """Return whether the saved file lacks the end of the running one, and people, teams or all sources with it.

    Taking out only the last person or team is an ordinary edit.
    """
    old, new = ([each.strip() for each in _TABLE.findall(text)] for text in (running, saved))
    if len(new) >= len(old) or old[-1] in new or saved.rstrip().endswith(END_MARK.encode()):
        return False
    if before.sources and not after.sources:
        return True
    loses_some = {each.id for each in before.people} - after.everyone or before.teams.keys() - after.teams.keys()
    return bool(loses_some) and set(old[-2:]).isdisjoint(new)
