"""What someone who pressed Publish is told: the page's link, or why there is none, with the copy."""

from collections.abc import Sequence

from handlers.core.labels import for_chat
from handlers.core.messages import Block, Message, Paragraph, Span, Verbatim, plain
from handlers.core.page_host import PageBlock
from handlers.publishing.content import as_text
from pipeline.domain.people import Person
from pipeline.language.text import Text
from storage.pages import Page

_NO_LONGER = Text(
    "“{title}” was not published: it has been withdrawn, or is no longer open to you.",
    "“{title}”没有发布：它已被撤回，或你已无权查看。",
)
_PUBLISHED = Text("Published: ", "已发布：")
_OPEN_TO = Text("Shared with {names}.", "已共享给 {names}。")
_ONLY_YOU = Text("Shared with you alone.", "仅你可见。")
_LEFT_OUT = Text(
    "⚠ I could not share it with {names}: I know no account here that can be given access.",
    "⚠ 没能共享给 {names}：在这个平台上找不到可以授权的账号。",
)
_FOLLOWS = Text("It is kept up to date, and holds no reflection or comment.", "内容会自动更新，不含思考和评论。")
_NOT_PUBLISHED = Text("I could not publish it: {cause}. Here is a copy.", "没能发布：{cause}。可以复制下面的内容。")


def published(page: Page, asker: Person, shared_with: Sequence[Person], left_out: Sequence[Person]) -> Message:
    language = asker.language
    said = [_FOLLOWS(language)]
    if [each.id for each in shared_with] == [asker.id]:
        said.append(_ONLY_YOU(language))
    elif shared_with:
        said.append(_OPEN_TO(language, names=[each.name for each in shared_with]))
    if left_out:
        said.append(_LEFT_OUT(language, names=[each.name for each in left_out]))
    blocks: list[Block] = [Paragraph((Span(_PUBLISHED(language)), Span(page.title, page.url)))]
    return Message(_PUBLISHED(language) + page.title, (*blocks, *(Paragraph(plain(each)) for each in said)))


def no_longer_open(page: Page, asker: Person) -> Message:
    return Message.saying(_NO_LONGER(asker.language, title=page.title))


def copy_instead(page: Page, asker: Person, blocks: Sequence[PageBlock], cause: Text) -> Message:
    said = _NOT_PUBLISHED(asker.language, cause=for_chat(cause))
    return Message(said, (Paragraph(plain(said)), Verbatim(f"{page.title}\n\n{as_text(blocks)}")))
