"""Whether each person can be written to, and whether the sources have their work."""

from collections.abc import Iterator, Mapping, Sequence

from bot.config.chat_accounts import by_account
from bot.doctor.findings import PEOPLE, Finding, Verdict, first_few
from handlers.core.context import Services
from handlers.people.proposals import WEEKS_READ
from pipeline.domain.evidence import Snapshot, SourceState
from pipeline.domain.matching import propose, unclaimed_addresses, with_matched_accounts
from pipeline.domain.people import Account, Person
from pipeline.domain.report import Body, Report
from pipeline.drafting.compose import compose
from pipeline.drafting.inputs import History
from pipeline.drafting.likely_addresses import likely_addresses
from pipeline.language.text import Text
from storage.accounts import address_of

_FAILED = (SourceState.UNAVAILABLE, SourceState.NOT_FOUND)

_WITH_WORK = Text("the work of {n} {n:person|people}", "{n} 人的工作记录")
_NAMES = Text("{n} {n:name|names}", "{n} 个姓名")
_IDLE = Text(
    "no work in {weeks} weeks was found; they can add a Git address by sending the bot `link email ADDRESS`",
    "最近 {weeks} 周没有找到工作记录；如果提交时用的是其他邮箱，本人可向机器人发送 `link email 邮箱`",
)
_SHARED_NAME = Text(
    "several people have this name, so boards and notes match none of them; give each an alias that those use",
    "有多人同名，看板和会议记录无法区分，请分别添加其中使用的别名",
)
_PROPOSALS = Text(
    "{count} {count:seems|seem} to be your people's; confirm that with `weekly-report match`",
    "有 {count} 个账号可能属于你的成员，请用 `weekly-report match` 确认",
)
_UNCLAIMED = Text(
    "the work under {addresses} is in nobody's report; its owner can send the bot `link email ADDRESS`",
    "{addresses} 名下的工作没有计入任何人的周报；本人可向机器人发送 `link email 邮箱`",
)
_ADDRESSES = Text("Git addresses", "Git 邮箱")
_WILL_BE_ASKED = Text(
    "{n} {n:person|people} will be asked “Are these yours?” with their first draft",
    "{n} 人会在第一份草稿中被问到“这些是你的吗？”",
)
_NO_TEAM = Text(
    "on no team; add them to a team's channel or its `members`", "不属于任何团队，请加入某个团队的群或 `members`"
)
_UNLINKED = Text(
    "no account is known in {sources}; list it in their `accounts` or `emails`, or run `weekly-report match`",
    "以下数据源中没有其账号：{sources}；请在其 `accounts` 或 `emails` 中补充，或运行 `weekly-report match`",
)
_NO_CHAT = Text(
    "no active chat account is known: list its e-mail address or its id", "没有可用的聊天账号，请填写其邮箱或账号 ID"
)


