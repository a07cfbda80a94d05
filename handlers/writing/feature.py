"""What this feature registers."""

import re
from functools import partial

from handlers.core.feature import ChatCommand, Feature
from handlers.core.outbox import Topic
from handlers.core.report_writes import press_move
from handlers.writing import (
    answers,
    blocker_plan,
    details,
    editing,
    note_list,
    notes,
    originals,
    project_health,
    questions,
    reflection,
    submitting,
)
from handlers.writing.actions import WritingAction
from pipeline.domain.review import Move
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
        ),
        ChatCommand(
            ("notes", "我的记录"),
            note_list.list_notes,
            Text("notes", "我的记录"),
            Text("list the notes for your next report, and delete any", "查看或删除待写进周报的记录"),
        ),
    ],
    buttons={
        WritingAction.COPY: editing.copy_field,
        WritingAction.COPY_ALL: editing.copy_all,
        WritingAction.EDIT: editing.open_editor,
        WritingAction.DETAILS: details.open_details,
        WritingAction.EDIT_DETAILS: details.open_editor,
        WritingAction.USE_TITLES: originals.use_titles,
        WritingAction.USE_MODEL: originals.use_model,
        WritingAction.REFLECT: reflection.open_reflection,
        WritingAction.PLAN: blocker_plan.open_plan,
        WritingAction.HEALTH: project_health.open_health,
        WritingAction.QUESTIONS: questions.open_questions,
        WritingAction.ANSWER: answers.open_answer,
        WritingAction.DELETE_NOTE: note_list.delete_note,
        WritingAction.TYPED_AS_NOTE: notes.typed_as_note,
        WritingAction.TYPED_AS_REFLECTION: notes.typed_as_reflection,
        WritingAction.TYPED_AS_PLAN: notes.typed_as_plan,
        WritingAction.SUBMIT: submitting.submit,
        WritingAction.WITHDRAW: partial(press_move, Move.WITHDRAW, "withdrawn"),
        WritingAction.AMEND: partial(press_move, Move.AMEND, "opened for amendment"),
        WritingAction.KEEP_FINAL: partial(press_move, Move.KEEP_FINAL, "the amendment was given up"),
        WritingAction.SKIP: submitting.skip,
    },
    forms={
        WritingAction.EDIT: editing.save_edits,
        WritingAction.EDIT_DETAILS: editing.save_edits,
        WritingAction.REFLECT: reflection.save_reflection,
        WritingAction.PLAN: blocker_plan.save_plan,
        WritingAction.HEALTH: project_health.save_health,
        WritingAction.QUESTIONS: questions.save_answers,
        WritingAction.ANSWER: answers.save_answer,
        WritingAction.SUBMIT: submitting.save_and_submit,
    },
    posts={
        Topic.TYPED: notes.render_offer,
        Topic.PIECES: details.render_details,
        Topic.NOTES: note_list.render_notes,
        Topic.COMMENT: answers.render_comment,
    },
)
