"""The list that opens when someone types / to the bot."""

from pipeline.clients.feishu import FeishuClient
from pipeline.language.text import Text

_PATH = "/application/v7/app_slash_commands"
_COMMAND = "weekly-report"
_PURPOSE = Text("Draft your weekly report", "生成周报草稿")


def register(client: FeishuClient) -> str:
    """Add the command unless it is there, and say which."""
    if any(each.get("command") == _COMMAND for each in client.items("GET", _PATH)):
        return f"/{_COMMAND} is in Feishu's command panel already."
    description = {"default_value": _PURPOSE.en, "i18n": {"en_us": _PURPOSE.en, "zh_cn": _PURPOSE.zh}}
    client.call("POST", _PATH, body={"command": _COMMAND, "description": description})
    return f"Added /{_COMMAND} to Feishu's command panel. It shows there within about five minutes."
