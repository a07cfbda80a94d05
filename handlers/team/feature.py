"""What this feature registers."""

from functools import partial

from handlers.core.feature import ChatCommand, Feature
from handlers.core.outbox import Topic
from handlers.drafts.requests import is_a_week
from handlers.team import digest, overview
from pipeline.language.text import Text

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("status", "状态"),
            overview.status,
            Text("status", "状态"),
            Text("see your report, your reviews and your team", "查看你的周报、待审阅的周报和团队"),
        ),
        ChatCommand(
            ("team", "团队"),
            overview.team,
            Text("team [WEEK]", "团队 [周]"),
            Text("see who has submitted, is away or is late", "查看谁已提交、请假或逾期未交"),
            fits=is_a_week,
        ),
    ],
    posts={
        Topic.DIGEST: partial(digest.render, digest.summary),
        Topic.DETAILS: partial(digest.render, digest.details),
        Topic.NEWS: partial(digest.render, digest.news),
    },
)
