"""The REST endpoints that the bot calls. A source's test may add its own to `FakeFeishu.server.endpoints`."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tests.fakes.feishu import documents
from tests.fakes.feishu.schema import Json
from tests.fakes.feishu.tenant import BOT, CARD_LIFE, DAY, Group, Member, Posted, Refused, Tenant

_SEND = "im:message:send_as_bot"
_CONTACTS = "contact:contact.base:readonly"
_PAGE = 20


@dataclass(frozen=True)
class Call:
    name: str
    id: str
    """What the group in the endpoint's path matched."""
    query: Mapping[str, str]
    body: Json
    size: int


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    scope: str | None
    answer: Callable[[Tenant, Call], Json]
    """Gives the whole answer, apart from its code."""


def _send(tenant: Tenant, call: Call) -> Json:
    places = {"open_id": tenant.members, "chat_id": tenant.groups}.get(call.query.get("receive_id_type"))
    if places is None:
        raise tenant.violation(230001, "the bot knows people by open id and groups by chat id")
    if call.body["receive_id"] not in places:
        raise Refused(230001, "Your request contains an invalid request parameter, ext=invalid receive_id.")
    return _show(tenant, call, places[call.body["receive_id"]])


def _reply(tenant: Tenant, call: Call) -> Json:
    place, in_thread = _own_message(tenant, call.id).place, call.body.get("reply_in_thread")
    if isinstance(place, Group) and place.messages_expire:
        raise Refused(230111)
    if in_thread and isinstance(place, Group) and not place.has_threads:
        raise Refused(230071)
    return _show(tenant, call, place, call.id if in_thread else None)


def _show(tenant: Tenant, call: Call, place: Member | Group, thread: str | None = None) -> Json:
    body, uuid = call.body, call.body.get("uuid", "")
    if not isinstance(body.get("content"), str) or not 0 < len(uuid) <= 50:
        raise tenant.violation(230001, "a message needs content as a string, and a uuid of up to 50 characters")
    # Feishu has only messages. The uuid tells the listener's own answers apart, which scenarios know as notices.
    kind = "reply" if uuid.startswith("reply-") else "post"
    if isinstance(place, Member):
        if place.resigned or place.blocked_the_bot:
            raise Refused(230013 if place.resigned else 230053)
    elif kind == "reply":
        raise tenant.violation(230001, "an answer would be seen by the whole group")
    elif place.archived or not place.has_bot:
        raise Refused(232009 if place.archived else 230002)
    content = tenant.accept(body["msg_type"], json.loads(body["content"]), call.size)
    posted = tenant.by_uuid.get(uuid)
    if posted is None or tenant.now() - posted.sent_at > 3600:
        posted = tenant.by_uuid[uuid] = tenant.show(place, kind, content, thread)
    return {"data": {"message_id": posted.id, "chat_id": place.id if isinstance(place, Group) else f"oc_{place.id}"}}


def _members(tenant: Tenant, call: Call) -> Json:
    group, at = tenant.groups.get(call.id), int(call.query.get("page_token", 0))
    if group is None or group.archived or not group.has_bot:
        raise Refused(232006 if group is None else 232009 if group.archived else 232011)
    items = [{"member_id_type": "open_id", "member_id": each} for each in group.members[at : at + _PAGE]]
    more = at + _PAGE < len(group.members)
    return {"data": {"items": items, "has_more": more, "page_token": str(at + _PAGE) * more}}


def _groups(tenant: Tenant, call: Call) -> Json:
    """Only those that the bot is in, two on a page. A group that a bot owns has no owner's id."""
    listed = [
        {"chat_id": each.id, "name": each.name, "chat_status": "dissolved_save" if each.archived else "normal"}
        | ({"owner_id": each.owner} if each.owner else {})
        for each in tenant.groups.values()
        if each.has_bot
    ]
    at = int(call.query.get("page_token", 0))
    more = at + 2 < len(listed)
    return {"data": {"items": listed[at : at + 2], "has_more": more, "page_token": str(at + 2) * more}}


def _own_message(tenant: Tenant, id: str) -> Posted:
    posted = tenant.messages.get(id)
    if posted is None or posted.kind == "person":
        raise tenant.violation(230001, f"{id} is not the bot's")
    if posted.recalled:
        raise Refused(230011)
    return posted


