"""Handing a person all their data. The bot may not upload files, so in chat it says what there is and how to get it."""

from datetime import datetime
from typing import Any

from handlers.core.context import RequestContext
from handlers.core.messages import Block, Message, Notice, Paragraph, Verbatim, plain
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage import tables
from storage.db import Store

SCHEMA = 1

_HELD = Text(
    "I hold {reports} {reports:report|reports} and {notes} {notes:note or message|notes and messages}"
    " of yours, with their history, your "
    "accounts and your settings. I cannot attach files here, but you can have it all as one JSON file.",
    "我保存着你的 {reports} 份周报和 {notes} 条记录和消息，以及它们的历史、你的账号和设置。我无法在这里发送文件，"
    "但你可以把全部数据导出为一个 JSON 文件。",
)
_BY_API = Text(
    "Send me “token new export”, and run this with the token in place of TOKEN:",
    "先给我发送“令牌 新建 导出”，再把下面的 TOKEN 换成得到的令牌并运行：",
)
_BY_ADMIN = Text(
    "Ask the admin to run this and send you the file. It holds your drafts too.",
    "请管理员运行下面的命令，再把文件发给你。文件里也包含你的草稿。",
)


def everything_about(store: Store, org: Organisation, person: str, now: datetime) -> dict[str, Any]:
    """Return all that is stored about the person, for export.

    Cached evidence comes only from their teams' sources or, for someone who has left, from all but notes and chat.
    """
    sources = org.team_sources_of(person) or [each for each in org.sources if not each.holds_conversations]
    data = store.personal_data(person).export({source.name for source in sources})
    return {"schema": SCHEMA, "person": person, "exported_at": now, "data": data}


def export(ctx: RequestContext, _words: str) -> Notice:
    """Handle `export`: say what is stored and how to download it."""
    data = ctx.store.personal_data(ctx.person.id)
    url = next((each for each in ctx.store.tokens.addresses() if not each.endswith("/mcp")), None)
    held = _HELD(ctx.language, reports=data.count(tables.reports), notes=data.count(tables.notes))
    if url:
        how, command = _BY_API, f'curl -H "Authorization: Bearer TOKEN" -o my-data.json {url}/export'
    else:
        how, command = _BY_ADMIN, f"weekly-report export --person {ctx.person.id} --out {ctx.person.id}.json"
    blocks: tuple[Block, ...] = (Paragraph(plain(held)), Paragraph(plain(how(ctx.language))), Verbatim(command))
    return Notice(Message(held, blocks))
