"""Feishu's task lists and Bitables."""

from dataclasses import replace

from pipeline.domain.people import Account
from tests.fakes.service import TOKEN, Reply, Service, route
from tests.fakes.sources import LONG_AGO, MIDWEEK, Setup

LIST = "7c1e52aa-03b4-4d6f-9e21-5b8a40c7d913"
SITE = "https://acme.feishu.example"
ANN = {"id": "ou_Ann", "name": "李安", "en_name": "Ann Li", "email": "ann@example.com"}
BO = {"id": "ou_Bo", "name": "陈波", "en_name": "Bo Chen", "email": ""}


def ms(moment):
    return int(moment.timestamp() * 1000)


def prose(*parts):
    return [{"type": "text", "text": each} for each in parts]


def refusal(code, status=200):
    return Reply(status, {"code": code, "msg": "refused"})


def _page(request, items, most):
    """The first page is empty although more follow, as Feishu's can be."""
    size, token = int(request.query["page_size"]), request.query.get("page_token")
    assert size <= most
    end = 0 if token is None else int(token[1:]) + size
    shown = items[end - size : end] if token else None
    return {"code": 0, "data": {"items": shown, "has_more": end < len(items), "page_token": f"p{end}"}}


class FeishuTrackers(Service):
    def __init__(self):
        super().__init__()
        self.lists = {LIST: {"默认分组": []}}
        self.tables = {"tblWork": []}
        self.fields = {"任务名称": 1, "进展": 3, "任务执行人": 11, "实际完成日期": 5, "截止日期": 5, "附件": 17}

    def add_task(self, section="默认分组", completed=None, members=(("ou_Ann", "assignee"),), **more):
        number = sum(map(len, self.lists[LIST].values())) + 1
        self.lists[LIST].setdefault(section, []).append(
            {
                "guid": f"task-{number}",
                "summary": f"重试付款 {number}",
                "completed_at": str(ms(completed) if completed else 0),
                "members": [{"id": each, "type": "user", "role": role} for each, role in members],
                **more,
            }
        )

    def add_record(self, changed=MIDWEEK, **fields):
        records = self.tables["tblWork"]
        record_id = f"recA{len(records) + 1:06}"
        times = {"created_time": ms(LONG_AGO), "last_modified_time": ms(changed)}
        records.append({"record_id": record_id, "fields": fields, **times})
        return record_id

    def admit(self, request):
        if "/auth/" in request.path or request.headers["Authorization"] == "Bearer t-tenant":
            return None
        return refusal(99991663, 400)

    def limited(self, seconds):
        return replace(refusal(99991400, 429), headers={"x-ogw-ratelimit-reset": seconds})

    @route("POST", "/open-apis/auth/v3/tenant_access_token/internal")
    def sign_in(self, request):
        if request.json != {"app_id": "cli_test", "app_secret": self.token}:
            return refusal(10014)
        return {"code": 0, "tenant_access_token": "t-tenant", "expire": 7200}

    @route("GET", "/open-apis/task/v2/tasklists/{guid}")
    def tasklist(self, request, guid):
        if guid not in self.lists:
            return refusal(1470404, 404)
        members = [{"id": "ou_Ann", "type": "user", "role": "editor"}, {"id": "cli_test", "type": "app"}]
        url = f"https://applink.feishu.example/client/todo/task_list?guid={guid}"
        return {"code": 0, "data": {"tasklist": {"guid": guid, "name": "支付改版", "url": url, "members": members}}}

    @route(
        "GET", "/open-apis/task/v2/sections", "page_size", "page_token", "user_id_type", "resource_type", "resource_id"
    )
    def sections(self, request):
        assert request.query["resource_type"] == "tasklist"
        names = self.lists[request.query["resource_id"]]
        return _page(request, [{"guid": str(n), "name": name} for n, name in enumerate(names)], 100)

    @route("GET", "/open-apis/task/v2/sections/{guid}/tasks", "page_size", "page_token", "user_id_type")
    def tasks(self, request, guid):
        return _page(request, list(self.lists[LIST].values())[int(guid)], 100)

    @route("GET", "/open-apis/wiki/v2/spaces/get_node", "token")
    def node(self, request):
        kind = "bitable" if request.query["token"] == "wikBoard" else "docx"
        return {"code": 0, "data": {"node": {"obj_token": "basApp", "obj_type": kind}}}

    @route("GET", "/open-apis/bitable/v1/apps/basApp/tables/{table}/fields", "page_size", "page_token")
    def list_fields(self, request, table):
        listed = enumerate(self.fields.items())
        fields = [{"field_name": name, "type": kind, "is_primary": n == 0} for n, (name, kind) in listed]
        return _page(request, fields, 100) if table in self.tables else refusal(1254041)

    @route(
        "POST",
        "/open-apis/bitable/v1/apps/basApp/tables/{table}/records/search",
        "page_size",
        "page_token",
        "user_id_type",
    )
    def search(self, request, table):
        asked = request.json
        assert set(asked) <= {"view_id", "field_names", "automatic_fields"}
        assert asked["automatic_fields"]
        if not set(asked["field_names"]) <= set(self.fields):
            return refusal(1254045)
        records = [
            {**each, "fields": {name: value for name, value in each["fields"].items() if name in asked["field_names"]}}
            for each in self.tables[table]
        ]
        return _page(request, records, 500)


class _InFeishu(Setup):
    ann = Account.of("feishu", "ou_Ann")

    def __init__(self, folder):
        super().__init__(folder)
        self.service = FeishuTrackers()

    def context(self):
        environ = {"FEISHU_APP_ID": "cli_test", "FEISHU_APP_SECRET": TOKEN}
        return replace(super().context(), environ=environ, feishu_url=self.service.url, zone="Asia/Shanghai")


class FeishuTasks(_InFeishu):
    type = "feishu_tasks"

    def settings(self):
        return {"tasklists": [LIST]}

    def add_work(self, count):
        for _ in range(count):
            self.service.add_task(completed=MIDWEEK)

    def remove(self):
        self.service.lists.clear()


class Bitable(_InFeishu):
    type = "bitable"
    many = 501

    def __init__(self, folder):
        super().__init__(folder)
        self.add_work(1, LONG_AGO)

    def settings(self):
        return {"url": f"{SITE}/base/basApp?table=tblWork"}

    def add_work(self, count, at=MIDWEEK):
        for _ in range(count):
            self.service.add_record(
                at, 任务名称=prose("重试付款"), 进展="已完成", 任务执行人=[ANN], 实际完成日期=ms(at)
            )

    def remove(self):
        self.service.tables.clear()
