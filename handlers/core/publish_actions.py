"""The names of the Publish buttons, which several features show. Posted messages hold them, so none may be renamed."""

from handlers.core.messages import ActionName
from pipeline.language.text import Text

PUBLISH = Text("Publish", "发布为文档")


class PublishAction(ActionName):
    REPORT = "publish_report"
    ROLLUP = "publish_rollup"
