"""What this feature registers."""

from handlers.core.feature import ChatCommand, Feature
from handlers.core.outbox import Topic
from handlers.memory import corrections, preferences, views
from handlers.memory.actions import MemoryAction
from pipeline.language.text import Text

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("memory", "记忆", "偏好"),
            preferences.show,
            Text("memory", "记忆"),
            Text("see and undo your corrections and preferences", "查看或撤销你的纠正和偏好"),
            fits=preferences.is_a_page,
        )
    ],
    buttons={
        MemoryAction.WRONG: corrections.open_form,
        MemoryAction.DECIDE_PREFERENCE: preferences.decide,
        MemoryAction.FORGET: preferences.open_forgetting,
    },
    forms={MemoryAction.WRONG: corrections.save, MemoryAction.FORGET: preferences.forget},
    posts={Topic.PROPOSAL: views.render_proposal},
)
