"""Slack's rich text, its message shortcut and its forwards, as they reach the handlers."""

from handlers.core.intents import Capture, TypedMessage


def section(*elements):
    return {"type": "rich_text_section", "elements": [*elements]}


def text(words, **style):
    return {"type": "text", "text": words, **({"style": style} if style else {})}


def rich(*parts):
    return [{"type": "rich_text", "elements": [*parts]}]


def test_a_message_is_read_as_its_author_saw_it(connection):
    channel = connection.fake.add_channel()
    shipped = section(
        text("Shipped", bold=True),
        text(" 2*3 & <more> in "),
        {"type": "channel", "channel_id": channel.id},
        text(" "),
        {"type": "emoji", "name": "tada", "unicode": "1f389"},
        text("Monday", strike=True),
        {"type": "link", "url": "https://example.com/a?b=1&c=2", "text": " the plan"},
        text("\n"),
    )
    listed = {"type": "rich_text_list", "style": "ordered", "offset": 1, "elements": [section(text("Ask legal"))]}
    connection.ann.say("*Shipped* … :tada:", blocks=rich(shipped, listed))
    assert connection.request == TypedMessage(
        "Shipped 2*3 & <more> in #general 🎉~Monday~ the plan (https://example.com/a?b=1&c=2)\n2. Ask legal"
    )


def test_the_shortcut_gives_a_message_with_its_link_and_its_writer(connection):
    bo = connection.fake.add_user("U0BO", name="Bo Chen")
    message = {"user": bo.id, "ts": "1775.0002", "thread_ts": "1775.0001", "text": "Refunds are live"}
    connection.ann.use_shortcut("Save for weekly report", message)
    link = "https://example.slack.com/archives/C0GENERAL/p17750002?thread_ts=1775.0001&cid=C0GENERAL"
    assert connection.request == Capture("Refunds are live", link, "Bo Chen")


def test_a_forward_keeps_its_comment_and_the_preview_of_a_typed_link_is_no_forward(connection):
    link = connection.ann.forward("Refunds are live", writer="Bo Chen", comment="blocker: see this")
    assert connection.request == Capture("Refunds are live", link, "Bo Chen", "blocker: see this")
    connection.ann.say(f"add: {link}", attachments=[{"is_msg_unfurl": True, "from_url": link, "text": "Refunds"}])
    assert connection.request == TypedMessage(f"add: {link}")
