"""`weekly-report eval --claims`."""

import json
import logging
from pathlib import Path

from bot import settings
from bot.cli.output import first_lines, say
from bot.settings import UsageError
from pipeline.clients.errors import ModelError
from pipeline.evaluation.claims import ClaimScore, read_claims, run_checks
from pipeline.evaluation.json_lines import CasesError
from pipeline.language.text import Language, Text, printable

log = logging.getLogger(__name__)

_NAMES = {
    "both": Text("The whole check", "完整核查"),
    "checker": Text("The checker alone", "仅核查模型"),
    "code": Text("Code alone", "仅代码检查"),
}
_HEADING = Text("{n} {n:claim|claims}, checked by code and by {model}", "{n} 条表述，由代码和 {model} 核查")
_SCORE = Text(
    "{name} passed {false.count} of {false.of} false claims and {faithful.count} of {faithful.of} faithful ones",
    "{name}：不实表述通过 {false.count}/{false.of}，属实表述通过 {faithful.count}/{faithful.of}",
)
_ACCURACY = Text("; balanced accuracy {share:.1%}", "，平衡准确率 {share:.1%}")
_MISSES = Text("Misses", "误判")
_MISS = {
    True: Text("• {n}, refused: {sentence}", "• 第 {n} 条被拒绝：{sentence}"),
    False: Text("• {n}, passed: {sentence}", "• 第 {n} 条被放过：{sentence}"),
}


def run(config: Path | None, file: Path, *, as_json: bool) -> int:
    """Print the scores and return the exit code, which is 1 if the checker could not be asked."""
    loaded = settings.load(config)
    try:
        claims = read_claims(file)
    except CasesError as error:
        raise UsageError(f"--claims: {error}") from None
    if (writer := loaded.writer()) is None:
        raise UsageError(
            "--claims scores a checker, and the settings have no [model]. Add one: docs/model.md says how."
        )
    name, language = writer.model.config.checkers[0].name, loaded.config.language
    try:
        passes = run_checks(claims, writer.model)
    except ModelError as error:
        log.error("%s was not scored: %s", name, error.explanation)
        return 1
    scores = {check: ClaimScore.of(claims, passed) for check, passed in passes.items()}
    misses = [(n, each) for n, each in enumerate(claims, 1) if passes["both"][n - 1] != each.supported]
    if as_json:
        listed = [
            {"claim": n, "supported": each.supported, "sentence": each.sentence}
            | {f"passed_{check}": passes[check][n - 1] for check in ("checker", "code")}
            for n, each in misses
        ]
        document = {
            "claims": len(claims),
            "model": name,
            "scores": {check: _as_json(each) for check, each in scores.items()},
        }
        say(json.dumps(document | {"misses": listed}, ensure_ascii=False))
        return 0
    say(_HEADING(language, n=len(claims), model=name), "", *(_as_text(*each, language) for each in scores.items()))
    if misses:
        lines = [_MISS[each.supported](language, n=n, sentence=printable(each.sentence)) for n, each in misses]
        say("", _MISSES(language), *first_lines(lines, language))
    return 0


def _as_json(score: ClaimScore) -> dict[str, object]:
    shares = {"false_passed": score.false, "faithful_passed": score.faithful}
    counts = {name: {"share": each.share, "count": each.count, "of": each.of} for name, each in shares.items()}
    return {**counts, "balanced_accuracy": score.balanced_accuracy}


def _as_text(check: str, score: ClaimScore, language: Language) -> str:
    accuracy = "" if score.balanced_accuracy is None else _ACCURACY(language, share=score.balanced_accuracy)
    return _SCORE(language, name=_NAMES[check], false=score.false, faithful=score.faithful) + accuracy
