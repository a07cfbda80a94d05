"""The guide's steps about people: a channel for each team, its lead, and the admin."""

import re
from collections.abc import Sequence
from functools import cache, partial

from bot.cli.init.dialogue import Dialogue, parts_of
from bot.cli.init.progress import Answers, Member, TeamAnswer
from bot.platforms.channels import Channel, patiently
from bot.platforms.registry import PlatformChat
from handlers.core.chat import Profile, ProfileHidden, Unreachable
from pipeline.domain.people import ADDRESS
from pipeline.language.text import Refusal, Text, fold, name_some, normalise

_MOST_LISTED = 30
_BACK = ("back", "返回")

_CHANNELS = {
    "slack": Text(
        "Which channels are your teams? Everyone in one gets a draft each week.\n"
        "For a private channel, type /invite @weekly-report in it, then press Enter here.",
        "哪些频道对应你的团队？频道里的每个人每周都会收到草稿。\n"
        "私有频道请先在其中输入 /invite @weekly-report，再回到这里按回车。",
    ),
    "feishu": Text(
        "Which groups are your teams? Everyone in one gets a draft each week.\n"
        "To list a group, add the bot under its Settings → Bots, then press Enter here.",
        "哪些群对应你的团队？群里的每个人每周都会收到草稿。\n"
        "没有列出的群，请在群的“设置 → 群机器人”中添加机器人，再回到这里按回车。",
    ),
}
_MORE = Text("      … and {n} more, which you can give by name", "      …… 另有 {n} 个，可直接输入名称")
_WHICH = Text("Numbers or names, as in 1 3 4", "序号或名称，例如 1 3 4")
_NO_CHANNEL = Text("“{given}” is not in the list.", "列表中没有“{given}”。")
_SEVERAL = Text("“{given}” could be {names}. Be more exact.", "“{given}”可能是 {names}，请写得更确切些。")
_AND_MORE = Text("{en} and {rest} more", "{zh} 等 {total} 个")
_READING = Text("Reading their members…", "正在读取成员……")
_INVITE = Text(
    "⚠ I may not join #{name} by myself. Type /invite @weekly-report in it.",
    "⚠ 机器人无法自行加入 #{name}，请在该频道中输入 /invite @weekly-report。",
)
_LEADS = Text(
    "A team's lead approves its reports. I propose whoever created or owns its channel.\n"
    "If these are the wrong channels, type “back”.",
    "负责人审批团队的周报。下面默认填的是群主或频道创建者。\n如果选错了群或频道，请输入“返回”。",
)
_TEAM_LINE = Text("{name} ({n} {n:member|members}): {lead}", "{name}（{n} 名成员）：{lead}")
_NO_LEAD = Text("no lead", "无负责人")
_CHANGES = Text(
    "Enter to accept, or changes as in “1 Bo Chen, 2 cy@example.com, 3 none”",
    "回车确认，或像这样修改：“1 张三，2 lisi@example.com，3 无”",
)
_WHICH_TEAM = Text(
    "Begin “{given}” with its team's number, from 1 to {most}.", "请在“{given}”前面写上团队的序号（1 到 {most}）。"
)
_ADMIN = Text(
    "You will be the bot's admin, who is told when something needs fixing.",
    "你将成为机器人的管理员，出现问题时会收到通知。",
)
_WHO = Text("Your name or e-mail address in the chat", "你在聊天平台上的姓名或邮箱")
_NOT_FOUND = Text(
    "I find nobody for “{given}”. Give a member's name, or anyone's e-mail address.",
    "没有找到“{given}”。请输入群成员的姓名，或任何同事的邮箱。",
)
_HIDDEN = Text(
    "⚠ The app cannot see {n} {n:member|members}, who would get no draft. Unless they are from another "
    "organisation, widen its availability and its contacts range in Feishu's console, and publish a new version.",
    "⚠ 有 {n} 名成员对应用不可见，他们将收不到草稿。"
    "如果他们不是外部成员，请在开发者后台把应用的可用范围和通讯录权限范围扩大到全员，并发布新版本。",
)


class Colleagues:
    """Finds people on the platform. Each channel and profile is read once, and only when it is needed."""

    def __init__(self, chat: PlatformChat) -> None:
        self._chat = chat
        self._profiles: dict[str, Profile] = {}
        self.hidden: set[str] = set()
        self.members = cache(lambda channel: patiently(partial(chat.members, channel)))

    def profile(self, account: str) -> Profile | None:
        """Return the account's profile, or None for a bot, someone who has left, or someone whom the app cannot see."""
        try:
            if account not in self._profiles:
                self._profiles[account] = patiently(partial(self._chat.profile, account))
        except ProfileHidden:
            self.hidden.add(account)
        except Unreachable:
            pass
        return self._profiles.get(account)

    def member(self, account: str | None) -> Member | None:
        profile = self.profile(account) if account else None
        return Member(account=account, name=profile.name) if account and profile else None

    def of_channel(self, channel: str) -> list[Member]:
        """Return those who would be on the channel's team: no bots and no guests."""
        profiles = ((account, self.profile(account)) for account in self.members(channel))
        return [Member(account=account, name=each.name) for account, each in profiles if each and not each.guest]

    def with_address(self, email: str) -> Member | None:
        return self.member(patiently(partial(self._chat.find_account, email)))

    def find(self, given: str, teams: Sequence[TeamAnswer], own: TeamAnswer | None = None) -> Member:
        """Return the one person with this address, or with this name in the teams. Of namesakes, `own`'s is meant."""
        if ADDRESS.fullmatch(given) and (found := self.with_address(given)):
            return found
        wanted = normalise(given).lstrip("@")
        people = {each.account: each for team in teams for each in self.of_channel(team.channel)}.values()
        fitting = [each for each in people if normalise(each.name) == wanted]
        fitting = fitting or [each for each in people if wanted and wanted in normalise(each.name).split()]
        fitting = [each for each in fitting if own and each.account in self.members(own.channel)] or fitting
        if len(fitting) > 1:
            names = [f"{each.name} ({self._profiles[each.account].email or each.account})" for each in fitting]
            raise Refusal(_SEVERAL.fill(given=given, names=name_some(names, _AND_MORE)))
        fitting = fitting or [each for each in people if each.account == given]
        if not fitting:
            raise Refusal(_NOT_FOUND.fill(given=given))
        return fitting[0]


