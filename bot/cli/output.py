"""Standard output and private files, in UTF-8 whatever the locale."""

import os
import sys
from pathlib import Path

from pipeline.language.text import Language, Text, printable

_MOST_LISTED = 30
_MORE = Text("… and {n} more. See them all with --format json.", "……另有 {n} 项，可用 --format json 查看全部。")


def write(text: str) -> None:
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.flush()


def say(*lines: str) -> None:
    """Print lines, without the control characters that a terminal would act on."""
    write(printable("".join(f"{line}\n" for line in lines)))


def first_lines(lines: list[str], language: Language) -> list[str]:
    """Return as many lines as are worth reading, followed by a count of the rest."""
    rest = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], _MORE(language, n=rest)] if rest > 0 else lines


def write_private(file: Path, text: str, *, replacing: bool = False) -> None:
    """Write a file and flush it to disk. A new file is readable by its owner alone."""
    mode = "w" if replacing else "x"
    with open(file, mode, encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
        stream.write(text)
        stream.flush()
        # A pipe or a terminal, which `replacing` allows, cannot be synced.
        if file.is_file():
            os.fsync(stream.fileno())
