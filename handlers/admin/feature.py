"""What this feature registers."""

from handlers.admin import alerts
from handlers.admin.actions import AdminAction
from handlers.core.feature import Feature

FEATURE = Feature(buttons={AdminAction.RETRY_FAILED: alerts.retry_failed})
