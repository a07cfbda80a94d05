"""Whether each model answers, and whether a checker has passed the entrance test."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.doctor.findings import Finding, Verdict
from pipeline.clients.errors import ModelError
from pipeline.clients.model_settings import Endpoint
from pipeline.language.text import Text

if TYPE_CHECKING:
    from pipeline.writing.writer import Writer

_QUESTION = [{"role": "user", "content": 'Answer with the JSON object {"ok": true}.'}]
_SCHEMA = {
    "type": "object",
    "properties": {"ok": {"type": "boolean"}},
    "required": ["ok"],
    "additionalProperties": False,
}
_MODELS = Text("{n} {n:model|models}", "{n} 个模型")
_ANSWERS = Text("it answers", "可以正常应答")
_PASSED = Text("passed the entrance test: {score}", "已通过准入测试（entrance test）：{score}")
_FAILED = Text(
    "failed the entrance test: {score}. {outcome} To test it again, delete {file}",
    "未通过准入测试（entrance test）：{score}。{outcome}如需重测，请删除 {file}",
)
_NOT_RUN = Text(
    "the entrance test could not be run, and will be tried again: {cause}. {outcome}",
    "准入测试（entrance test）未能进行，之后会重试：{cause}。{outcome}",
)
_ANOTHER_CHECKS = Text("{name} checks in its place.", "改由 {name} 核查。")
_UNUSED = Text("Until a checker passes, reports keep the rules' words.", "在有模型通过之前，周报沿用规则生成的措辞。")
_STRONGER = Text(
    "{outcome} Name a stronger model in [model.checker].", "{outcome}请在 [model.checker] 中指定更强的模型。"
)


def examine(writer: "Writer") -> Iterator[Finding]:
    """Yield a finding on each model, and on each checker up to the first that passes. An untested one is tested now."""
    model, config = writer.model, writer.model.config
    for endpoint in config.endpoints:
        try:
            model.ask(endpoint, _QUESTION, _SCHEMA, tokens=config.reply_tokens, seconds=config.max_seconds)
        except ModelError as error:
            yield Finding(Verdict.BROKEN, f"model {endpoint.name}", Text.same(error.explanation))
        else:
            yield Finding(Verdict.FINE, f"model {endpoint.name}", _ANSWERS, _MODELS)
    if embedder := config.embedder:
        about = f"embeddings {embedder.name}"
        try:
            model.embed(embedder, ["hello"], seconds=config.max_seconds)
        except ModelError as error:
            yield Finding(Verdict.BROKEN, about, Text.same(error.explanation))
        else:
            yield Finding(Verdict.FINE, about, _ANSWERS, _MODELS)
    yield from _entrance_tests(writer)


def _entrance_tests(writer: "Writer") -> Iterator[Finding]:
    problems: list[tuple[Endpoint, Text, dict[str, object]]] = []
    for endpoint in writer.model.config.checkers:
        try:
            result = writer.entrance.result(endpoint)
        except ModelError as error:
            problems.append((endpoint, _NOT_RUN, {"cause": error.explanation}))
            continue
        if result.passed:
            outcome = _ANOTHER_CHECKS.fill(name=endpoint.name)
            for other, text, facts in problems:
                yield Finding(Verdict.NOTE, f"checker {other.name}", text.fill(outcome=outcome, **facts))
            yield Finding(Verdict.FINE, f"checker {endpoint.name}", _PASSED.fill(score=result.score))
            return
        problems.append((endpoint, _FAILED, {"score": result.score, "file": writer.entrance.file_of(endpoint)}))
    for other, text, facts in problems:
        outcome = _STRONGER.fill(outcome=_UNUSED) if text is _FAILED else _UNUSED
        yield Finding(Verdict.BROKEN, f"checker {other.name}", text.fill(outcome=outcome, **facts))
