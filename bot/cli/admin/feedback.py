"""`weekly-report feedback export`."""

import json
import logging
from pathlib import Path

from bot.cli.admin.submitted import selected
from bot.cli.output import write
from handlers.memory.statistics import cases
from pipeline.language.text import Text

log = logging.getLogger(__name__)

_WRITTEN = Text("Exported {n} {n:report|reports}.", "已导出 {n} 份周报。")
_NOTHING = Text(
    "No submitted report has a drafted line to export. Try a wider --range, or no --team.",
    "已提交的周报中没有可导出的条目。请扩大 --range，或去掉 --team。",
)


def export(config: Path | None, team: str | None, during: str | None) -> None:
    count = 0
    with selected(config, team, during) as chosen:
        for case in cases(chosen.store, chosen.org, chosen.people, chosen.first, chosen.last):
            write(json.dumps(case, ensure_ascii=False) + "\n")
            count += 1
    log.info("%s", (_WRITTEN if count else _NOTHING)(chosen.org.language, n=count))
