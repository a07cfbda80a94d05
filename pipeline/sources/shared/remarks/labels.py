"""What headings, labels and tags say about the lines that they lead: "Done:", "下周计划", "#BLOCKER"."""

import re
from enum import Enum, auto

from pipeline.domain.evidence import Stance
from pipeline.language.text import fold


class Label(Enum):
    """The meaning of a heading, or of the words before a colon."""

    DONE = auto()
    DOING = auto()
    PLAN = auto()
    BLOCKERS = auto()
    ACTIONS = auto()
    """The meeting's own list of things to do, each with its owner."""
    PROGRESS = auto()
    """Heads a person's own list, without saying whether the work is finished."""
    NEUTRAL = auto()
    EARLIER = auto()
    ATTENDEES = auto()
    OWNER = auto()
    DUE = auto()
    STATUS = auto()
    DATE = auto()
    GENERAL = auto()
    """Heads a part of the meeting that belongs to no one person, such as the agenda."""

    @property
    def stance(self) -> Stance | None:
        return _STANCES.get(self)


_STANCES = {
    Label.DONE: Stance.DONE,
    Label.DOING: Stance.DOING,
    Label.PLAN: Stance.WILL_DO,
    Label.ACTIONS: Stance.WILL_DO,
    Label.BLOCKERS: Stance.BLOCKED,
    Label.EARLIER: Stance.MENTION,
}
_THINGS = r"(?:的? ?(?:工作|任务|事项|内容|issues?))*"
_AHEAD = r"(?:下个?[周月]|明[天日]|下一?(?:阶段|个?迭代)|接下来)"
_WORDS = {
    Label.DONE: r"(?:done|completed|finished|shipped|accomplishments|wins)(?: this week| today| yesterday)?"
    r"|closed|what did you do(?: this week| yesterday)?"
    r"|completed (?:tasks|work|items)|(?:tasks|work) (?:done|completed)|what (?:i|we) did(?: this week| yesterday)?"
    rf"|(?:本周|今日|今天|昨日|昨天)?(?:已经?)?完成{_THINGS}|已(?:上线|解决|发布)",
    Label.DOING: r"doing|in progress|in review|ongoing|wip|working on|进行中|正在做|正在进行|处理中|开发中",
    Label.PLAN: r"next(?: week| up)?|up next|plan(?:s|ned)?(?: for (?:next week|today|tomorrow))?|tomorrow|will do"
    r"|to[- ]?dos?|(?:planned|upcoming) (?:tasks|work)|(?:today|tomorrow)'s plans?|what (?:i|we)(?: will|'ll) do"
    rf"|{_AHEAD}(?:[的要将需待拟应做]|计划|预计|完成|主要|重点|目标|安排|分[配工]|工作|任务)*{_THINGS}"
    rf"|(?:本周|今[天日])?(?:需?要|[需待拟应]|计划)完成{_THINGS}|(?:本周|今[天日])?计划{_THINGS}"
    r"|not started|next week's plans?|(?:下周|明日|明天|今日|本周|后续)?(?:工作)?(?:计划|安排)"
    r"|(?:本周|今[天日])任务|\w{1,4}内计划完成的(?:工作|任务)|what will you do(?: today| tomorrow| next)?"
    r"|未开始|待办|待开始|待处理",
    Label.BLOCKERS: r"(?:any )?block(?:ers?|ed(?: on| by)?)|impediments?"
    r"|(?:risks?|issues?) ?(?:and|&|/) ?blockers?"
    r"|blockers? ?(?:and|&|/) ?risks?|阻塞(?:项|点|问题)?|卡点|阻碍|(?:风险|问题)[与和及/、]?(?:阻塞|卡点)"
    r"|阻塞[与和及/、]?风险|需要?(?:支持|协调)|(?:工作中?|遇到|存在)?的?困难",
    Label.ACTIONS: r"(?:new |open )?action(?:s| items?| points?)?|(?:suggested |recommended )?next steps?"
    r"|follow[- ]?ups?(?: tasks| actions| items)?|(?:会议|会后)?待办(?:事项|任务|清单)|会[议后]待办|行动(?:项|计划)"
    r"|后续(?:行动|事项|任务|工作)|下一步(?:工作|行动)?(?:计划|安排)?|(?:任务|工作)分[工配]"
    r"|(?:会议)?遗留(?:问题|事项|任务|点)|待跟进(?:事项|问题)?|待做",
    Label.PROGRESS: r"yesterday|today|this week|progress|(?:my|daily|weekly|eod) updates?|stand-?up"
    r"|(?:本周|今日|昨日)(?:工作|进展|总结)?|今天|昨天|进展|工作内容|日报|周报",
    Label.NEUTRAL: r"(?:quick |status )?updates?|fyi|heads[- ]up|good news|risks?|notes?|tasks?|items?|what"
    r"|同步一?下|风险|问题|事项|任务|内容|备注",
    Label.EARLIER: r"(?:done )?last (?:week|month|sprint)\b.*|previous(?:ly| .*)|上(?:周|个?月|次).*|not done"
    r"|cancell?ed|未完成|已?取消",
    Label.ATTENDEES: r"attend(?:ees?|ance|ing|ed)|present|participants?|absent(?:ees)?|apologies|regrets|invited"
    r"|guests?|cc"
    r"|chairs?|hosts?|facilitators?|moderators?|scribe|note[- ]?taker|(?:notes|minutes)(?: taken)? by|in attendance"
    r"|(?:参会|与会|参加|参与|出席|列席|缺席|请假|主持|记录|纪要)(?:人员?|者|名单)?|抄送",
    Label.OWNER: r"owners?|assignee|assigned to|dri|who|name|person|member|responsible|(?:负责|责任|跟进|处理|解决"
    r"|对接)人|姓名|[成队组人]员",
    Label.DUE: r"due(?: date)?|eta|deadline|ddl|by|expected(?: date)?|target(?: date)?|截止(?:日期|时间)?|期限|"
    r"(?:预计|计划)?(?:解决|完成)(?:时间|日期)|预计(?:时间|解决|完成)?",
    Label.STATUS: r"status|state|状态",
    Label.DATE: r"when|(?:meeting )?(?:date|time|date ?(?:and|&|/) ?time)|(?:本次)?(?:会议|录音)?(?:日期|时间)",
    Label.GENERAL: r"agenda(?: items)?|decisions?|discussion|announcements?|summary|aob|any other business|other"
    r"|parking lot|meeting (?:minutes|notes|summary)|minutes|quick recap"
    r"|议程|议题|决议|结论|讨论|其他|总结|会议.{2}",
}
_KINDS = r"to-?do|action|待办|行动项|(?P<blocker>blocker|blocked|阻塞项?|卡点)"
_TAG = rf"(?<![a-z\d&/])[#\[【](?:{_KINDS})(?![a-z\d-])[\]】#]?[ :]*"
_WHO = r"@?[^\W\d][\w.@&/, -]{0,60}?"
# "AI" is also a topic, so it marks an action item only together with an owner.
_OWNED_TAGS = (
    rf"^(?:AI|TODO|ACTION|Action(?: [Ii]tem)?)(?:[(\[]| [(\[](?=[^)\]]*[)\]]:))(?P<who>{_WHO})[)\]][ :]*",
    rf"[(\[](?:AI|TODO|ACTION)(?:: ?| (?=@))(?P<who>{_WHO})[)\]][ :]*",
    r"^(?:AI:?|\[AI\]:?) (?P<who>@[\w.-]+(?: [A-Z][a-z]+(?=:| to ))?):? (?:to |will )?",
    r"^(?:AI:|\[AI\]:?) (?P<who>[A-Z][a-z]+(?: [A-Z][a-z]+)?) (?:to|will|[-–—]) ",
)
_NUMBERING = r"(?:\d+(?:\.\d+)*[.、)]|\d+(?:\.\d+)* |[一二三四五六七八九十]+[、.]|\([\d一二三四五六七八九十]+\))"


