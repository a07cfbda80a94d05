"""“Are these yours?”: a person claims the Git addresses that are likely theirs, with no lead's approval."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from handlers.core import outbox
from handlers.core.context import RenderContext, RequestContext
from handlers.core.labels import build_form
from handlers.core.messages import (
    CHECKED,
    Button,
    Buttons,
    Control,
    Form,
    Input,
    Line,
    Message,
    Notice,
    Paragraph,
    Section,
    Span,
    Tone,
    notice,
    plain,
)
from handlers.core.outbox import Topic
from handlers.people import disputes, ownership
from handlers.people.actions import PeopleAction
from pipeline.domain.evidence import Snapshot, stable_id
from pipeline.domain.matching import with_matched_accounts
from pipeline.domain.people import EMAIL, Account, Person
from pipeline.domain.report import Report, State
from pipeline.drafting.likely_addresses import likely_addresses
from pipeline.language.text import Language, Refusal, Text
from pipeline.organisation import Organisation
from storage.accounts import Proof
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.links import LinkRequest

_AT_ONCE = 10
_ALL, _NONE = "all", "none"
_REUSED_READ = timedelta(hours=1)
"""The draft is made again from the read that raised the question, so that it changes at once."""

_TITLE = Text("Are these yours?", "这些是你的吗？")
_INTRO = Text(
    "Your team's repositories have commits from {n:this address|these addresses}. They are not in your draft yet.",
    "团队仓库里有来自以下邮箱的提交，目前还没有计入你的草稿。",
)
_CLAIMED_BY = Text(
    "{who} has claimed it. If you claim it too, a lead decides.", "{who} 已认领。如果你也认领，将由负责人裁定。"
)
_YES = Text("{n:Yes, it is mine|Yes, all mine}", "{n:是我的|都是我的}")
_NO = Text("{n:Not mine|None is mine}", "{n:不是我的|都不是我的}")
_ONLY, _CHOOSE = Text("Only {name}", "只有 {name}"), Text("Choose", "逐个选择")
_UNTICK = Text("Untick those that are not yours. I will not ask again.", "请取消勾选不属于你的邮箱，之后不会再问。")
_COUNTED = Text(
    "Commits from {names} count as yours. To undo that, write “unlink email {name}”.",
    "{names} 的提交已算作你的。如需撤销，请发送“解绑 邮箱 {name}”。",
)
_NOTHING_OPEN = Text(
    "There is nothing more to ask about your addresses. To add one, write “link email ADDRESS”.",
    "没有需要你确认的邮箱了。如需添加，请发送“关联 邮箱 地址”。",
)
_UPDATING = Text("I am adding the commits of {names} to your draft.", "正在把 {names} 的提交加入你的草稿。")
_NOT_AGAIN = Text("I will not ask about {names} again.", "不会再问 {names} 了。")
_CHANGED = Text(
    "Nothing was changed: that question has been answered, or an address has become someone else's.",
    "没有任何改动：这个问题已经回答过，或其中的邮箱已属于其他人。",
)


def find_questions(
    store: Store, org: Organisation, person: Person, snapshots: Sequence[Snapshot], now: datetime
) -> list[Account]:
    """Store a question about each new address in the person's own snapshots that is likely theirs. Return the new.

    An address that a forge shows there to be theirs needs no question, and ends a colleague's claim to it.
    """
    code = {source.name for source in org.sources_of(person.id) if source.holds_code}
    snapshots = [each for each in snapshots if each.status.name in code]

    def is_settled(account: Account) -> bool:
        # A colleague's claim settles nothing: the address may be this person's all the same.
        checked = any(proof is not Proof.CLAIM for _, proof in store.people.holders(account))
        return checked or store.links.was_put_to(person.id, account)

    def teammates() -> list[Person]:
        ids = {member for team in org.teams_of(person.id) for member in team.members} - {person.id}
        people = filter(None, map(store.people.get, sorted(ids)))
        return [_with_verified_accounts(each, snapshots) for each in people]

    for account in _with_verified_accounts(person, snapshots).accounts - person.accounts:
        if account.service == EMAIL:
            ownership.end_claim(store, org, account, person.id, now)
    me = with_matched_accounts(person, (), snapshots)
    found = likely_addresses(me, snapshots, is_settled, teammates, lambda: org.names)
    for each in found:
        store.links.put_to(person.id, each.account, each.shown_as, each.example, now)
    return [each.account for each in found]


def _with_verified_accounts(person: Person, snapshots: Sequence[Snapshot]) -> Person:
    verified = with_matched_accounts(replace(person, accounts=person.accounts - person.claimed), (), snapshots)
    return replace(verified, accounts=verified.accounts | person.claimed)


def open_questions(store: Store, person: str) -> list[LinkRequest]:
    """Return the person's unanswered questions, but for those about an address that is now surely someone's."""
    return [
        each
        for each in store.links.waiting(person)
        if each.example and all(proof is Proof.CLAIM for _, proof in store.people.holders(each.account))
    ]


def send_questions(store: Store, org: Organisation, report: Report, *, is_new: bool) -> None:
    """Put the open questions beneath a draft, wherever that is shown. A new question moves them to the bottom."""
    if report.state is not State.DRAFT or not _shown(store, org, report.person):
        return
    subject = Topic.ADDRESSES.about(report.id)
    for post in store.posts.of(Topic.REPORT.about(report.id), report.person):
        (outbox.repost if is_new else outbox.show)(store, report.person, subject, post.address)


def render_questions(view: RenderContext, report_id: str) -> Message | None:
    store, language = view.store, view.language
    questions = _shown(store, view.org, view.viewer)
    if not questions:
        person = store.people.get(view.viewer)
        names = sorted(each.name for each in person.claimed) if person else []
        closing = _COUNTED.fill(names=names, name=names[0]) if names else _NOTHING_OPEN
        return Message.saying(closing(language)) if view.was_shown else None
    lines = tuple(line for each in questions for line in _lines(store, each, language))
    intro = Paragraph(plain(_INTRO(language, n=len(questions))))
    blocks = intro, Section("", lines), Buttons(_buttons(store, questions, report_id, language))
    return Message(_TITLE(language), blocks, _TITLE(language), tone=Tone.WAITING)


def _shown(store: Store, org: Organisation, person: str) -> list[LinkRequest]:
    """Return the questions to show now. One whose example is from a source that they no longer read is left out."""
    questions = open_questions(store, person)
    readable = {source.name for source in org.sources_of(person)} if questions else set()
    shown = (each for each in questions if each.example and each.example.source in readable)
    return sorted(shown, key=lambda each: each.account)[:_AT_ONCE]


def _lines(store: Store, question: LinkRequest, language: Language) -> list[Line]:
    example = question.example
    assert example
    lines: list[Line] = [
        (Span(question.account.name, bold=True), Span(f" · {question.shown_as}", muted=True)),
        (Span(f"{example.title} ", nested=True), Span(example.label, example.url)),
    ]
    if holder := store.people.owner(question.account):
        lines.append((Span(_CLAIMED_BY(language, who=holder.name), nested=True),))
    return lines


def _buttons(store: Store, questions: Sequence[LinkRequest], report_id: str, language: Language) -> tuple[Button, ...]:
    n, mark = len(questions), _mark_of(questions)
    # Taking what a colleague has claimed is not the expected answer.
    expected = None if any(store.people.owner(each.account) for each in questions) else _ALL

    def button(label: Text, choice: str) -> Button:
        return PeopleAction.CLAIM.button(label, language, report_id, mark, choice, primary=choice == expected)

    if n > 2:
        some = [PeopleAction.CHOOSE_ADDRESSES.button(_CHOOSE, language, report_id)]
    else:
        some = [button(_ONLY.fill(name=each.account.name), each.id) for each in questions if n == 2]
    return button(_YES.fill(n=n), _ALL), *some, button(_NO.fill(n=n), _NONE)


def _mark_of(questions: Sequence[LinkRequest]) -> str:
    """Return a checksum of the questions, so that a click on an old message answers none that it did not show."""
    return stable_id(*(each.id for each in questions))


def answer(ctx: RequestContext, report_id: str, mark: str, choice: str) -> Notice:
    """Handle a button that takes all of the addresses, one of them, or none."""
    questions = _shown(ctx.store, ctx.org, ctx.person.id)
    if mark != _mark_of(questions):
        questions = []
    return apply_answers(ctx, [(each, choice in (_ALL, each.id)) for each in questions], report_id)


def open_choice(ctx: RequestContext, report_id: str) -> Form:
    inputs = [
        Input(f"address_{each.id}", each.account.name, Control.CHECK, CHECKED, each.example.title)
        for each in _shown(ctx.store, ctx.org, ctx.person.id)
        if each.example
    ]
    if not inputs:
        raise Refusal(_CHANGED)
    action = PeopleAction.CHOOSE_ADDRESSES.on(report_id)
    return build_form(_TITLE, action, inputs, ctx.language, _UNTICK(ctx.language))


def save_choice(ctx: RequestContext, values: Mapping[str, str], report_id: str) -> Notice:
    questions = {f"address_{each.id}": each for each in open_questions(ctx.store, ctx.person.id)}
    answers = [(questions[name], bool(ticked)) for name, ticked in values.items() if name in questions]
    return apply_answers(ctx, answers, report_id)


def apply_answers(ctx: RequestContext, answers: Sequence[tuple[LinkRequest, bool]], report_id: str = "") -> Notice:
    """Record the sender's answers, and bring their drafts up to date. A second claim to an address opens a dispute."""
    store, me = ctx.store, ctx.person
    taken, refused, news = [], [], []
    for question, is_mine in answers:
        account = question.account
        if not store.links.decide(question.id, is_mine, me.id, ctx.now):
            continue
        if not is_mine:
            refused.append(account.name)
        elif not disputes.claimants(store, account) and store.people.link(me.id, account, Proof.CLAIM, ctx.address):
            taken.append(account.name)
            for other in store.links.open_about(account):
                ownership.update_questions(store, other.person)
        else:
            news.append(disputes.contest(ctx, account))
    ownership.update_questions(store, me.id)
    outbox.mark_changed(store, Topic.MATCHES.about())
    if answers:
        ownership.redraft(store, ctx.org, me, ctx.now, _REUSED_READ)
        # The question may have come with the draft of an earlier week.
        report = store.reports.get(report_id)
        if report and report.person == me.id and not report.revision:
            store.enqueue(Job(JobKind.DRAFT, report.id, (ctx.now - _REUSED_READ).isoformat()))
    # The question's own message turns into the confirmation.
    is_passing = bool(report_id and (taken or refused) and not news)
    news += [text.fill(names=names) for text, names in ((_UPDATING, taken), (_NOT_AGAIN, refused)) if names]
    return notice("\n".join(each(ctx.language) for each in news or [_CHANGED]), passing=is_passing)
