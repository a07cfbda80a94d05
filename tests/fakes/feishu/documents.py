"""The endpoints for documents in the app's own Drive, and for who may open them."""

from dataclasses import dataclass, field
from urllib.parse import unquote

from tests.fakes.feishu.schema import Json
from tests.fakes.feishu.tenant import Refused, Tenant
from tests.fakes.pages import HostedPage

_KINDS = {2: "text", 4: "heading2", 12: "bullet"}


@dataclass
class Document(HostedPage):
    children: list[list[Json]] = field(default_factory=list)
    """The text runs of each top block, with those of the blocks beneath it."""

    def show(self) -> None:
        runs = [(run["content"], run.get("text_element_style", {})) for child in self.children for run in child]
        self.text = "".join(words for words, _ in runs)
        self.links = [unquote(style["link"]["url"]) for _, style in runs if "link" in style]
        self.styled = [words for words, style in runs if style.get("bold")]


def create(tenant: Tenant, call) -> Json:
    """As under a tenant's usual default, everyone who has the link can read a new document."""
    id = tenant.new_id("dox")
    url = f"https://example.feishu.cn/docx/{id}"
    tenant.pages[id] = Document(id, call.body["title"], url, tenant.now(), open_by_link=True)
    return {"data": {"document": {"document_id": id, "revision_id": 1, "title": call.body["title"]}}}


def files(tenant: Tenant, call) -> Json:
    if call.query.get("folder_token"):
        raise Refused(1061003, "not found", 404)
    listed = [
        {
            "token": each.id,
            "name": each.title,
            "type": "docx",
            "url": each.url,
            "created_time": f"{each.created_at:.0f}",
        }
        for each in reversed(tenant.pages.values())
    ]
    return {"data": {"files": listed, "has_more": False}}


def root_block(tenant: Tenant, call) -> Json:
    children = [f"block{n}" for n in range(len(_document(tenant, call.id).children))]
    return {"data": {"block": {"block_id": call.id, "block_type": 1} | ({"children": children} if children else {})}}


def append(tenant: Tenant, call) -> Json:
    document, blocks = _document(tenant, call.id), {each["block_id"]: each for each in call.body["descendants"]}
    placed = [*call.body["children_id"], *(child for each in blocks.values() for child in each.get("children", ()))]
    if not 0 < len(placed) <= 1000 or sorted(placed) != sorted(blocks):
        raise tenant.violation(1770001, "a request takes up to 1,000 blocks, each in one place")

    def runs(id: str) -> list[Json]:
        elements = blocks[id][_KINDS[blocks[id]["block_type"]]]["elements"]
        if not elements or any(each.keys() != {"text_run"} for each in elements):
            raise tenant.violation(1770001, "a block needs text runs, and anything else could mention someone")
        own = [each["text_run"] for each in elements]
        if any("/" in each["text_element_style"].get("link", {}).get("url", "") for each in own):
            raise tenant.violation(1770006, "a link's address must be percent-encoded")
        return [*own, {"content": "\n"}, *(run for child in blocks[id].get("children", ()) for run in runs(child))]

    document.children += [runs(each) for each in call.body["children_id"]]
    if document.open_by_link:
        tenant.violations.append("words were written to a document that anyone with its link can read")
    document.show()
    return {"data": {}}


def delete_blocks(tenant: Tenant, call) -> Json:
    document, start, end = _document(tenant, call.id), call.body["start_index"], call.body["end_index"]
    if not 0 <= start < end <= len(document.children):
        raise tenant.violation(1770001, f"there are no blocks from {start} to {end}")
    del document.children[start:end]
    document.show()
    return {"data": {}}


def set_sharing(tenant: Tenant, call) -> Json:
    _shared(tenant, call, call.id).open_by_link = call.body.get("link_share_entity") != "closed"
    return {"data": {"permission_public": call.body}}


def add_member(tenant: Tenant, call) -> Json:
    document = _shared(tenant, call, call.id)
    if (call.body["member_type"], call.body["perm"]) != ("openid", "view"):
        raise tenant.violation(1063001, "a reader is named by open id, and only views")
    if call.body["member_id"] not in tenant.members:
        raise Refused(1063001, "Invalid parameter")
    document.readers.add(call.body["member_id"])
    return {"data": {"member": call.body}}


def remove_member(tenant: Tenant, call) -> Json:
    id, _, member = call.id.partition("/members/")
    if call.query.get("member_type") != "openid":
        raise tenant.violation(1063001, "member_type is required")
    _shared(tenant, call, id).readers.discard(member)
    return {"data": {}}


def _document(tenant: Tenant, id: str, deleted: int = 1770003) -> Document:
    if id not in tenant.pages:
        raise Refused(deleted, "Resource is deleted", 404)
    return tenant.pages[id]


def _shared(tenant: Tenant, call, id: str) -> Document:
    if call.query.get("type") != "docx":
        raise tenant.violation(1063001, "type must be the document's")
    return _document(tenant, id, deleted=1063005)
