"""Standard error: progress, warnings and errors, never a secret."""

import logging
import sys
from collections.abc import Sequence

from pipeline.text import printable

_OURS = ("bot", "handlers", "pipeline")
"""Without `storage`: SQLAlchemy logs its pool's every move under the name of our subclass."""


class _Masking(logging.Formatter):
    def __init__(self, secrets: Sequence[str], *, service: bool) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s" if service else "%(message)s")
        self._secrets, self._service = secrets, service

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and not self._service:
            # Someone at a shell gets the cause in a line. A service's log keeps the whole trace.
            line = f"{record.getMessage()}: {type(record.exc_info[1]).__name__}: {record.exc_info[1]}"
        else:
            line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return printable(line)


def start(secrets: Sequence[str] = (), *, service: bool = False) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Masking(secrets, service=service))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in _OURS:
        logging.getLogger(package).setLevel(logging.INFO)
