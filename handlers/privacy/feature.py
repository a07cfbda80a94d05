"""What this feature registers."""

from handlers.core.feature import ChatCommand, Feature
from handlers.privacy import exporting
from pipeline.language.text import Text

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("export", "导出"),
            exporting.export,
            Text("export", "导出"),
            Text("get all that I have stored about you", "获取我保存的你的全部数据"),
        )
    ],
)