def choose_channels(talk: Dialogue, answers: Answers, chat: PlatformChat, colleagues: Colleagues) -> None:
    """Ask for the teams' channels, join them, and propose a lead for each."""
    chosen: list[Channel] = []
    while not chosen:
        channels = sorted(chat.channels(), key=lambda each: (not each.has_bot, each.name))
        talk.begin(_CHANNELS[answers.platform])
        talk.show_numbered([each.name for each in channels[:_MOST_LISTED]])
        if len(channels) > _MOST_LISTED:
            talk.say(_MORE, n=len(channels) - _MOST_LISTED)
        chosen = talk.ask_until(_WHICH, partial(_named_channels, channels))
    talk.say(_READING)
    colleagues.hidden.clear()
    teams = []
    for channel in chosen:
        if not channel.has_bot and not patiently(partial(chat.join, channel.id)):
            talk.say(_INVITE, name=channel.name)
        lead = next((each for each in colleagues.of_channel(channel.id) if each.account == channel.owner), None)
        teams.append(TeamAnswer(channel=channel.id, name=channel.name, lead=lead))
    if colleagues.hidden:
        talk.say(_HIDDEN, n=len(colleagues.hidden))
    answers.teams = teams


def _named_channels(channels: Sequence[Channel], answer: str) -> list[Channel]:
    """Return the channels that the answer gives by number, range, name, or a word that only one name has."""

    def called(given: str) -> list[Channel]:
        return [each for each in channels if normalise(given).lstrip("#") == normalise(each.name) or given == each.id]

    def with_word(given: str) -> list[Channel]:
        return [each for each in channels if normalise(given) in re.split(r"[\W_]+", normalise(each.name))]

    chosen = []
    # A Feishu group's name may have spaces in it.
    for given in (word for part in parts_of(answer) for word in ([part] if called(part) else part.split())):
        if numbers := re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", fold(given)):
            first, last = int(numbers[1]), int(numbers[2] or numbers[1])
            found = list(channels[first - 1 : last]) if 1 <= first <= last <= min(len(channels), _MOST_LISTED) else []
        elif len(found := called(given) or with_word(given)) > 1:
            names = [f"{each.name} ({each.id})" for each in found]
            raise Refusal(_SEVERAL.fill(given=given, names=name_some(names, _AND_MORE)))
        if not found:
            raise Refusal(_NO_CHANNEL.fill(given=given))
        chosen += found
    return list(dict.fromkeys(chosen))


def confirm_leads(talk: Dialogue, answers: Answers, colleagues: Colleagues) -> None:
    """Show the proposed leads, and take every change to them in one answer. “back” forgets the teams."""
    teams = answers.teams

    def show() -> None:
        sizes = [len(colleagues.of_channel(team.channel)) for team in teams]
        talk.show_numbered(
            [
                _TEAM_LINE(talk.language, name=team.name, n=size, lead=team.lead.name if team.lead else _NO_LEAD)
                for team, size in zip(teams, sizes, strict=True)
            ]
        )

    def read_changes(answer: str) -> dict[int, Member | None] | None:
        if answer.strip('“”"').lower() in _BACK:
            return None
        changes = {}
        for part in parts_of(answer):
            change = re.fullmatch(r"(?:(\d{1,4})(?:[\s:.=]+|(?=[^\x00-\x7f])))?(.+)", fold(part))
            number = int(change[1] or len(teams) == 1) if change else 0
            if not (change and 1 <= number <= len(teams)):
                raise Refusal(_WHICH_TEAM.fill(given=part, most=len(teams)))
            is_none = change[2].lower() in ("none", "-", "无")
            changes[number - 1] = None if is_none else colleagues.find(change[2], teams, teams[number - 1])
        return changes

    talk.begin(_LEADS)
    show()
    changes = talk.ask_until(_CHANGES, read_changes)
    if changes is None:
        answers.teams = []
        return
    for index, lead in changes.items():
        teams[index].lead = lead
    if changes:
        show()
    answers.has_leads = True


def choose_admin(talk: Dialogue, answers: Answers, colleagues: Colleagues, git_address: str | None) -> None:
    """Ask who the user is. The default is whoever created the app, or has Git's `user.email`."""
    likely = colleagues.member(answers.app_creator) or (colleagues.with_address(git_address) if git_address else None)

    def accept(answer: str) -> Member:
        return likely if likely and answer == likely.name else colleagues.find(answer, answers.teams)

    talk.begin(_ADMIN)
    answers.admin = talk.ask_until(_WHO, accept, likely.name if likely else "")
