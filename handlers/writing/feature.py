"""What this feature registers."""

import re

from handlers.core.feature import ChatCommand, Feature
from handlers.core.outbox import Topic
from handlers.writing import (
    duties,
    editing,
    notes,
    submitting,
    typed_text_view,
)
from handlers.writing.actions import WritingAction
from pipeline.language.text import Text

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("note", "记录", "备注", "笔记"),
            notes.add_note,
            Text("note TEXT", "记录 内容"),
            Text(
                "keep something for your report; begin with blocker:, plan: or collab: to choose its field",
                "随手记一条；以“阻塞：”“计划：”或“协作：”开头可指定栏目",
            ),
            fits=lambda rest: not re.match(r"(?:to self|that)\b", rest, re.IGNORECASE),
        )
    ],
    buttons={
        WritingAction.COPY: editing.copy_field,
        WritingAction.COPY_ALL: editing.copy_all,
        WritingAction.EDIT: editing.open_editor,
        WritingAction.REFLECT: duties.open_reflection,
        WritingAction.PLAN: duties.open_plan,
        WritingAction.TYPED_AS_NOTE: notes.typed_as_note,
        WritingAction.TYPED_AS_REFLECTION: notes.typed_as_reflection,
        WritingAction.TYPED_AS_PLAN: notes.typed_as_plan,
        WritingAction.SUBMIT: submitting.submit,
        WritingAction.WITHDRAW: submitting.withdraw,
        WritingAction.AMEND: submitting.amend,
        WritingAction.KEEP_FINAL: submitting.keep_final,
        WritingAction.SKIP: submitting.skip,
    },
    forms={
        WritingAction.EDIT: editing.save_edits,
        WritingAction.REFLECT: duties.save_reflection,
        WritingAction.PLAN: duties.save_plan,
    },
    posts={Topic.TYPED: typed_text_view.render_offer},
)
