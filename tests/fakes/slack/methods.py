"""The Web API methods that the bot may call, each with its scope and its arguments."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from tests.fakes.slack import canvases
from tests.fakes.slack.schema import METADATA, Json
from tests.fakes.slack.workspace import APP, BOT, BOT_USER, TEAM, Member, Posted, Refused, SlackChannel, Workspace

PAGE = 15
_FLAGS = {"mrkdwn", "link_names", "unfurl_links", "unfurl_media", "include_locale", "include_all_metadata"}
_FLAGS |= {"exclude_archived"}
_STRUCTURES = {"blocks", "metadata", "view"}


@dataclass(frozen=True)
class Method:
    run: Callable[[Workspace, Json], Json]
    scope: str | None = None
    """Where there are several, the kind of conversation decides."""
    required: str = ""
    optional: str = ""

    @property
    def scopes(self) -> list[str]:
        return (self.scope or "").split()


def call(workspace: Workspace, name: str, given: Json) -> Json:
    """Run a method for a caller whose bot token is good."""
    if (method := METHODS.get(name)) is None:
        raise workspace.violation("unknown_method", [name])
    channel = workspace.channels.get(given.get("channel"))
    kind = ("groups" if channel.private else "channels") if channel else "im"
    scope = next((each for each in method.scopes if each.startswith(kind)), next(iter(method.scopes), None))
    if scope and scope not in workspace.scopes:
        workspace.violation("missing_scope", [f"{name} needs {scope}"])
        raise Refused("missing_scope", needed=scope, provided=",".join(sorted(workspace.scopes)))
    workspace.used_scopes |= {scope} - {None}
    required = set(method.required.split())
    if wrong := (required - given.keys()) | (given.keys() - required - set(method.optional.split())):
        raise workspace.violation("invalid_arguments", [f"{name}: missing or unknown {sorted(wrong)}"])
    return {"ok": True, **method.run(workspace, {key: _decoded(key, value) for key, value in given.items()})}


def respond(workspace: Workspace, grant_id: str, message: Json) -> None:
    """A POST to a response URL."""
    grant = workspace.grants.get(grant_id)
    if grant is None or time.monotonic() > grant.expires:
        raise Refused("expired_url")
    if grant.uses == 0:
        raise Refused("used_url")
    grant.uses -= 1
    if message.get("replace_original") is not False:
        workspace.violations.append("a response would replace the message that was clicked")
    answer(workspace, grant.member, message)


def answer(workspace: Workspace, member: Member, message: Json) -> None:
    """Show the answer to a command or click."""
    if message.get("response_type", "ephemeral") != "ephemeral":
        workspace.violations.append("an answer would be seen by the whole channel")
    workspace.show(member, "ephemeral", workspace.accept_message(message))


def _decoded(key: str, value: object) -> object:
    """Forms and query strings carry only strings."""
    if isinstance(value, str) and key in _STRUCTURES:
        return json.loads(value)
    return value in (True, "1", "true") if key in _FLAGS else value


def _member(workspace: Workspace, id: str) -> Member:
    if id not in workspace.members:
        raise Refused("user_not_found")
    return workspace.members[id]


def _conversation(workspace: Workspace, channel: str, *, writing: bool = False) -> Member | SlackChannel:
    if found := workspace.channels.get(channel):
        if not found.has_bot:
            raise Refused("channel_not_found" if found.private else "not_in_channel")
        if found.archived and writing:
            raise Refused("is_archived")
        return found
    if channel in workspace.members:
        raise workspace.violation("channel_not_found", [f"{channel} is a user's id, not the DM's"])
    for member in workspace.members.values():
        if member.channel == channel:
            return member
    raise Refused("channel_not_found")


def _own_message(member: Member | SlackChannel, ts: str, otherwise: str) -> Posted:
    for posted in member.timeline:
        if posted.id == ts and posted.kind == "person":
            raise Refused(otherwise)
        if posted.id == ts and posted.kind == "bot":
            return posted
    raise Refused("message_not_found")


def _metadata(workspace: Workspace, arguments: Json) -> Json:
    if "metadata" not in arguments:
        return {}
    if problems := list(METADATA(arguments["metadata"], "/metadata")):
        workspace.violations.append(f"metadata would be dropped with only a warning: {problems}")
        return {}
    return {"metadata": arguments["metadata"]}


def _user(workspace: Workspace, member: Member, *, locale: bool = False) -> Json:
    profile = {"real_name": member.name, "display_name": ""}
    if member.email and "users:read.email" in workspace.scopes:
        profile["email"] = member.email
    user = {"id": member.id, "team_id": TEAM, "name": member.id.lower(), "deleted": member.deleted, "profile": profile}
    user |= {"is_bot": member.is_bot, "is_restricted": False, "is_ultra_restricted": False, **member.account_fields}
    if not member.deleted:
        user |= {"tz": member.zone, "is_email_confirmed": member.email_confirmed}
    return {"user": user | ({"locale": member.locale} if locale else {})}


def _auth_test(workspace: Workspace, arguments: Json) -> Json:
    grid = {"enterprise_id": workspace.enterprise} if workspace.enterprise else {}
    return {"team_id": TEAM, "user_id": BOT_USER, "bot_id": BOT, **grid}


def _users_info(workspace: Workspace, arguments: Json) -> Json:
    return _user(workspace, _member(workspace, arguments["user"]), locale=arguments.get("include_locale", False))


def _users_list(workspace: Workspace, arguments: Json) -> Json:
    """Like Slack, it lists bots and the deactivated too, and a page may hold fewer than were asked for."""
    first = int(arguments.get("cursor", 0))
    end, locale = first + min(int(arguments["limit"]), 200) * 9 // 10, arguments.get("include_locale", False)
    page = [_user(workspace, each, locale=locale)["user"] for each in list(workspace.members.values())[first:end]]
    return {"members": page, "response_metadata": {"next_cursor": str(end) if end < len(workspace.members) else ""}}


def _lookup_by_email(workspace: Workspace, arguments: Json) -> Json:
    for member in workspace.members.values():
        if member.email and member.email.lower() == arguments["email"].lower():
            return _user(workspace, member)
    raise Refused("users_not_found")


def _conversations_open(workspace: Workspace, arguments: Json) -> Json:
    member = _member(workspace, arguments["users"])
    if member.deleted:
        raise Refused("user_disabled")
    return {"channel": {"id": member.channel}}


def _post(workspace: Workspace, arguments: Json) -> Json:
    """Like Slack, this takes a user's id for a channel, and accepts a message to a deactivated user."""
    member = workspace.members.get(arguments["channel"]) or _conversation(workspace, arguments["channel"], writing=True)
    if isinstance(member, Member) and not workspace.manifest["features"]["app_home"]["messages_tab_enabled"]:
        raise Refused("messages_tab_disabled")
    body = workspace.accept_message(arguments) | _metadata(workspace, arguments)
    # Slack posts a reply to a message that is not there as if it were no reply.
    if any(each.id == arguments.get("thread_ts") for each in member.timeline):
        body["thread_ts"] = arguments["thread_ts"]
    posted = workspace.show(member, "bot", body | {"user": BOT_USER, "bot_id": BOT, "app_id": APP})
    return {"channel": member.channel, "ts": posted.id, "message": posted.body}


