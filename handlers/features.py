"""The only module that names every feature. `help` lists their commands in this order."""

from handlers.admin.feature import FEATURE as ADMIN
from handlers.api.feature import FEATURE as API
from handlers.audiences.feature import FEATURE as AUDIENCES
from handlers.drafts.feature import FEATURE as DRAFTS
from handlers.history.feature import FEATURE as HISTORY
from handlers.leading.feature import FEATURE as LEADING
from handlers.memory.feature import FEATURE as MEMORY
from handlers.people.feature import FEATURE as PEOPLE
from handlers.privacy.feature import FEATURE as PRIVACY
from handlers.publishing.feature import FEATURE as PUBLISHING
from handlers.replies.feature import FEATURE as REPLIES
from handlers.review.feature import FEATURE as REVIEW
from handlers.schedule.feature import FEATURE as SCHEDULE
from handlers.settings.feature import FEATURE as SETTINGS
from handlers.team.feature import FEATURE as TEAM
from handlers.writing.feature import FEATURE as WRITING

FEATURES = (
    DRAFTS,
    WRITING,
    REPLIES,
    REVIEW,
    TEAM,
    LEADING,
    HISTORY,
    PUBLISHING,
    SCHEDULE,
    PEOPLE,
    MEMORY,
    SETTINGS,
    API,
    PRIVACY,
    AUDIENCES,
    ADMIN,
)

COMMANDS = [command for each in FEATURES for command in each.commands]
BUTTONS = {name: handler for each in FEATURES for name, handler in each.buttons.items()}
FORMS = {name: handler for each in FEATURES for name, handler in each.forms.items()}
POSTS = {name: handler for each in FEATURES for name, handler in each.posts.items()}
JOBS = {name: handler for each in FEATURES for name, handler in each.jobs.items()}
SCHEDULED = {name: handler for each in FEATURES for name, handler in each.scheduled.items()}
