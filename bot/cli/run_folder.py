"""Writes the folder for `draft --out`."""

import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.output import write_private
from bot.settings import UsageError
from pipeline.domain.item import new_id
from pipeline.domain.report import Report
from pipeline.output import Format

LATEST = "latest"


def write_run(out: Path, reports: Sequence[Report], now: datetime) -> Path:
    """Write every format of the reports to a new folder, point `latest` at it, and return the folder.

    Both are made in a temporary folder and then renamed, so `latest` always leads to a whole run.
    """
    name = f"{reports[0].period.id}-{now:%Y%m%dT%H%M%SZ}-{new_id()[:4]}"
    try:
        out.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".writing-", dir=out) as scratch:
            folder, pointer = Path(scratch, name), Path(scratch, LATEST)
            folder.mkdir(mode=0o700)
            for report in reports:
                stem = re.sub(r"[^\w.@+-]", "_", report.person)
                for each in Format:
                    write_private(folder / f"{stem}{each.suffix}", each.render([report], now))
            pointer.symlink_to(name, target_is_directory=True)
            folder.rename(out / name)
            pointer.replace(out / LATEST)
    except OSError as error:
        where = error.filename2 or error.filename or out
        raise UsageError(f"--out: {where} cannot be written: {error.strerror}. `{LATEST}` is as it was.") from None
    return out / name
