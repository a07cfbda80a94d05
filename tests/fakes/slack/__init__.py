"""A strict Slack on loopback: Web API, Socket Mode and people who use its client."""

from tests.fakes.slack.client import SlackUser
from tests.fakes.slack.modal import SlackForm
from tests.fakes.slack.platform import FakeSlack

__all__ = ["FakeSlack", "SlackForm", "SlackUser"]
