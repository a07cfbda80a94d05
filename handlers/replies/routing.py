"""Decides whether a message is a reply to a report, and to which. With any doubt it asks, and changes nothing."""

import re
from dataclasses import dataclass
from datetime import timedelta
from difflib import SequenceMatcher

from handlers.core import outbox
from handlers.core.access import VisibleReport, access_report, access_shared
from handlers.core.context import RequestContext
from handlers.core.intents import TypedMessage
from handlers.core.messages import Notice, notice
from handlers.core.outbox import Topic
from handlers.replies.asking import ask_which
from handlers.replies.commenting import review_by_reply
from handlers.replies.editing import edit_draft
from handlers.replies.pasting import offer_paste
from handlers.review import queue
from handlers.writing import answers, notes
from pipeline.authoring.edit import MAX_TEXT, typed_lines
from pipeline.authoring.own_lines import says_none
from pipeline.authoring.paste.parse import read_paste
from pipeline.authoring.replies.edits import Reading, Verb
from pipeline.authoring.replies.parse import read_reply
from pipeline.authoring.replies.remarks import is_a_remark
from pipeline.domain.item import Kind
from pipeline.domain.report import Body, Report, State
from pipeline.domain.review import ReviewRole
from pipeline.domain.team_week import team_as_author
from pipeline.drafting.notes import opening_for
from pipeline.language.text import Refusal, Text
from pipeline.output.numbering import Numbering

_OLDEST_DRAFT = 8
"""Weeks for which a report that was sent back or reopened counts as an open draft. Any other counts for two."""
_STILL_IN_MIND = timedelta(days=3)
"""For this long after a comment, which covers a weekend, whatever the report's author types may be the answer."""
_ALIKE = 0.6
"""New words that are this much like a line's are a rewording of it, and no answer to a question about it."""
_AN_ANSWER = re.compile(r"(?:answer|reply|回复|回答|答复?)\s*[:：]\s*(.+)", re.IGNORECASE | re.DOTALL)
_ABOUT_A_REPORT = (Topic.REPORT, Topic.WHOLE, Topic.PIECES, Topic.COMMENT)

_NO_DRAFT = Text(
    "You have no draft open, so nothing changed. Send “draft” for one; a submitted report has Withdraw or Amend.",
    "你现在没有待提交的草稿，没有任何改动。发送“周报”可生成草稿；已提交的周报可以点“撤回”或“修订”。",
)


@dataclass(frozen=True)
class Handled:
    """The message was a reply, and this is its answer, unless that has been sent already."""

    notice: Notice | None


def answer(ctx: RequestContext, message: TypedMessage, *, is_small_talk: bool = False) -> Handled | None:
    """Act on a message that edits a draft, reviews a report or holds a whole one. Return None for any other.

    If it is refused, words that would be lost are offered back.
    """
    try:
        with ctx.store.attempt():
            reply = _answer(ctx, message, is_small_talk=is_small_talk)
    except Refusal as refusal:
        outbox.send_notice(ctx.store, ctx.person.id, refusal.text(ctx.language), ctx.address)
        reading = read_reply(message.text, ctx.org.template_of(ctx.person.id))
        if reading is None or _has_own_words(reading):
            notes.keep_typed(ctx, message.text)
        return Handled(None)
    return Handled(reply) if reply else None


def _has_own_words(reading: Reading) -> bool:
    texts = (each.text for each in reading.edits if each.verb is not Verb.REQUEST)
    return bool(reading.rest) or any(text and not says_none(text) for text in texts)


def _answer(ctx: RequestContext, message: TypedMessage, *, is_small_talk: bool) -> Notice | None:
    text, (replied_to, comment) = message.text, _replied_to(ctx, message.reply_to)
    if len(text) > MAX_TEXT:
        whole = read_paste(text)
        return offer_paste(ctx, text, whole, _open_drafts(ctx)) if whole else None
    if replied_to and replied_to.role in (ReviewRole.PEER, ReviewRole.LEAD):
        revision = str(replied_to.report.revision)
        return (
            None if is_small_talk or message.edited_from else review_by_reply(ctx, replied_to.report.id, revision, text)
        )
    own = replied_to.report if replied_to and replied_to.role is ReviewRole.AUTHOR else None
    if replied_to and not own:
        return None
    drafts = [own] if own and _is_open(own) else [] if own else _open_drafts(ctx)
    said = _AN_ANSWER.fullmatch(text)
    reading = read_reply(text, drafts[0].template if drafts else ctx.org.template_of(ctx.person.id))
    is_an_answer = said or (comment and not (reading and drafts))
    if is_an_answer and not message.edited_from and (asked := own or answers.latest_commented(ctx)):
        return answers.answer(ctx, asked.id, said[1] if said else text, comment)
    pasted = read_paste(text)
    if pasted and (pasted.headings > 1 or reading is None):
        return offer_paste(ctx, text, pasted, drafts)
    reviews = _reviews_in_mind(ctx) if not own and is_a_remark(text) else []
    if reading is None:
        return None if is_small_talk else _ask_if_it_is_for_a_colleague(ctx, message, own, reviews)
    if not (drafts or reviews):
        return _without_a_draft(ctx, reading, is_an_edit=bool(message.edited_from))
    if reading.edits[0].verb is Verb.UNDO:
        drafts = [each for each in drafts if each.undoable] or drafts[:1]
    # Whoever is editing the draft at the foot of the DM by replies is not asked again which draft they mean.
    if len(drafts) > 1 and not message.reply_to:
        last_shown = _last_shown(ctx)
        drafts = [each for each in drafts if each.undoable and each.id == last_shown] or drafts
    answering = [each for each in drafts if comment or _rewords_a_questioned_line(reading, each)]
    # The message that it replies to may have been someone else's report, which has been replaced since.
    is_astray = bool(message.reply_to) and not own and is_a_remark(text)
    if reviews or answering or is_astray or len(drafts) > 1 or reading.is_doubtful or message.edited_from:
        return ask_which(ctx, text, drafts, reviews, answering=answering)
    return edit_draft(ctx, drafts[0], reading, text)


