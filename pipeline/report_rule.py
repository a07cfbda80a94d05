"""Matches a template to the Feishu 汇报 rule that its fields are pasted into."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from threading import Lock

from pipeline.domain.evidence import stable_id
from pipeline.domain.template import Field, Template
from pipeline.language.text import Text, normalise
from pipeline.sources.base import SourceContext

_FIELDS_KEPT_FOR = timedelta(hours=1)
_FAILURE_KEPT_FOR = timedelta(minutes=1)

_NOT_READ = Text(
    "The 汇报 rule “{rule}” was not read, so these are the built-in fields: {cause}.",
    "未能读取汇报规则“{rule}”，暂用内置栏目：{cause}。",
)
_NO_APP = Text("FEISHU_APP_ID and FEISHU_APP_SECRET are not set", "没有设置 FEISHU_APP_ID 和 FEISHU_APP_SECRET")
_UNKNOWN = Text(
    "The 汇报 rule also asks for {labels}, which I cannot draft. Fill in what applies with Edit.",
    "汇报规则里还有{labels}，我无法起草，请点“编辑”自行填写。",
)
_UNASKED = Text(
    "The 汇报 rule has no field for {labels}. Paste that where it fits best.",
    "汇报规则里没有{labels}，请把这部分粘贴到最合适的栏目。",
)


class ReportRules:
    """Reads the fields of 汇报 rules from Feishu, and caches them."""

    def __init__(self, context: SourceContext, clock: Callable[[], datetime]) -> None:
        self._context, self._clock = context, clock
        self._lock = Lock()
        self._cache: dict[str, tuple[datetime, list[str] | Text]] = {}

    def apply(self, template: Template) -> Template:
        """Return the template with the fields of the rule that it names, if any. This may use the network."""
        if template.rule is None:
            return template
        with self._lock:
            until, found = self._cache.get(template.rule, (None, []))
            if until is None or until <= self._clock():
                found = self._read(template.rule)
                lifetime = _FAILURE_KEPT_FOR if isinstance(found, Text) else _FIELDS_KEPT_FOR
                self._cache[template.rule] = self._clock() + lifetime, found
        if isinstance(found, Text):
            return replace(template, warnings=(_NOT_READ.fill(rule=template.rule, cause=found),))
        return _match_fields(found, template)

    def _read(self, rule: str) -> list[str] | Text:
        """Return the rule's field names, or the reason why they could not be read."""
        from pipeline.clients.feishu import FeishuClient, FeishuError

        app, secret = (self._context.environ.get(name, "").strip() for name in ("FEISHU_APP_ID", "FEISHU_APP_SECRET"))
        if not app or not secret:
            return _NO_APP
        try:
            return FeishuClient(app, secret, self._context.feishu_url).report_rule_fields(rule)
        except FeishuError as error:
            return error.cause


def _match_fields(names: Sequence[str], template: Template) -> Template:
    """Return the template with the rule's fields first, and a warning of any that only one of the two has."""
    ours = {_normalise(label): field for field in template.fields for label in (field.label.en, field.label.zh)}
    asked = dict.fromkeys(
        ours.get(_normalise(name)) or Field(f"rule_{stable_id(name)[:8]}", Text.same(name)) for name in names
    )
    unknown = [field for field in asked if field not in template.fields]
    unasked = [field for field in template.fields if field not in asked]
    warnings = tuple(
        wording.fill(labels=[Text.same("“{label}”").fill(label=field.label) for field in fields])
        for wording, fields in ((_UNKNOWN, unknown), (_UNASKED, unasked))
        if fields
    )
    return replace(template, fields=(*asked, *unasked), warnings=warnings)


def _normalise(label: str) -> str:
    return normalise(label).replace(" ", "").rstrip(":")
