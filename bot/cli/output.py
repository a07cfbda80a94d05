"""Standard output, in UTF-8 whatever the locale."""

import sys

from pipeline.text import printable


def write(text: str) -> None:
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.flush()


def say(*lines: str) -> None:
    write(printable("".join(f"{line}\n" for line in lines)))
