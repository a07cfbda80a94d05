"""A lead passes a blocker on, to its owner or upward, and those who raised it are told."""

from collections.abc import Mapping

from handlers.core import outbox
from handlers.core.access import access_report, require_in_person
from handlers.core.context import RequestContext
from handlers.core.labels import SEND, build_form
from handlers.core.lead_actions import PASS_ON, LeadAction
from handlers.core.messages import Control, Form, FormErrors, Input, Message, Option, Paragraph, Reply, notice, plain
from handlers.core.sections import entry_line
from handlers.drafts.team_drafts import inputs_of
from handlers.leading.team_report import NOT_A_LEAD
from pipeline.domain.item import Item
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from pipeline.domain.team import Team
from pipeline.language.text import Refusal, Text, shorten
from pipeline.output.outline import entries
from pipeline.teams.compose import has_lost_a_source

_BLOCKER, _TO, _NOTE = "blocker", "to", "note"
_OWNER, _UPWARD = "owner", "upward"

_WHICH, _WHOM = Text("Which blocker?", "哪个阻塞？"), Text("To whom?", "转给谁？")
_YOUR_NOTE = Text("What do you ask of them?", "希望对方做什么？")
_ITS_OWNER, _ABOVE = Text("Its owner", "它的负责人"), Text("Upward, to {name}", "上报给 {name}")
_THEY_GET = Text(
    "They get that line, its links, who raised it and your note. Whoever raised it is told.",
    "对方会看到这一条的内容、链接、提出人和你的留言。提出人也会收到通知。",
)
_NO_BLOCKER = Text("This report lists no blocker now.", "这份周报现在没有阻塞项。")
_OUTDATED = Text(
    "A line of this draft has since been sent back, withdrawn or changed. Press Refresh first.",
    "草稿中有内容已被退回、撤回或修改，请先点“刷新”。",
)
_NOBODY = Text(
    "There is nobody to pass it to: I know no blocker's owner, and the team has no parent with a lead.",
    "没有可以转交的人：阻塞的负责人不在成员中，团队也没有上级负责人。",
)
_NO_OWNER = Text("I do not know its owner as someone whom I can write to.", "它的负责人不在我能联系的成员中。")
_NOBODY_ABOVE = Text("This team has no parent with a lead.", "这个团队没有上级负责人。")
_ASKS = Text("{name} asks for your help with a blocker:", "{name} 请你帮忙解决一个阻塞：")
_ASKS_FOR = Text("{name} asks for your help with {author}'s blocker:", "{name} 请你帮忙解决 {author} 遇到的阻塞：")
_TOLD = Text("{lead} has passed your blocker “{text}” on to {name}.", "{lead} 已把你的阻塞“{text}”转给 {name}。")
_SENT = Text("Passed on to {name}.", "已转给 {name}。")


def open_pass_on(ctx: RequestContext, report_id: str) -> Form:
    report, team = _as_its_lead(ctx, report_id)
    language, above = ctx.language, _lead_above(ctx, team)
    blockers = tuple(Option(each.id, shorten(each.text, 70)) for each in report.blockers)
    ways = [Option(_OWNER, _ITS_OWNER(language))] if any(_owner_of(ctx, each) for each in report.blockers) else []
    ways += [Option(_UPWARD, _ABOVE(language, name=above.name))] if above else []
    if not ways:
        raise Refusal(_NOBODY)
    first = _OWNER if _owner_of(ctx, report.blockers[0]) else ways[-1].value
    inputs = [
        Input(_BLOCKER, _WHICH(language), Control.CHOICE, blockers[0].value, options=blockers, required=True),
        Input(_TO, _WHOM(language), Control.CHOICE, first, options=tuple(ways), attached=True, required=True),
        Input(_NOTE, _YOUR_NOTE(language), Control.TEXT, attached=True),
    ]
    return build_form(PASS_ON, LeadAction.PASS_ON.on(report.id), inputs, language, _THEY_GET(language), submit=SEND)


def pass_on(ctx: RequestContext, values: Mapping[str, str], report_id: str) -> Reply:
    report, team = _as_its_lead(ctx, report_id)
    line = next((each for each in report.blockers if each.id == values.get(_BLOCKER)), None)
    if line is None:
        return FormErrors({_BLOCKER: _NO_BLOCKER(ctx.language)})
    is_upward = values.get(_TO) == _UPWARD
    to = _lead_above(ctx, team) if is_upward else _owner_of(ctx, line)
    if to is None:
        return FormErrors({_TO: (_NOBODY_ABOVE if is_upward else _NO_OWNER)(ctx.language)})
    (entry,) = entries(report, [line], to.language)
    # A line of a team's report names who raised it already.
    asks = (_ASKS if report.team else _ASKS_FOR)(to.language, name=ctx.person.name, author=report.author_name)
    lines = (plain(asks), entry_line(entry, to.language), plain(values.get(_NOTE, "").strip()))
    outbox.send_notice(ctx.store, to.id, Message(asks, tuple(Paragraph(each) for each in lines if each[0].text)))
    raised_by = {each.person for piece in line.pieces for each in piece.drawn_from} or {report.author}
    for author in filter(None, map(ctx.store.people.get, sorted(raised_by - {ctx.person.id}))):
        # The lead may have reworded it, in a draft that is theirs alone.
        words = shorten(line.content.body if line.drawn_from else line.text, 100)
        outbox.send_notice(ctx.store, author.id, _TOLD(author.language, lead=ctx.person.name, text=words, name=to.name))
    return notice(_SENT(ctx.language, name=to.name))


def _as_its_lead(ctx: RequestContext, report_id: str) -> tuple[Report, Team]:
    """Return the report as the sender sees it, and the team that they lead it through. Refuse anyone else."""
    require_in_person(ctx)
    report = access_report(ctx.store, ctx.org, ctx.person.id, report_id).report
    is_their_own = report.team is not None and report.author == ctx.person.id
    team = ctx.org.teams.get(report.team.id) if report.team and is_their_own else ctx.org.reviewing_team(report)
    if team is None or not team.is_led_by(ctx.person.id):
        raise Refusal(NOT_A_LEAD)
    if (
        is_their_own
        and not report.state.submitted
        and has_lost_a_source(report, inputs_of(ctx.store, ctx.org, report, ctx.now))
    ):
        raise Refusal(_OUTDATED)
    if not report.blockers:
        raise Refusal(_NO_BLOCKER)
    return report, team


def _owner_of(ctx: RequestContext, line: Item) -> Person | None:
    owner = line.blocker and line.blocker.owner
    return ctx.store.people.get(ctx.org.called(owner) or "") if owner else None


def _lead_above(ctx: RequestContext, team: Team) -> Person | None:
    parent = ctx.org.parent_of(team.id)
    return ctx.store.people.get(parent.lead or "") if parent else None
