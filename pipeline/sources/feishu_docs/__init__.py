"""Meeting notes in Feishu docs.

    [[sources]]
    name = "meetings"
    type = "feishu_docs"
    folders = ["https://example.feishu.cn/drive/folder/fldcn1"]     # and/or wikis = ["7034…"], docs = ["https://…"]
    title = "【周会】"                                               # the default

It reads with FEISHU_APP_ID and FEISHU_APP_SECRET. docs/sources/notes.md lists every setting and scope.
"""

from pipeline.sources.feishu_docs.source import FeishuDocsSource

__all__ = ["FeishuDocsSource"]
