"""`weekly-report feedback export` and `stats`: what became of the drafts in submitted reports."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.cli import stored
from bot.cli.output import say, write
from bot.cli.selection import stored_settings, unknown
from bot.settings import UsageError
from handlers.memory.statistics import Figures, cases, figures
from pipeline.dates.ranges import parse_range
from pipeline.language.text import Language, Refusal, Text
from pipeline.organisation import Organisation
from storage.db import Store

log = logging.getLogger(__name__)

_WRITTEN = Text("Exported {n} {n:report|reports}.", "已导出 {n} 份周报。")
_NOTHING = Text(
    "No submitted report has a drafted line to export. Try a wider --range, or no --team.",
    "已提交的周报中没有可导出的条目。请扩大 --range，或去掉 --team。",
)


_EVERYONE, _ALL_TIME = Text("All teams", "所有团队"), Text("all weeks", "全部时间")
_HEADING = Text("{who}, {when}: {n} submitted {n:report|reports}", "{who}，{when}：已提交 {n} 份周报")
_UNEDITED = Text("Lines kept unedited: {share} ({n} of {of})", "未经修改的条目：{share}（{n}/{of}）")
_TIME = Text("From draft to submission: {n:g} minutes at the median", "从草稿到提交：中位数 {n:g} 分钟")
_REWORK = Text("Sent back for rework: {share} ({n} of {of})", "被退回修改：{share}（{n}/{of}）")
_MODEL = Text(
    "Rewrites refused by the fact check: {n}, in {calls} model {calls:call|calls}",
    "被事实核对拒绝的改写：{n} 条，共调用模型 {calls} 次",
)


@dataclass(frozen=True)
class Selection:
    """The people and the range of weeks that the options select, with a store to read them from."""

    store: Store
    org: Organisation
    people: tuple[str, ...] | None
    """None means everyone, whether they are still on a team or not."""
    first: str = "0000-W01"
    last: str = "9999-W53"
    dates: Text | None = None


@contextmanager
def _select(config: Path | None, team: str | None, during: str | None) -> Iterator[Selection]:
    with stored.opened(stored_settings(config)) as services:
        org, now = services.org, services.clock()
        if team is not None and team not in org.teams:
            raise unknown("team", team, org.teams)
        week = (org.teams[team] if team else org).schedule.week_of(now)
        try:
            weeks = None if during is None else parse_range(during, week.local(now).date(), week)
        except Refusal as refusal:
            raise UsageError(f"--range: {refusal.text(org.language)}") from None
        people = tuple(org.teams[team].members) if team else None
        with services.db.read() as store:
            if weeks:
                yield Selection(store, org, people, weeks.first.id, weeks.last.id, weeks.dates)
            else:
                yield Selection(store, org, people)


def export(config: Path | None, team: str | None, during: str | None) -> None:
    count = 0
    with _select(config, team, during) as chosen:
        for case in cases(chosen.store, chosen.org, chosen.people, chosen.first, chosen.last):
            write(json.dumps(case, ensure_ascii=False) + "\n")
            count += 1
    log.info("%s", (_WRITTEN if count else _NOTHING)(chosen.org.language, n=count))


def stats(config: Path | None, team: str | None, during: str | None, *, as_json: bool) -> None:
    with _select(config, team, during) as chosen:
        found = figures(chosen.store, chosen.people, chosen.first, chosen.last)
    if as_json:
        weeks = {"first": chosen.first, "last": chosen.last} if chosen.dates else None
        say(json.dumps({"team": team, "weeks": weeks, **_document(found)}, ensure_ascii=False))
        return
    language = chosen.org.language
    heading = _HEADING(language, who=team or _EVERYONE, when=chosen.dates or _ALL_TIME, n=found.reports)
    say(heading, *(_text(found, language) if found.reports else ()))


def _document(found: Figures) -> dict[str, object]:
    def score(count: int, of: int) -> dict[str, float | None]:
        return {"share": count / of if of else None, "count": count, "of": of}

    return {
        "reports": found.reports,
        "kept_unedited": score(found.unedited, found.drafted),
        "median_minutes_to_submission": found.median_minutes,
        "rework": score(found.sent_back, found.reports),
        "model": {"calls": found.model_calls, "rejections": found.rejections.total(), "by_rule": found.rejections},
    }


def _text(found: Figures, language: Language) -> list[str]:
    def score(pattern: Text, count: int, of: int) -> str:
        return pattern(language, share=f"{count / of:.0%}" if of else "–", n=count, of=of)

    return [
        score(_UNEDITED, found.unedited, found.drafted),
        _TIME(language, n=found.median_minutes),
        score(_REWORK, found.sent_back, found.reports),
        _MODEL(language, n=found.rejections.total(), calls=found.model_calls),
        *(f"  {rule}: {count}" for rule, count in found.rejections.most_common()),
    ]
