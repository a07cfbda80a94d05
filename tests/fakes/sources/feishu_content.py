"""The parts of Feishu's API that read docs, groups and calendars."""

import json
import re
from dataclasses import replace
from datetime import datetime, timedelta

from pipeline.domain.people import Account
from tests.fakes.service import TOKEN, Reply, Service, route
from tests.fakes.sources import LONG_AGO, MIDWEEK, Setup

PAGING = ("page_size", "page_token")
SITE = "https://acme.feishu.cn"
ROOM = {"type": "resource", "room_id": "omm_1", "rsvp_status": "accept"}
KINDS = {"text": 2, "heading1": 3, "heading2": 4, "bullet": 12, "code": 14, "quote": 15, "todo": 17}
ACCEPTED_SCOPES = {
    # By the path, the scopes of which an endpoint needs one. The narrowest comes first.
    "/calendar/": ("calendar:calendar.event:read", "calendar:calendar:readonly", "calendar:calendar"),
    "/docx/": ("docx:document:readonly", "docx:document"),
    "/drive/v1/files": ("space:document:retrieve", "drive:drive:readonly", "drive:drive"),
    "/drive/v1/metas": ("drive:drive.metadata:readonly", "drive:drive"),
    "/im/v1/chats/[^/]+$": ("im:chat:read", "im:chat:readonly", "im:chat"),
    "/im/v1/chats/.+/members": ("im:chat.members:read", "im:chat:readonly", "im:chat"),
    "/im/v1/messages$": ("im:message:readonly", "im:message"),
    "/im/v1/messages": ("im:message.group_msg",),
}


def refusal(code, status=400):
    return Reply(status, {"code": code, "msg": "refused"})


def success(**data):
    return {"code": 0, "msg": "success", "data": data}


def block(kind, *elements, children=(), **style):
    """Each element is text, an open id to mention, or an element as Feishu writes it."""

    def element(given):
        if isinstance(given, dict):
            return given
        return {"mention_user": {"user_id": given}} if given.startswith("ou_") else {"text_run": {"content": given}}

    said = {"elements": [element(each) for each in elements], "style": style}
    return {"block_type": KINDS[kind], kind: said, "children": list(children)}


def table(*rows):
    cells = [{"block_type": 32, "table_cell": {}, "children": [block("text", text)]} for row in rows for text in row]
    return {"block_type": 31, "table": {"property": {"column_size": len(rows[0])}}, "children": cells}