def _update(tenant: Tenant, call: Call) -> Json:
    posted = _own_message(tenant, call.id)
    if tenant.now() - posted.sent_at > CARD_LIFE:
        raise Refused(230031)
    if "schema" not in posted.content or posted.is_form:
        raise tenant.violation(230001, "only a card can be updated, and a form not under its author's fingers")
    if posted.locked:
        raise Refused(230099, "Failed to create card content, ext=ErrCode: 11310; ErrMsg: card action is lock")
    posted.content = tenant.accept("interactive", json.loads(call.body["content"]), call.size)
    posted.edits += 1
    return {"data": {}}


def _recall(tenant: Tenant, call: Call) -> Json:
    posted = _own_message(tenant, call.id)
    if tenant.now() - posted.sent_at > DAY:
        raise Refused(230009)
    posted.recalled = True
    return {"data": {}}


def _record(tenant: Tenant, call: Call) -> Json:
    whole = {"message_id": call.id, "msg_type": "merge_forward", "body": {"content": "Merged and Forwarded Message"}}
    said = (
        {"upper_message_id": call.id, "msg_type": "text", "body": {"content": each}} for each in tenant.records[call.id]
    )
    return {"data": {"items": [whole, *said]}}


def _user(tenant: Tenant, call: Call) -> Json:
    member = tenant.members.get(call.id)
    if member is None:
        raise Refused(41012)
    if not tenant.shows(member):
        raise Refused(41050, "no user authority error")
    return {"data": {"user": _shown(tenant, member)}}


def _shown(tenant: Tenant, member: Member) -> Json:
    employment = {"status": {"is_resigned": member.resigned}, "enterprise_email": member.enterprise_email}
    fields = {
        "contact:user.base:readonly": {"name": member.name},
        "contact:user.email:readonly": {"email": member.email or ""},
        "contact:user.employee:readonly": employment,
    }
    shown = {key: value for scope, given in fields.items() if tenant.has(scope) for key, value in given.items()}
    return {"open_id": member.id, **shown}


def _ids(tenant: Tenant, call: Call) -> Json:
    """Like Feishu, it knows no enterprise mailbox."""
    members = [each for each in tenant.members.values() if each.email and not each.resigned and tenant.shows(each)]
    ids = {each.email.lower(): {"user_id": each.id} for each in members}
    return {"data": {"user_list": [{"email": each, **ids.get(each.lower(), {})} for each in call.body["emails"]]}}


def _directory_page(tenant: Tenant, call: Call, items: list) -> tuple[list, Json]:
    """Two on a page, so that paging is put to use."""
    if not 0 < int(call.query.get("page_size", 10)) <= 50:
        raise tenant.violation(40011, "page size is invalid")
    at = int(call.query.get("page_token", 0))
    return items[at : at + 2], {"has_more": True, "page_token": str(at + 2)} if at + 2 < len(items) else {}


def _in_department(tenant: Tenant, call: Call, department: str, items: list[Json]) -> Json:
    if not tenant.in_range(*tenant.path_of(department)):
        raise Refused(40004, "no dept authority error", 403)
    page, more = _directory_page(tenant, call, items)
    return {"data": {"items": page, "has_more": False, **more}}


def _department_users(tenant: Tenant, call: Call) -> Json:
    department = call.query["department_id"]
    members = [each for each in tenant.members.values() if each.department == department and not each.external]
    return _in_department(tenant, call, department, [_shown(tenant, each) for each in members])


def _departments(tenant: Tenant, call: Call) -> Json:
    depth = None if call.query.get("fetch_child") == "true" else 2
    below = [{"open_department_id": each} for each in tenant.departments if call.id in tenant.path_of(each)[1:depth]]
    return _in_department(tenant, call, call.id, below)


def _contacts_range(tenant: Tenant, call: Call) -> Json:
    page, more = _directory_page(tenant, call, tenant.contacts_range or [])
    kinds = {"user_ids": tenant.members, "department_ids": tenant.departments}
    return {"data": {kind: [each for each in page if each in known] for kind, known in kinds.items()} | more}


def _rules(tenant: Tenant, call: Call) -> Json:
    name = call.query.get("rule_name")
    if not name:
        raise Refused(99992402, "field validation failed")
    if name not in tenant.report_rules:
        return {"data": {}}
    fields = [{"name": each, "type": "text"} for each in tenant.report_rules[name]]
    return {"data": {"rules": [{"rule_id": "6894", "name": name, "is_deleted": False, "form_schema": fields}]}}


