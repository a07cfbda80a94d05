"""`weekly-report stats`."""

import json
from pathlib import Path

from bot.cli.admin.submitted import selected
from bot.cli.output import say
from handlers.memory.statistics import Figures, figures
from pipeline.language.text import Language, Text

_EVERYONE, _ALL_TIME = Text("All teams", "所有团队"), Text("all weeks", "全部时间")
_HEADING = Text("{who}, {when}: {n} submitted {n:report|reports}", "{who}，{when}：已提交 {n} 份周报")
_UNEDITED = Text("Lines kept unedited: {share} ({n} of {of})", "未经修改的条目：{share}（{n}/{of}）")
_TIME = Text("From draft to submission: {n:g} minutes at the median", "从草稿到提交：中位数 {n:g} 分钟")
_REWORK = Text("Sent back for rework: {share} ({n} of {of})", "被退回修改：{share}（{n}/{of}）")
_MODEL = Text(
    "Rewrites refused by the fact check: {n}, in {calls} model {calls:call|calls}",
    "被事实核对拒绝的改写：{n} 条，共调用模型 {calls} 次",
)


def run(config: Path | None, team: str | None, during: str | None, *, as_json: bool) -> None:
    with selected(config, team, during) as chosen:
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
