"""The Publish buttons. They record the page and queue the job that makes it."""

from handlers.core.access import access_as_author
from handlers.core.context import RequestContext
from handlers.core.messages import Notice, notice
from handlers.history.rollups import ROLLUP_GONE, recall_rollup
from handlers.publishing.answers import copy_instead
from handlers.publishing.content import content_of
from pipeline.dates.ranges import Weeks
from pipeline.domain.item import new_id
from pipeline.language.text import Refusal, Text
from storage.jobs import Job, JobKind
from storage.pages import Page

_NOT_SUBMITTED = Text("Only a team's submitted report can be published.", "只有已提交的团队周报才能发布。")
_PUBLISHING = Text("Publishing it. The link will be in our DM.", "正在发布，链接会私信发给你。")
_NO_PAGES_HERE = Text("pages can be made only in Slack and Feishu", "只有在 Slack 或飞书中才能生成文档")
# A title stays on an emptied page, so it names no person.
_REPORT_TITLE = Text("Weekly report of {team}, {week}", "{team} 团队周报（{week}）")
_TEAM_ROLLUP_TITLE = Text("Roll-up of {team}, {range}", "{team} 阶段总结（{range}）")
_OWN_ROLLUP_TITLE = Text("Roll-up, {range}", "阶段总结（{range}）")


def publish_report(ctx: RequestContext, report_id: str) -> Notice:
    report = access_as_author(ctx, report_id)
    if not (report.team and report.shared):
        raise Refusal(_NOT_SUBMITTED)
    team, week = report.team.id, report.period
    title = _REPORT_TITLE(report.language, team=team, week=Weeks(week, week).dates)
    return _publish(ctx, Page(new_id(), ctx.address.service, report.id, None, team, week.id, week.id, title))


def publish_rollup(ctx: RequestContext, key: str) -> Notice:
    asked = recall_rollup(ctx.store, ctx.org, ctx.person, key)
    if asked is None:
        raise Refusal(ROLLUP_GONE)
    team, weeks = asked[0].id if asked[0] else "", asked[1]
    title = (_TEAM_ROLLUP_TITLE if team else _OWN_ROLLUP_TITLE)(ctx.language, team=team, range=weeks.label)
    page = Page(new_id(), ctx.address.service, None, ctx.person.id, team, weeks.first.id, weeks.last.id, title)
    return _publish(ctx, page)


def _publish(ctx: RequestContext, page: Page) -> Notice:
    if page.platform not in ctx.services.page_hosts:
        return Notice(copy_instead(page, ctx.person, content_of(ctx.store, ctx.org, page) or (), _NO_PAGES_HERE))
    ctx.store.enqueue(Job(JobKind.PUBLISH, ctx.store.pages.open(page), ctx.person.id))
    return notice(_PUBLISHING(ctx.language), passing=True)