class FeishuContent(Service):
    def __init__(self):
        super().__init__()
        self.people = {"ou_ann": "Ann Li", "ou_bo": "Bo Chen"}
        self.folders, self.nodes, self.docs, self.blocks = {"fld1": []}, {}, {}, {}
        self.groups, self.messages = {"oc_1": {"name": "Payments", "chat_type": "private"}}, []
        self.calendars = {"team@group.calendar.feishu.cn": []}
        self.guests = {}
        self.scopes = {each[0] for each in ACCEPTED_SCOPES.values()}

    def write(self, title, *blocks, folder="fld1", edited=MIDWEEK, kind="docx"):
        token, flat = f"doc{len(self.docs)}", []

        def add(given):
            flat.append(each := {**given, "block_id": f"{token}b{len(flat)}"})
            each["children"] = [add(child) for child in given["children"]]
            if "table" in each:
                each["table"] = {**each["table"], "cells": each["children"]}
            return each["block_id"]

        add({"block_type": 1, "page": {"elements": [{"text_run": {"content": title}}]}, "children": blocks})
        seconds = f"{edited.timestamp():.0f}"
        self.docs[token] = {"doc_token": token, "doc_type": kind, "title": title, "url": f"{SITE}/{kind}/{token}"}
        self.docs[token] |= {"create_time": seconds, "latest_modify_time": seconds}
        self.blocks[token] = flat
        self.folders.setdefault(folder, []).append({"token": token, "name": title, "type": kind})
        return token

    def say(self, content, sender="ou_ann", at=MIDWEEK, group="oc_1", root=None, **more):
        kind, content = ("text", {"text": content}) if isinstance(content, str) else ("post", content)
        message = {"message_id": f"om_{len(self.messages)}", "msg_type": kind, "chat_id": group, "deleted": False}
        message |= {"create_time": f"{at.timestamp() * 1000:.0f}", "body": {"content": json.dumps(content)}}
        message |= {"sender": {"id": sender, "id_type": "open_id", "sender_type": "user"}, **more}
        if root:
            message |= {"root_id": root["message_id"], "thread_id": root.setdefault("thread_id", f"omt_{id(root)}")}
        self.messages.append(message)
        return message

    def book(self, title, start=MIDWEEK, end=MIDWEEK + timedelta(hours=1), host="ou_ann", guests=("ou_bo",), **more):
        def time(given):
            return {"timestamp": f"{given.timestamp():.0f}"} if isinstance(given, datetime) else {"date": str(given)}

        events = next(iter(self.calendars.values()))
        event = {"event_id": f"e{len(events)}_0", "summary": title, "start_time": time(start), "end_time": time(end)}
        event |= {"status": "confirmed", "visibility": "default", "app_link": f"{SITE}/event/{len(events)}"}
        event |= {"event_organizer": {"user_id": host, "display_name": self.people[host]}}
        # An occurrence lists its rooms and no people.
        events.append(event := event | {"attendees": [ROOM]} | more)
        people = [{"type": "user", "user_id": each, "rsvp_status": "accept"} for each in (host, *guests)]
        holder = event["event_id"] if event.get("is_exception") else f"{event['event_id'].partition('_')[0]}_0"
        self.guests[holder] = [ROOM, *people]

    def admit(self, request):
        known = request.path.endswith("/internal") or request.headers["Authorization"] == "Bearer t-tenant"
        if not known:
            return refusal(99991663)
        for path, accepted in ACCEPTED_SCOPES.items():
            if re.search(path, request.path) and self.scopes.isdisjoint(accepted):
                return Reply(400, {"code": 99991672, "msg": f"One of these is required: [{', '.join(accepted)}]"})
        return None

    def limited(self, seconds):
        return Reply(429, {"code": 99991400, "msg": "frequency limit"}, {"x-ogw-ratelimit-reset": str(seconds)})

    @route("POST", "/open-apis/auth/v3/tenant_access_token/internal")
    def sign_in(self, request):
        if request.json != {"app_id": "cli_1", "app_secret": self.token}:
            return refusal(10014, 200)
        return {"code": 0, "tenant_access_token": "t-tenant", "expire": 7200}

    @route("GET", "/open-apis/contact/v3/users/batch", "user_ids")
    def users(self, request):
        asked = request.every("user_ids")
        assert 0 < len(asked) <= 50
        return success(items=[{"open_id": id_, "name": name} for id_, name in self.people.items() if id_ in asked])

    @route("GET", "/open-apis/drive/v1/files", "folder_token", *PAGING)
    def files(self, request):
        files = self.folders.get(request.query["folder_token"])
        return refusal(1061004, 403) if files is None else self._page(request, files, 200, "files", "next_page_token")

    @route("POST", "/open-apis/drive/v1/metas/batch_query")
    def metas(self, request):
        asked = [each["doc_token"] for each in request.json["request_docs"]]
        assert 0 < len(asked) <= 200
        assert request.json["with_url"]
        failed = [{"token": token, "code": 970003} for token in asked if token not in self.docs]
        return success(metas=[self.docs[token] for token in asked if token in self.docs], failed_list=failed)

    @route("GET", "/open-apis/wiki/v2/spaces/{space}/nodes", "parent_node_token", *PAGING)
    def children(self, request, space):
        nodes = self.nodes.get(request.query.get("parent_node_token", space))
        return refusal(131006) if nodes is None else self._page(request, nodes, 50)

    @route("GET", "/open-apis/wiki/v2/spaces/get_node", "token")
    def node(self, request):
        found = [
            each for nodes in self.nodes.values() for each in nodes if each["node_token"] == request.query["token"]
        ]
        return success(node=found[0]) if found else refusal(131005)

    @route("GET", "/open-apis/docx/v1/documents/{token}/blocks", *PAGING)
    def body(self, request, token):
        return self._page(request, self.blocks[token], 500) if token in self.blocks else refusal(1770032, 403)

    @route("GET", "/open-apis/im/v1/chats/{group}")
    def group(self, request, group):
        return success(**self.groups[group]) if group in self.groups else refusal(232006)

    @route("GET", "/open-apis/im/v1/chats/{group}/members", *PAGING)
    def members(self, request, group):
        return self._page(request, [{"member_id": id_, "name": name} for id_, name in self.people.items()], 100)

    @route(
        "GET",
        "/open-apis/im/v1/messages",
        "container_id_type",
        "container_id",
        "start_time",
        "end_time",
        "sort_type",
        *PAGING,
    )
    def history(self, request):
        query = request.query
        if query["container_id_type"] == "thread":
            assert not {"start_time", "end_time"} & set(query), "a thread takes no time filter"
            found = [each for each in self.messages if each.get("thread_id") == query["container_id"]]
        else:
            roots = [
                each for each in self.messages if each["chat_id"] == query["container_id"] and "root_id" not in each
            ]
            found = [
                each
                for each in roots
                if int(query["start_time"]) <= int(each["create_time"]) // 1000 <= int(query["end_time"])
            ]
        found.sort(key=lambda each: int(each["create_time"]), reverse=query["sort_type"] == "ByCreateTimeDesc")
        return self._page(request, found, 50)

    @route("GET", "/open-apis/calendar/v4/calendars/{calendar}/events/instance_view", "start_time", "end_time")
    def instances(self, request, calendar):
        def seconds(time):
            return int(time.get("timestamp") or datetime.fromisoformat(f"{time['date']}T00:00Z").timestamp())

        start, end = int(request.query["start_time"]), int(request.query["end_time"])
        assert 0 < end - start < 40 * 86400
        if calendar not in self.calendars:
            return refusal(191002, 403)
        events = self.calendars[calendar]
        return success(
            items=[each for each in events if seconds(each["start_time"]) < end and seconds(each["end_time"]) >= start]
        )

    @route("GET", "/open-apis/calendar/v4/calendars/{calendar}/events/{event}/attendees", *PAGING)
    def attendees(self, request, calendar, event):
        return self._page(request, self.guests[event], 100) if event in self.guests else refusal(193001, 404)

    def _page(self, request, items, most, under="items", cursor="page_token"):
        size, start = int(request.query["page_size"]), int(request.query.get("page_token", 0))
        assert size <= most
        more = start + size < len(items)
        return success(**{under: items[start : start + size], "has_more": more, cursor: str(start + size) * more})


