"""The settings file, which an admin edits while the bot runs."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock

NAMES = {
    "ann": "Ann Li",
    "cy": "Cy Park",
    "dee": "Dee Rao",
    "eve": "Eve Moss",
    "bo": "Bo Chen",
    "gil": "Gil Ito",
    "ada": "Ada Wu",
}
"""Three authors, their peer, their lead, the director and the admin."""

_TEAMS = """
[[teams]]
id = "engineering"
lead = "gil"

[[teams]]
id = "payments"
parent = "engineering"
members = ["ann", "cy", "dee"]
lead = "bo"
peers = ["eve"]
digest = "{channel}"
draft_at = "{draft_at}"
"""


class SettingsFile:
    """Is written over in place, as many editors do, so the bot may find it empty."""

    def __init__(self, file: Path, channel: str, failed_starts: Callable[[], int]) -> None:
        """The file holds everything but the people and teams."""
        self.path, self.failed_starts, self.saves = file, failed_starts, 0
        self._rest, self._channel, self._draft_at, self._lock = file.read_text(), channel, "17:00", Lock()
        self._write()

    def set_draft_time(self, text: str) -> None:
        with self._lock:
            self._draft_at = text
        self.edit()

    def edit(self) -> None:
        """Give everyone another alias. That makes the bot plan both teams anew and redraw the open drafts."""
        with self._lock:
            self.saves += 1
            self._write()

    def _write(self) -> None:
        people = "".join(
            f'[[people]]\nid = "{id}"\nname = "{name}"\nemails = ["{id}@example.com"]\n'
            f'aliases = ["{id}-{self.saves}"]\n'
            for id, name in NAMES.items()
        )
        self.path.write_text(self._rest + people + _TEAMS.format(channel=self._channel, draft_at=self._draft_at))