def _ask_if_it_is_for_a_colleague(
    ctx: RequestContext, message: TypedMessage, own: Report | None, reviews: list[VisibleReport]
) -> Notice | None:
    """Return a question if plain words may answer a comment, or comment on the report that was shown last."""
    answering = [own] if own and answers.unanswered(own) else []
    if not (own or message.edited_from):
        asked = answers.latest_commented(ctx)
        if asked and any(ctx.now - each.at < _STILL_IN_MIND for each in answers.unanswered(asked)):
            answering = [asked]
        last = _last_review(ctx)
        reviews = reviews or ([last] if last and ctx.person.id in last.report.awaited else [])
    return ask_which(ctx, message.text, [], reviews, answering=answering) if answering or reviews else None


def _reviews_in_mind(ctx: RequestContext) -> list[VisibleReport]:
    """Return the reports that wait for the sender, or else the last one that they were shown, if they reviewed it."""
    if waiting := queue.waiting_for(ctx.store, ctx.org, ctx.person.id):
        return waiting
    return [last] if (last := _last_review(ctx)) else []


def _last_review(ctx: RequestContext) -> VisibleReport | None:
    """Return the report that the sender was shown last, if they are its reviewer."""
    last = access_shared(ctx.store, ctx.org, ctx.person.id, _last_shown(ctx))
    return last if last and last.role in (ReviewRole.PEER, ReviewRole.LEAD) else None


def _last_shown(ctx: RequestContext) -> str:
    return (ctx.store.posts.last_shown(ctx.person.id, Topic.REPORT) or "").partition(":")[2]


def _replied_to(ctx: RequestContext, ref: str) -> tuple[VisibleReport | None, str]:
    """Return the report whose message this one replies to and, for a comment's message, that comment's key."""
    topic, _, ids = (ctx.store.posts.subject_shown_by(ctx.person.id, ref) or "" if ref else "").partition(":")
    if topic not in _ABOUT_A_REPORT:
        return None, ""
    report_id, _, key = ids.partition(":")
    return access_report(ctx.store, ctx.org, ctx.person.id, report_id), key if topic == Topic.COMMENT else ""


def _is_open(report: Report) -> bool:
    return report.state is State.DRAFT and report.body is Body.WRITTEN


def _open_drafts(ctx: RequestContext) -> list[Report]:
    """Return the drafts that a reply may mean, the newest first. An older one counts if it was shown last."""
    drafts = [*filter(_is_open, ctx.store.reports.drafts(ctx.person.id, since=ctx.this_week.shifted(-_OLDEST_DRAFT)))]
    recent = {each.id: each for each in drafts if each.revision or each.period.id >= ctx.last_week.id}
    for team in (each for each in ctx.org.teams.values() if each.is_led_by(ctx.person.id)):
        theirs = ctx.store.reports.drafts(team_as_author(team.id), since=ctx.last_week)
        recent |= {each.id: each for each in theirs if each.author == ctx.person.id and _is_open(each)}
    last = ctx.store.reports.get(_last_shown(ctx))
    return [*(recent | ({last.id: last} if last and last.author == ctx.person.id and _is_open(last) else {})).values()]


def _rewords_a_questioned_line(reading: Reading, report: Report) -> bool:
    """Return whether “2: …” may be meant as an answer, since a reviewer asked a question about that line."""
    asked = {
        Numbering.of(report).number_of(line.id): line.text
        for each in answers.unanswered(report)
        if (line := report.item(each.item or "")) and re.search("[?？]", each.text)
    }
    return any(
        SequenceMatcher(None, asked[edit.refs[0].number], edit.text).ratio() < _ALIKE
        for edit in reading.edits
        if edit.verb is Verb.REWORD and edit.refs[0].number in asked
    )


def _without_a_draft(ctx: RequestContext, reading: Reading, *, is_an_edit: bool) -> Notice | None:
    """Keep additions as notes for the next draft. Return None for what can only be offered back."""
    if all(each.verb is Verb.ADD for each in reading.edits) and not (is_an_edit or reading.rest):
        template, said = ctx.org.template_of(ctx.person.id), []
        for edit in reading.edits:
            field = template.field(edit.field)
            opening = opening_for(field.takes[0] if field and field.takes else Kind.FINISHED)
            said += [notes.add_note(ctx, opening + line).message.summary for line in typed_lines(edit.text)]
        return notice("\n".join(said))
    if reading.is_doubtful or all(each.text and not each.refs for each in reading.edits):
        return None
    raise Refusal(_NO_DRAFT)
