"""Going back from a model's sentences to the titles that people wrote, and forward again."""

from dataclasses import replace

from handlers.core import report_writes
from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.messages import Button
from handlers.writing.actions import WritingAction
from handlers.writing.editing import NO_SUCH_LINE
from pipeline.authoring.edit import with_titles
from pipeline.domain.report import EVERY_LINE, SUMMARY, Report
from pipeline.language.text import Language, Refusal, Text
from pipeline.output.summary import has_model_words
from storage.jobs import Job, JobKind

USE_ORIGINAL = Text("Use the original", "改用原文")
_USE_ORIGINALS = Text("Use the original titles", "全部改用原始标题")
_USE_MODEL = Text("Use the model's sentences", "改用模型的措辞")


def wording_buttons(report: Report, language: Language) -> list[Button]:
    """Return the buttons that switch all of a draft. No model writes in a report that has once been submitted."""
    buttons = []
    if has_model_words(report):
        buttons.append(WritingAction.USE_TITLES.button(_USE_ORIGINALS, language, report.id, EVERY_LINE))
    if report.unwritten and not report.revision:
        buttons.append(WritingAction.USE_MODEL.button(_USE_MODEL, language, report.id))
    return buttons


def use_titles(ctx: RequestContext, report_id: str, line_id: str) -> None:
    report = access_draft(ctx, report_id)
    if line_id not in (EVERY_LINE, SUMMARY) and report.item(line_id) is None:
        raise Refusal(NO_SUCH_LINE)
    if (changed := with_titles(report, line_id)) != report:
        report_writes.save(ctx.store, changed)


def use_model(ctx: RequestContext, report_id: str) -> None:
    report = access_draft(ctx, report_id)
    if report.unwritten:
        report_writes.save(ctx.store, replace(report, unwritten=()))
        ctx.store.enqueue(Job(JobKind.POLISH, report.id))
