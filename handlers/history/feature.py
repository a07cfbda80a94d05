"""What this feature registers."""

import re
from functools import partial

from handlers.core.feature import ChatCommand, Feature
from handlers.core.outbox import Topic
from handlers.history import arguments, asking, browsing, rollups
from handlers.history.actions import HistoryAction
from pipeline.language.text import Text
from storage.jobs import JobKind

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("history", "历史", "历史周报"),
            browsing.history,
            Text("history [PERSON] [RANGE]", "历史 [姓名] [时间]"),
            Text("list earlier reports, as in “history Ann last 4 weeks”", "查看以往的周报，如“历史 李安 最近4周”"),
            fits=arguments.is_about_reports,
            mentions_after="",
        ),
        ChatCommand(
            ("search", "搜索", "查找", "搜"),
            browsing.search,
            Text("search WORDS [by PERSON] [in RANGE]", "搜索 关键词 [姓名] [时间]"),
            Text("find lines in the submitted reports that you may read", "在你可以查看的已提交周报中查找"),
            fits=arguments.is_a_search,
            mentions_after="",
        ),
        ChatCommand(
            ("ask", "问", "提问"),
            asking.ask,
            Text("ask QUESTION", "问 问题"),
            Text("as in “ask what happened to payouts this month?”", "例如“问 上个月发布了什么？”"),
            # “Ask Bo about the certificate” is something to do.
            fits=lambda rest: (
                rest.endswith(("?", "？")) or not re.match(r"(?i)(?:\S+ ){1,3}(?:about|to|for|if|whether)\b", rest)
            ),
        ),
        ChatCommand(
            ("rollup", "roll-up", "总结", "汇总"),
            rollups.ask_for_rollup,
            Text("rollup [team] [RANGE]", "总结 [团队] [时间]"),
            Text(
                "turn a quarter's reports into a self-review, as in “rollup Q2”",
                "把多周的周报整理成述职材料，如“总结 上季度”",
            ),
            fits=arguments.is_about_a_range,
        ),
    ],
    buttons={
        HistoryAction.OLDER_REPORTS: partial(browsing.show_older, browsing.history),
        HistoryAction.OLDER_MATCHES: partial(browsing.show_older, browsing.search),
        HistoryAction.COPY_ROLLUP: rollups.copy_rollup,
    },
    posts={Topic.ROLLUP: rollups.render_rollup},
    jobs={JobKind.ANSWER: asking.send_answer},
)
