"""What this feature registers."""

from handlers.audiences import versions
from handlers.audiences.actions import AudienceAction
from handlers.core.feature import Feature
from handlers.core.outbox import Topic
from storage.jobs import JobKind

FEATURE = Feature(
    buttons={
        AudienceAction.READERS: versions.choose_reader,
        AudienceAction.VERSION: versions.ask_for_version,
        AudienceAction.COPY_VERSION: versions.copy_version,
    },
    posts={Topic.VERSION: versions.render_version},
    jobs={JobKind.VERSION: versions.make_version},
)