_PERSONAL = (
    r"(?i)(?<!\d{4}-)(?<![\da-z:.])(?:1[:：-]1|1-2-1|1[- _]?on[- _]?1|1v1)(?![\d:])"
    r"|(?<![a-z])(?:one[- _](?:on|to)[- _]one|interview|performance[- _]review)(?![a-z])|面试|一对一|绩效"
)


def strip_heading(text: str) -> str:
    """Return a heading without its number, emoji, brackets and colon."""
    return re.sub(rf"^[^\w@(]*{_NUMBERING}?[^\w@]*|(?<=[\w)])[^\w)]++$", "", fold(text))


def label_of(text: str) -> Label | None:
    """Return the label that the whole text is, if it is one."""
    if len(text) > 60:
        return None
    words = re.sub(r" ?\([^()]*\)$", "", strip_heading(text)).lower()
    return next((label for label, pattern in _WORDS.items() if re.fullmatch(pattern, words)), None)


def split_label(text: str) -> tuple[str, str] | None:
    """Return the words before a line's colon, or in the brackets that open it, and the rest of the line."""
    match = re.match(
        r"[【\[]([^】\]]{1,40})[】\]] ?:? *|([^:。!?\"“]{1,40}?) ?(?::(?!//|(?<=\d:)\d)|\s[-–—]\s) *", fold(text)
    )
    if not match or (match[2] or "").count("(") > (match[2] or "").count(")"):
        return None  # In "Ann (away - back on Monday)" the dash is part of the remark.
    return match[1] or match[2], text[match.end() :]


def tag_in(text: str) -> tuple[Label, str] | None:
    """Return the label of a #TODO or #BLOCKER anywhere in the line, and the line without the tag.

    An owner within the tag, as in "AI(Ann):", is moved to the end as "owner: Ann".
    """
    folded = re.sub("`[^`]*`", lambda code: "`" * len(code[0]), fold(text))
    for pattern in _OWNED_TAGS:
        owned = re.search(pattern, folded)
        if owned and (task := f"{text[: owned.start()]}{text[owned.end() :]}".strip()):
            return Label.ACTIONS, f"{task}, owner: {text[owned.start('who') : owned.end('who')]}"
    match = re.search(_TAG, folded, re.IGNORECASE) or re.match(r"(?:TODO|(?P<blocker>BLOCKER))(?:[ :]+|(?=\())", folded)
    if not match:
        return None
    rest = f"{text[: match.start()].rstrip()} {text[match.end() :]}".strip()
    return Label.BLOCKERS if match["blocker"] else Label.ACTIONS, rest


def is_personal_meeting(title: str) -> bool:
    """Return whether a title is that of a meeting about a person, such as a 1:1 or an interview."""
    return bool(re.search(_PERSONAL, title))
