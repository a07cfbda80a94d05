"""feishu-scopes.json asks for what the code uses, the pages explain it, and the command can be registered."""

import re

import pytest

from bot.platforms.feishu import listeners, panel
from bot.platforms.feishu.chat import FeishuChat
from handlers.core.messages import Message, Paragraph, plain
from tests.fakes.feishu.endpoints import ENDPOINTS
from tests.fakes.feishu.platform import read_scopes
from tests.office import ROOT, command_line, write_settings


def test_the_source_calls_the_endpoints_that_the_fake_serves_and_no_others():
    files = [*(ROOT / "bot" / "platforms" / "feishu").glob("*.py"), ROOT / "pipeline" / "clients" / "feishu.py"]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    paths = set(re.findall(r'"(/(?!auth)\w+/v\d/[\w/]+)', source))
    assert paths == {each.path.partition("(")[0] for each in ENDPOINTS.values()}


def test_using_the_bot_uses_every_scope_and_no_other(fake, chat, connection):
    ref = chat.post(chat.find_account("ann@example.com"), part := chat.render(Message.saying("Hello"))[0], "key")
    chat.post(connection.ann.id, part, "reply", ref)
    fake.add_channel()
    chat.members(chat.channels()[0].id)
    chat.update(ref, part)
    chat.delete(ref)
    chat.profile(connection.ann.id)
    fake.tenant.contacts_range = [connection.ann.id]
    assert chat.find_account("nobody@example.com") is None
    fake.tenant.contacts_range = None
    assert FeishuChat(fake.client()).find_account("nobody@example.com") is None
    page = chat.pages.create("A page")
    for words in ("First", "Second"):
        chat.pages.write(page, [Paragraph(plain(words))])
    chat.pages.share(page, connection.ann.id)
    chat.pages.unshare(page, connection.ann.id)
    chat.pages.link(page)
    assert chat.granted() == read_scopes()
    connection.ann.say("hello")
    connection.ann.forward("hello")
    connection.ann.mention_bot()
    panel.register(fake.client())
    fake.add_report_rule("周报", ["其他工作"])
    fake.client().report_rule_fields("周报")
    assert {call.name for call in fake.server.calls} >= ENDPOINTS.keys()
    assert fake.tenant.used_scopes == read_scopes()


@pytest.mark.parametrize("name", ["feishu.md", "feishu.zh-CN.md"])
def test_the_set_up_page_names_every_scope_and_subscription(name):
    page = (ROOT / "docs" / name).read_text(encoding="utf-8")
    needed = [*read_scopes(), listeners.MESSAGE, listeners.MENU, listeners.MEMBER_ADDED, listeners.CARD_ACTION]
    assert [each for each in needed if f"`{each}`" not in page] == []


def test_init_adds_the_command_to_the_panel_once(fake, tmp_path):
    write_settings(tmp_path, fake.settings, env=fake.env)
    fake.tenant.commands.append({"command": "another"})
    assert command_line("init", "--feishu-command", cwd=tmp_path).returncode == 0
    assert "already" in panel.register(fake.client())
    assert [each["command"] for each in fake.tenant.commands] == ["another", "weekly-report"]