def _commands(tenant: Tenant, call: Call) -> Json:
    """One on a page, so that paging is put to use."""
    at = int(call.query.get("page_token", 0))
    more = at + 1 < len(tenant.commands)
    return {"data": {"items": tenant.commands[at : at + 1], "has_more": more, "page_token": str(at + 1) * more}}


def _add_command(tenant: Tenant, call: Call) -> Json:
    name = call.body["command"]
    if not re.fullmatch(r"[^/\s]\S*", name) or name in [each["command"] for each in tenant.commands]:
        raise tenant.violation(99992402, f"{name!r} cannot be added")
    tenant.commands.append({"command_id": tenant.new_id("command"), **call.body})
    return {"data": {"command_id": tenant.commands[-1]["command_id"]}}


def _scopes(tenant: Tenant, call: Call) -> Json:
    """Also one that only waits for approval, and one that only a person's token has. Neither is the bot's."""
    listed = [(each, 1, "tenant") for each in sorted(tenant.scopes)]
    listed += [("im:message", 2, "tenant"), ("im:message", 1, "user")]
    return {"data": {"scopes": [{"scope_name": a, "grant_status": b, "scope_type": c} for a, b, c in listed]}}


_PANEL = "/application/v7/app_slash_commands"
_DOCX, _ROOT_BLOCK = "docx:document", r"/docx/v1/documents/([^/]+)/blocks/\1"
_MEMBERS = "docs:permission.member"
ENDPOINTS = {
    "post": Endpoint("POST", "/im/v1/messages", _SEND, _send),
    "reply": Endpoint("POST", "/im/v1/messages/([^/]+)/reply", _SEND, _reply),
    "members": Endpoint("GET", "/im/v1/chats/([^/]+)/members", "im:chat.members:read", _members),
    "groups": Endpoint("GET", "/im/v1/chats", "im:chat:read", _groups),
    "update": Endpoint("PATCH", "/im/v1/messages/([^/]+)", _SEND, _update),
    "record": Endpoint("GET", "/im/v1/messages/([^/]+)", "im:message:readonly", _record),
    "delete": Endpoint("DELETE", "/im/v1/messages/([^/]+)", _SEND, _recall),
    "department_users": Endpoint("GET", "/contact/v3/users/find_by_department", _CONTACTS, _department_users),
    "departments": Endpoint("GET", "/contact/v3/departments/([^/]+)/children", _CONTACTS, _departments),
    "contacts_range": Endpoint("GET", "/contact/v3/scopes", _CONTACTS, _contacts_range),
    "profile": Endpoint("GET", "/contact/v3/users/([^/]+)", _CONTACTS, _user),
    "find_account": Endpoint("POST", "/contact/v3/users/batch_get_id", "contact:user.id:readonly", _ids),
    "create_page": Endpoint("POST", "/docx/v1/documents", _DOCX, documents.create),
    "root_block": Endpoint("GET", _ROOT_BLOCK, _DOCX, documents.root_block),
    "write_page": Endpoint("POST", f"{_ROOT_BLOCK}/descendant", _DOCX, documents.append),
    "delete_blocks": Endpoint("DELETE", f"{_ROOT_BLOCK}/children/batch_delete", _DOCX, documents.delete_blocks),
    "files": Endpoint("GET", "/drive/v1/files", "space:document:retrieve", documents.files),
    "sharing": Endpoint("PATCH", "/drive/v2/permissions/([^/]+)/public", _DOCX, documents.set_sharing),
    "share_page": Endpoint("POST", "/drive/v1/permissions/([^/]+)/members", f"{_MEMBERS}:create", documents.add_member),
    "unshare_page": Endpoint(
        "DELETE", "/drive/v1/permissions/([^/]+/members/[^/]+)", f"{_MEMBERS}:delete", documents.remove_member
    ),
    "bot": Endpoint("GET", "/bot/v3/info", None, lambda tenant, call: {"bot": {"open_id": BOT}}),
    "scopes": Endpoint("GET", "/application/v6/scopes", None, _scopes),
    "rules": Endpoint("GET", "/report/v1/rules/query", "report:rule:readonly", _rules),
    "commands": Endpoint("GET", _PANEL, "application:app_slash_command:read", _commands),
    "add_command": Endpoint("POST", _PANEL, "application:app_slash_command:write", _add_command),
}
