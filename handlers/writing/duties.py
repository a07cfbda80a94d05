"""What the forms for the reflection and the blocker plan have in common."""

from collections.abc import Mapping
from dataclasses import dataclass

from handlers.core import outbox, report_writes
from handlers.core.context import RequestContext
from handlers.core.messages import Form, FormErrors
from handlers.core.outbox import Topic
from pipeline.authoring.gate import Duty
from pipeline.domain.report import Report
from pipeline.language.text import Text

CHANGED_MEANWHILE = Text(
    "Since you opened this form, you saved “{text}” here. Save again to replace it.",
    "打开此表单后，你已在这里保存过“{text}”。再次保存将替换它。",
)


@dataclass(frozen=True)
class Filled:
    """The result of reading a form's values."""

    report: Report
    """With those values in it. It may be saved only if there are no errors."""
    typed: Mapping[str, str]
    """The values, under the names that their inputs would have now."""
    errors: Mapping[str, Text]

    def refusal(self, form: Form) -> FormErrors:
        errors = {name: text(form.language) for name, text in self.errors.items()}
        return FormErrors(errors, form.with_values(self.typed))


def save_duty(ctx: RequestContext, report: Report, typed_id: str, duty: Duty) -> None:
    """Save the report. `typed_id` names the message from the DM that the text came from, if any."""
    report_writes.save(ctx.store, report)
    if typed_id and ctx.store.notes.save_as(ctx.person.id, typed_id, duty, ctx.now):
        outbox.mark_changed(ctx.store, Topic.TYPED.about(typed_id))