class _OnFeishu(Setup):
    ann = Account.of("feishu", "ou_ann")

    def __init__(self, folder):
        super().__init__(folder)
        self.service = FeishuContent()

    def environ(self):
        return {"FEISHU_APP_ID": "cli_1", "FEISHU_APP_SECRET": TOKEN}

    def context(self):
        return replace(super().context(), feishu_url=self.service.url)


class FeishuDocs(_OnFeishu):
    type = "feishu_docs"
    ann = Account.called("Ann Li")
    many = 501

    def __init__(self, folder):
        super().__init__(folder)
        self.service.write("【周会】2026-01-07", block("text", "We chose the ledger's name."), edited=LONG_AGO)

    def settings(self):
        return {"folders": [f"{SITE}/drive/folder/fld1?from=space"]}

    def add_work(self, count):
        bullets = [block("bullet", f"Fixed bug {number}") for number in range(count)]
        self.service.write("【周会】2026-04-08", block("heading2", "Ann Li"), *bullets)

    def remove(self):
        self.service.folders.clear()


class FeishuChat(_OnFeishu):
    type = "feishu_chat"
    many = 51

    def settings(self):
        return {"groups": ["oc_1"]}

    def add_work(self, count):
        for number in range(count):
            self.service.say(f"修复了第 {number} 个支付问题")

    def remove(self):
        self.service.groups.clear()


class FeishuCalendar(_OnFeishu):
    type = "feishu_calendar"

    def __init__(self, folder):
        super().__init__(folder)
        self.service.book("Planning", MIDWEEK + timedelta(days=7), MIDWEEK + timedelta(days=7, hours=1))

    def settings(self):
        return {"calendars": ["team@group.calendar.feishu.cn"]}

    def add_work(self, count):
        for number in range(count):
            self.service.book(f"Design review {number}")

    def remove(self):
        self.service.calendars.clear()