def _update(workspace: Workspace, arguments: Json) -> Json:
    posted = _own_message(
        _conversation(workspace, arguments["channel"], writing=True), arguments["ts"], "cant_update_message"
    )
    accepted = workspace.accept_message({"blocks": posted.body["blocks"], **arguments}, new=False)
    posted.body = posted.body | accepted | _metadata(workspace, arguments)
    posted.edits += 1
    return {"channel": arguments["channel"], "ts": posted.id}


def _delete(workspace: Workspace, arguments: Json) -> Json:
    member = _conversation(workspace, arguments["channel"])
    member.timeline.remove(_own_message(member, arguments["ts"], "cant_delete_message"))
    return {"channel": member.channel, "ts": arguments["ts"]}


def _members(workspace: Workspace, arguments: Json) -> Json:
    channel = workspace.channels.get(arguments["channel"])
    if channel is None or (channel.private and not channel.has_bot):
        raise Refused("channel_not_found")
    everyone, at = [BOT_USER] * channel.has_bot + channel.members, int(arguments.get("cursor", 0))
    following = str(at + PAGE) if at + PAGE < len(everyone) else ""
    return {"members": everyone[at : at + PAGE], "response_metadata": {"next_cursor": following}}


def _channel_info(workspace: Workspace, arguments: Json) -> Json:
    channel = workspace.channels.get(arguments["channel"])
    if channel is None or (channel.private and not channel.has_bot):
        raise Refused("channel_not_found")
    return {
        "channel": {
            "id": channel.id,
            "name": channel.name,
            "is_member": channel.has_bot,
            "is_archived": channel.archived,
        }
    }


def _channels(workspace: Workspace, arguments: Json) -> Json:
    """Like Slack, it drops the archived only after it has cut the page, so a page may be short or empty."""
    kinds, at = arguments.get("types", "public_channel").split(","), int(arguments.get("cursor", 0))
    visible = [
        each
        for each in workspace.channels.values()
        if (each.has_bot and "private_channel" in kinds if each.private else "public_channel" in kinds)
    ]
    page = [
        {"id": each.id, "name": each.name, "creator": each.owner or BOT_USER, "is_member": each.has_bot}
        for each in visible[at : at + PAGE]
        if not (each.archived and arguments.get("exclude_archived"))
    ]
    return {"channels": page, "response_metadata": {"next_cursor": str(at + PAGE) if at + PAGE < len(visible) else ""}}


def _join(workspace: Workspace, arguments: Json) -> Json:
    channel = workspace.channels.get(arguments["channel"])
    if channel is None or channel.private or channel.archived:
        raise workspace.violation("method_not_supported_for_channel_type", ["only a public channel can be joined"])
    channel.has_bot = True
    return {"channel": {"id": channel.id}}


