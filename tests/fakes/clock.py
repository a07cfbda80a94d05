"""A clock that real `serve` processes run on, and that their test can put forward.

`python -m tests.fakes.clock FILE serve …` is the product's command, with the time moved by the seconds in FILE.
"""

import mmap
import struct
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

_OFFSET = struct.Struct("d")


class SharedClock:
    def __init__(self, file: Path):
        if not file.exists():
            file.write_bytes(bytes(_OFFSET.size))
        with file.open("r+b") as opened:
            self._memory = mmap.mmap(opened.fileno(), 0)
        self.command = [sys.executable, "-m", "tests.fakes.clock", str(file)]
        """Stands for `weekly-report`."""

    def now(self) -> datetime:
        return datetime.now(UTC) + timedelta(seconds=_OFFSET.unpack(self._memory)[0])

    def set(self, moment: datetime) -> None:
        self._memory[:] = _OFFSET.pack((moment - datetime.now(UTC)).total_seconds())


if __name__ == "__main__":
    from bot import __main__, app

    app.now = SharedClock(Path(sys.argv.pop(1))).now
    __main__.main()