class People:
    """Everyone, with the accounts that the snapshots prove to be theirs."""

    def __init__(self, services: Services, people: Sequence[Person], snapshots: Sequence[Snapshot]) -> None:
        self._services, self._org = services, services.org
        self._listed = {each.id for each in self._org.people}
        self._snapshots = {each.status.name: each for each in snapshots}
        self._people = [with_matched_accounts(each, self._org.names_of(each.id), snapshots) for each in people]
        self._proposals = propose(self._people, snapshots)
        self._owned = {account for each in self._people for account in each.accounts}
        self._by_id = {each.id: each for each in self._people}
        self._members = {member for team in self._org.teams.values() for member in team.members}
        reporting = (each for each in self._people if each.id in self._members)
        self._questions = {each.id: asked for each in reporting if (asked := self._to_be_asked(each))}

    def _to_be_asked(self, person: Person) -> list[Account]:
        """Return the Git addresses that the person's next draft will ask about."""
        org = self._org
        code = {each.name for each in org.sources_of(person.id) if each.holds_code}

        def is_settled(account: Account) -> bool:
            with self._services.db.read() as store:
                return account in self._owned or store.links.was_put_to(person.id, account)

        def teammates() -> list[Person]:
            ids = {member for team in org.teams_of(person.id) for member in team.members} - {person.id}
            return [self._by_id[each] for each in sorted(ids & self._by_id.keys())]

        snapshots = [each for each in self._of(person.id) if each.status.name in code]
        return [each.account for each in likely_addresses(person, snapshots, is_settled, teammates, lambda: org.names)]

    def examine(self, *, rosters_read: bool) -> Iterator[Finding]:
        """Yield the findings on each person. While a roster is unread, nobody is said to be on no team."""
        org, asked = self._org, self._questions
        to_be_claimed = {account for each in asked.values() for account in each}
        with_role = {*org.admins, *(each.owner for each in org.rules.projects)}
        for team in org.teams.values():
            with_role.update(
                (team.lead, team.deputy, *team.readers, *(() if isinstance(team.peers, int) else team.peers))
            )
        for person in self._people:
            if not self._can_be_reached(person):
                yield self._note(person, _NO_CHAT, stops_drafts=True)
            if person.id in self._members:
                yield from self._coverage(person, asked=person.id in asked, may_be_idle=person.id in with_role)
            elif person.id not in with_role and rosters_read:
                yield self._note(person, _NO_TEAM, stops_drafts=True)
        # Code is matched by account, so namesakes matter only to other sources.
        for name in org.shared_names if not all(each.holds_code for each in org.sources) else ():
            yield Finding(Verdict.NOTE, name, _SHARED_NAME, _NAMES, name)
        if others := sum(each.account not in to_be_claimed for each in self._proposals):
            yield Finding(Verdict.NOTE, "accounts", _PROPOSALS.fill(count=others))
        unknown = unclaimed_addresses(self._people, list(self._snapshots.values()))
        if unclaimed := [each for each in unknown if Account.email(each) not in to_be_claimed]:
            yield Finding(Verdict.NOTE, _ADDRESSES, _UNCLAIMED.fill(addresses=first_few(unclaimed, 2)))
        if asked:
            yield Finding(Verdict.FINE, _ADDRESSES, _WILL_BE_ASKED.fill(n=len(asked)))

    def ready(self) -> list[Person]:
        """Return those who can be sent a draft: the bot can write to them, and enough of their sources were read."""
        reachable = filter(self._can_be_reached, self._people)
        return [each for each in reachable if not self._is_withheld(each)]

    def _can_be_reached(self, person: Person) -> bool:
        chats = self._services.chats
        return not chats or (not person.deactivated and any(map(person.names_on, chats)))

    def _is_withheld(self, person: Person) -> bool:
        all_read = all(each.status.state.has_data for each in self._of(person.id))
        return not all_read and self._draft(person).body is Body.WITHHELD

    def _of(self, person: str) -> list[Snapshot]:
        return [self._snapshots[each.name] for each in self._org.sources_of(person) if each.name in self._snapshots]

    def _draft(self, person: Person) -> Report:
        org = self._org
        blank = Report.blank(person, org.week_of(person, self._services.clock()), org.template_of(person.id))
        return compose(blank, person, self._of(person.id), org.rules_of(person.id), History())

    def _coverage(self, person: Person, *, asked: bool, may_be_idle: bool) -> Iterator[Finding]:
        """Yield how much each source has on a member, or why it has nothing."""
        theirs = [each for each in self._of(person.id) if each.status.state.has_data]
        counts = {each.status.name: len(each.involving(person.accounts)) for each in theirs}
        if not any(counts.values()):
            # Where a source failed, or none has anything, the sources' own lines have said why.
            failed = any(each.status.state in _FAILED for each in self._of(person.id))
            if not (asked or may_be_idle or failed) and any(each.evidence for each in theirs):
                yield self._note(person, _IDLE.fill(weeks=WEEKS_READ))
        elif unlinked := self._unlinked(person, counts, asked=asked):
            yield self._note(person, _UNLINKED.fill(sources=first_few(unlinked, 3)))
        else:
            amounts = [f"{name} {count}" for name, count in counts.items() if count]
            yield Finding(Verdict.FINE, self._name(person), Text(", ".join(amounts), "，".join(amounts)), _WITH_WORK)

    def _unlinked(self, person: Person, counts: Mapping[str, int], *, asked: bool) -> list[str]:
        """Return the sources that know no account of the person. Work in one repository or tracker clears its like."""
        sources = [each for each in self._org.sources_of(person.id) if each.name in counts]
        cleared = {each.type for each in sources if counts[each.name] or (asked and each.holds_code)}
        doubtful = {each.name for each in sources if each.type not in cleared}
        statuses = self._draft(person).sources if doubtful else ()
        return [each.name for each in statuses if each.name in doubtful and each.state is SourceState.UNLINKED]

    def _name(self, person: Person) -> str:
        """Return the person as the settings name them, and anyone else by name: an admin has never seen their id."""
        if person.id not in self._listed:
            return person.name
        address = address_of(person.id)
        return by_account(person.name, address.name) if address else person.id

    def _note(self, person: Person, text: Text, *, stops_drafts: bool = False) -> Finding:
        return Finding(Verdict.NOTE, self._name(person), text, PEOPLE, self._name(person), stops_drafts=stops_drafts)