def _history(workspace: Workspace, arguments: Json) -> Json:
    oldest = Decimal(str(arguments.get("oldest", 0)))
    latest = Decimal(str(arguments.get("cursor") or arguments.get("latest", "Infinity")))
    timeline, thread = _conversation(workspace, arguments["channel"]).timeline, arguments.get("ts")
    if thread and not any(each.id == thread for each in timeline):
        raise Refused("thread_not_found")
    found = [
        {"type": "message", "ts": posted.id, **posted.body}
        for posted in reversed(timeline)
        if posted.kind in ("bot", "person") and posted.body.get("thread_ts") == thread
        if oldest < Decimal(posted.id) < latest
    ]
    page = found[: min(int(arguments.get("limit", 100)), PAGE)]
    for message in page:
        if "metadata" in message and not arguments.get("include_all_metadata"):
            message["metadata"] = {"event_type": message["metadata"]["event_type"]}
    more = len(found) > len(page)
    return {"messages": page, "has_more": more} | (
        {"response_metadata": {"next_cursor": page[-1]["ts"]}} if more else {}
    )


def _views_open(workspace: Workspace, arguments: Json) -> Json:
    trigger = workspace.grants.get(arguments["trigger_id"])
    if trigger is None:
        raise workspace.violation("invalid_trigger_id", [repr(arguments["trigger_id"])])
    if trigger.uses == 0:
        raise Refused("exchanged_trigger_id")
    if time.monotonic() >= trigger.expires:
        raise Refused("expired_trigger_id")
    trigger.uses -= 1
    return {"view": workspace.open_modal(trigger.member, arguments["view"]).body}


def _views_update(workspace: Workspace, arguments: Json) -> Json:
    for modal in (modal for member in workspace.members.values() for modal in member.modals):
        if modal.body["id"] == arguments["view_id"]:
            if arguments.get("hash", modal.body["hash"]) != modal.body["hash"]:
                raise Refused("hash_conflict")
            workspace.update_modal(modal, arguments["view"])
            return {"view": modal.body}
    raise Refused("not_found")


def _views_publish(workspace: Workspace, arguments: Json) -> Json:
    member = _member(workspace, arguments["user_id"])
    if not workspace.manifest["features"]["app_home"]["home_tab_enabled"]:
        raise Refused("not_enabled")
    if arguments["view"].get("type") != "home":
        raise workspace.violation("invalid_arguments", ["only a home view can be published"])
    body = workspace.accept_view(arguments["view"]) | {"id": f"V{member.id}", "hash": workspace.new_ts()}
    member.home = Posted(body["hash"], "home", body, member.home.edits + 1 if member.home else 0)
    return {"view": body}


_HISTORY, _WINDOW = "im:history channels:history groups:history", "oldest latest cursor limit include_all_metadata"
METHODS = {
    "auth.test": Method(_auth_test),
    "users.info": Method(_users_info, "users:read", "user", "include_locale"),
    "users.list": Method(_users_list, "users:read", "limit", "cursor include_locale"),
    "users.lookupByEmail": Method(_lookup_by_email, "users:read.email", "email"),
    "conversations.open": Method(_conversations_open, "im:write", "users"),
    "conversations.history": Method(_history, _HISTORY, "channel", _WINDOW),
    "conversations.replies": Method(_history, _HISTORY, "channel ts", _WINDOW),
    "conversations.info": Method(_channel_info, "channels:read groups:read", "channel"),
    "conversations.members": Method(_members, "channels:read groups:read", "channel", "cursor limit"),
    "conversations.list": Method(_channels, "channels:read groups:read", "", "types exclude_archived cursor limit"),
    "conversations.join": Method(_join, "channels:join", "channel"),
    "views.publish": Method(_views_publish, None, "user_id view"),
    "chat.postMessage": Method(
        _post,
        "chat:write",
        "channel",
        "text blocks thread_ts metadata parse mrkdwn link_names unfurl_links unfurl_media",
    ),
    "chat.update": Method(_update, "chat:write", "channel ts", "text blocks metadata parse link_names"),
    "chat.delete": Method(_delete, "chat:write", "channel ts"),
    "canvases.create": Method(canvases.create, "canvases:write", "title document_content"),
    "canvases.edit": Method(canvases.edit, "canvases:write", "canvas_id changes"),
    "canvases.access.set": Method(canvases.set_access, "canvases:write", "canvas_id access_level user_ids"),
    "canvases.access.delete": Method(canvases.delete_access, "canvases:write", "canvas_id user_ids"),
    "files.info": Method(canvases.info, "files:read", "file"),
    "files.list": Method(canvases.listing, "files:read", "types user ts_from", "page"),
    "views.open": Method(_views_open, None, "trigger_id view"),
    "views.update": Method(_views_update, None, "view_id view", "hash"),
}
