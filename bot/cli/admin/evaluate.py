"""`weekly-report eval`."""

import json
from collections import Counter
from pathlib import Path

from bot import settings
from bot.cli.output import first_lines, say
from bot.settings import UsageError
from pipeline.evaluation.cases import read_cases, shipped_cases
from pipeline.evaluation.json_lines import CasesError
from pipeline.evaluation.scores import Evaluation, Measure, evaluate
from pipeline.language.text import Language, Text

_NAMES = {
    Measure.COVERAGE: Text("Coverage", "覆盖率"),
    Measure.ATTRIBUTION: Text("Attribution", "归属准确率"),
    Measure.CITATION_ACCURACY: Text("Citation accuracy", "引用准确率"),
    Measure.UNSUPPORTED_CLAIMS: Text("Unsupported claims", "无依据表述"),
    Measure.REWRITES_ACCEPTED: Text("Rewrites accepted", "改写通过率"),
}
_BY_RULES = Text("{n} {n:case|cases}, drafted by rules alone", "{n} 个用例，仅用规则生成")
_BY_MODEL = Text(
    "{n} {n:case|cases}, written by {model} in {calls} {calls:call|calls} and {tokens} tokens",
    "{n} 个用例，由 {model} 撰写，调用 {calls} 次，共 {tokens} 个 token",
)
_SCORE = Text("{name}: {share:.1%} ({count} of {of})", "{name}：{share:.1%}（{count}/{of}）")
_NO_SCORE = Text("{name}: nothing to measure", "{name}：无可评估内容")
_MISSES = Text("Misses", "未达标项")


def run(config: Path | None, file: Path | None, *, as_json: bool) -> None:
    loaded = settings.load(config)
    try:
        cases = read_cases(file) if file else shipped_cases()
    except CasesError as error:
        raise UsageError(f"--cases: {error}") from None
    table = loaded.config.model
    result = evaluate(cases, loaded.config.organisation().rules, loaded.writer())
    facts: dict[str, object] = {
        "cases": len(cases),
        "model": table.name if table else None,
        "calls": len(result.steps),
        "tokens": sum(step.prompt_tokens + step.reply_tokens for step in result.steps),
    }
    say(_json(result, facts) if as_json else _text(result, facts, loaded.config.language))


def _misses(result: Evaluation) -> list[dict[str, str]]:
    marks = dict.fromkeys(mark for mark in result.marks if not mark.good)
    return [{"case": mark.case, "measure": mark.measure, "about": mark.about} for mark in marks]


def _json(result: Evaluation, facts: dict[str, object]) -> str:
    scores = {measure: result.score(measure) for measure in Measure}
    document = {
        **facts,
        "scores": {name: {"share": each.share, "count": each.count, "of": each.of} for name, each in scores.items()},
        "model_faults": Counter(step.fault for step in result.steps if step.fault),
        "rejections": Counter(each.rule for step in result.steps for each in step.rejections),
        "misses": _misses(result),
    }
    return json.dumps(document, ensure_ascii=False)


def _text(result: Evaluation, facts: dict[str, object], language: Language) -> str:
    lines = [(_BY_MODEL if facts["model"] else _BY_RULES)(language, n=facts["cases"], **facts), ""]
    for measure, name in _NAMES.items():
        score = result.score(measure)
        pattern = _SCORE if score.of else _NO_SCORE
        lines.append(pattern(language, name=name, share=score.share, count=score.count, of=score.of))
    if misses := _misses(result):
        listed = [f"• {e['case']} · {_NAMES[Measure(e['measure'])](language)} · {e['about']}" for e in misses]
        lines += ["", _MISSES(language), *first_lines(listed, language)]
    return "\n".join(lines)
