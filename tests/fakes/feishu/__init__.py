"""A strict Feishu on loopback: REST API, long connection, webhooks and people who use its client."""

from tests.fakes.feishu.client import FeishuUser
from tests.fakes.feishu.form import FeishuForm
from tests.fakes.feishu.platform import FakeFeishu

__all__ = ["FakeFeishu", "FeishuForm", "FeishuUser"]
