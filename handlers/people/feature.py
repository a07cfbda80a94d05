"""What this feature registers."""

from handlers.core.feature import ChatCommand, Feature
from handlers.core.outbox import Topic
from handlers.people import adding, claiming, disputes, greeting, linking, matching, proposals, rosters
from handlers.people.actions import PeopleAction
from pipeline.language.text import Text
from storage.jobs import JobKind
from storage.scheduled_tasks import ScheduledKind

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("link", "关联", "绑定"),
            linking.link,
            Text("link SERVICE ACCOUNT", "关联 服务 账号"),
            Text(
                "count the work of another e-mail address or login as yours; “link slack” or “link feishu” joins a "
                "second chat account",
                "把另一个邮箱或账号的工作算到你名下；“关联 slack”或“关联 飞书”可加入第二个聊天账号",
            ),
            # In “link github @bo” the mention is a login that the platform completed, and no person.
            mentions_after=linking.FOR_SOMEONE.pattern,
            fits=linking.is_about_an_account,
            is_unmistakable=linking.names_an_address,
        ),
        ChatCommand(
            ("unlink", "解绑"),
            linking.unlink,
            Text("unlink SERVICE ACCOUNT", "解绑 服务 账号"),
            Text("undo a link", "解除关联"),
            fits=linking.read_link,
            is_unmistakable=linking.names_an_address,
        ),
        ChatCommand(
            ("match", "匹配"),
            matching.match,
            Text("match", "匹配"),
            Text("confirm everyone's accounts in one pass", "一次确认所有成员的账号"),
            is_for_leads=True,
        ),
        ChatCommand(
            ("members", "成员"),
            adding.list_added,
            Text("members", "成员"),
            Text("take off someone whom an admin added from chat", "移出管理员在聊天中添加的成员"),
            is_for_leads=True,
        ),
    ],
    buttons={
        PeopleAction.CLAIM: claiming.answer,
        PeopleAction.CHOOSE_ADDRESSES: claiming.open_choice,
        PeopleAction.SETTLE: disputes.settle,
        PeopleAction.ADD_MEMBER: adding.add_member,
        PeopleAction.CHOOSE_TEAM: adding.open_team_choice,
        PeopleAction.REMOVE_MEMBER: adding.remove_member,
        PeopleAction.DECIDE_LINK: linking.decide_link,
        PeopleAction.CONFIRM_MATCHES: matching.confirm_all,
        PeopleAction.CHOOSE_MATCHES: matching.open_choice,
    },
    forms={
        PeopleAction.CHOOSE_MATCHES: matching.save_choice,
        PeopleAction.CHOOSE_ADDRESSES: claiming.save_choice,
        PeopleAction.CHOOSE_TEAM: adding.save_team_choice,
    },
    posts={
        Topic.LINK: linking.render_link_request,
        Topic.MATCHES: matching.render_matches,
        Topic.ADDRESSES: claiming.render_questions,
        Topic.JOIN: adding.render_offer,
    },
    jobs={JobKind.MATCH: proposals.match_accounts},
    scheduled={
        ScheduledKind.ROSTER: (rosters.follow_roster, Text("Reading a team's roster", "读取团队成员名单")),
        ScheduledKind.GREET: (greeting.greet, Text("Greeting a new member", "欢迎新成员")),
        ScheduledKind.MATCH: (proposals.look_for_matches, Text("Matching accounts", "匹配账号")),
    },
)
