"""The methods for standalone canvases, which the bot alone owns."""

import html
import re

from markdown_it import MarkdownIt

from tests.fakes.pages import HostedPage
from tests.fakes.slack.schema import Json
from tests.fakes.slack.workspace import BOT_USER, TEAM, Refused, Workspace

_MOST_BYTES = 2**20
_READ_BY_SLACK = re.compile(r"<[@#!]|@\w|:[\w+-]+:|://|\w\.(?:com|org|net)\b")
_PARSER = MarkdownIt("commonmark").enable(["strikethrough", "table"]).disable("text_join")


def create(workspace: Workspace, arguments: Json) -> Json:
    if workspace.is_free:
        raise Refused("free_teams_cannot_create_standalone_canvases")
    id = workspace.new_id("F")
    page = HostedPage(id, arguments["title"], f"https://example.slack.com/docs/{TEAM}/{id}", workspace.clock())
    _fill(workspace, page, arguments["document_content"])
    workspace.pages[id] = page
    return {"canvas_id": id}


def edit(workspace: Workspace, arguments: Json) -> Json:
    page, (change, *more) = _canvas(workspace, arguments), arguments["changes"]
    if more or change.keys() != {"operation", "document_content"} or change["operation"] != "replace":
        raise workspace.violation("invalid_arguments", ["one change a call, which replaces the whole canvas"])
    _fill(workspace, page, change["document_content"])
    return {}


def set_access(workspace: Workspace, arguments: Json) -> Json:
    if arguments["access_level"] != "read":
        raise workspace.violation("invalid_arguments", ["a reader could change the canvas"])
    _canvas(workspace, arguments).readers |= _users(workspace, arguments)
    return {}


def delete_access(workspace: Workspace, arguments: Json) -> Json:
    _canvas(workspace, arguments).readers -= _users(workspace, arguments)
    return {}


def info(workspace: Workspace, arguments: Json) -> Json:
    if arguments["file"] not in workspace.pages:
        raise Refused("file_not_found")
    return {"file": _file(workspace.pages[arguments["file"]])}


def listing(workspace: Workspace, arguments: Json) -> Json:
    """One on a page, so that paging is put to use."""
    if (arguments["types"], arguments["user"]) != ("canvas", BOT_USER):
        raise workspace.violation("invalid_arguments", ["the bot lists only its own canvases"])
    found = [_file(each) for each in workspace.pages.values() if each.created_at >= int(arguments["ts_from"])]
    number = int(arguments.get("page", 1))
    return {"files": found[number - 1 : number], "paging": {"page": number, "pages": len(found)}}


def _file(page: HostedPage) -> Json:
    return {"id": page.id, "title": html.escape(page.title, quote=False), "permalink": page.url}


def _canvas(workspace: Workspace, arguments: Json) -> HostedPage:
    if arguments["canvas_id"] not in workspace.pages:
        raise Refused("canvas_not_found")
    return workspace.pages[arguments["canvas_id"]]


def _users(workspace: Workspace, arguments: Json) -> set[str]:
    users = set(arguments["user_ids"].split(","))
    if not users <= workspace.members.keys():
        raise Refused("user_not_found")
    return users


def _fill(workspace: Workspace, page: HostedPage, content: Json) -> None:
    if content["type"] != "markdown" or not 0 < len(content["markdown"].encode()) <= _MOST_BYTES:
        raise workspace.violation("invalid_arguments", ["a canvas takes up to 1 MiB of Markdown"])
    page.text, page.links, page.styled = "", [], []
    for block in _PARSER.parse(content["markdown"]):
        if not block.type.startswith(("inline", "paragraph", "heading", "bullet_list", "list_item")):
            workspace.violations.append(f"a canvas has a {block.type}")
        depth = 0
        for token in block.children or ():
            if token.type in ("image", "html_inline") or (
                token.type == "text" and _READ_BY_SLACK.search(token.content)
            ):
                workspace.violations.append(f"a canvas would mention, link or embed: {token.content!r}")
            depth += token.nesting if token.tag != "a" else 0
            page.text += token.content
            page.links += [token.attrs["href"]] if token.type == "link_open" else []
            page.styled += [token.content] if token.content and (depth or token.type == "code_inline") else []
        page.text += "\n" if block.children else ""
