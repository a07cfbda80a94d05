"""The messages that `doctor --live` sends: those that a platform is likeliest to refuse or misread."""

from handlers.core.messages import Buttons, Message, Paragraph, Section, Span, Tone, Verbatim, plain
from handlers.settings.actions import SettingsAction
from pipeline.language.text import Language, Text

LINES = 200
"""How many lines test 2 has: enough to fill a whole part on every platform."""

_TRICKY = (
    '@here @channel @all <!here> <!channel> <at id=all></at> <at user_id="all"></at>',
    "*bold* **bold** _italic_ ~struck~ `code` ``` # heading > quote :smile: :OK:",
    "a < b && c > d &amp; &#60; <b>tag</b> <font color='red'>red</font> [text](https://example.com) \\n",
    "中文，全角（括号） é ß עברית 👩‍💻 𠮷",
)
_LINK = "https://example.com/a_(b)?x=1&y=%7C#z"

_TITLE = Text("Test {number}: {what}", "测试 {number}：{what}")
_SUBTITLE = Text("From weekly-report doctor --live.", "来自 weekly-report doctor --live。")
_LITERAL = Text("text stays text <at id=all></at> *a*", "文字原样显示 <at id=all></at> *a*")
_LITERAL_HINT = Text(
    "Each line should show its signs as they were typed, with no mention, emphasis or preview.",
    "每一行的符号都应原样显示，不应出现 @ 提醒、加粗或链接预览。",
)
_PLAIN = Text("the plain layout that follows a refusal", "排版被拒后改用的纯文本")
_FIELD = Text("Key progress", "重点进展")
_SETTINGS = Text("Settings", "设置")
_LARGEST = Text("the largest message", "最大的消息")
_LINE = "完成支付网关的退款对账，把登录耗时从 850 毫秒降到 320 毫秒 refund replay"
_COPY = Text(
    "Test 3: copy this\n1. a < b & *c*\n    indented 中文", "测试 3：请复制这段文字\n1. a < b & *c*\n    缩进 text"
)
_UPDATE = Text("updating", "更新消息")
_BEFORE = Text("If you still read this, the update failed.", "如果你还能看到这句话，说明更新失败了。")
_AFTER = Text("This message was updated in place.", "这条消息已在原处更新。")
_REPLY = Text("This belongs in the thread of test 4.", "这条消息应出现在测试 4 的话题中。")


def literal(language: Language, *, number: int = 1) -> Message:
    link = (Span("PAY-212 "), Span("a & b <c> [d]|e", _LINK))
    button = SettingsAction.SETTINGS.button(_SETTINGS, language)
    section = Section(_FIELD(language), (*map(plain, _TRICKY), link), (plain(_TRICKY[1]),), (button,))
    hint = Paragraph(plain(_LITERAL_HINT(language)), small=True)
    return _titled(language, number, _LITERAL if number == 1 else _PLAIN, hint, section, Buttons((button,)))


def largest(language: Language) -> Message:
    lines = tuple(
        (Span(f"{number}/{LINES} {_LINE} "), Span(f"PAY-{number}", f"https://example.com/browse/PAY-{number}"))
        for number in range(1, LINES + 1)
    )
    return _titled(language, 2, _LARGEST, Section(_FIELD(language), lines, folded=True))


def to_copy(language: Language) -> Message:
    return Message(_COPY(language).partition("\n")[0], (Verbatim(f"{_COPY(language)}\n{_TRICKY[0]}"),))


def changing(language: Language, *, updated: bool) -> Message:
    text = _AFTER if updated else _BEFORE
    return _titled(language, 4, _UPDATE, Section(_FIELD(language), (plain(text(language)),)))


def reply(language: Language) -> Message:
    return Message.saying(_REPLY(language))


def _titled(language: Language, number: int, what: Text, *blocks: Paragraph | Section | Buttons) -> Message:
    title = _TITLE(language, number=number, what=what)
    return Message(title, blocks, title, _SUBTITLE(language), Tone.DRAFT)
