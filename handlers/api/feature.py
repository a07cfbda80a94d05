"""What this feature registers."""

from handlers.api import tokens
from handlers.core.feature import ChatCommand, Feature
from pipeline.language.text import Text

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("token", "tokens", "令牌"),
            tokens.token,
            Text("token [new NAME | revoke NAME]", "令牌 [新建 名称 | 撤销 名称]"),
            Text("let your own scripts or assistant read your reports", "让你自己的脚本或 AI 助手读取你的周报"),
            fits=tokens.is_about_tokens,
            is_unmistakable=tokens.names_one_token,
        )
    ],
)
