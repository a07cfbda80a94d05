"""The `[slack]`, `[feishu]`, `[http]`, `[api]` and `[monitoring]` tables of `weekly-report.toml`."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from pipeline.domain.config import Config
from pipeline.domain.links import web_url
from pipeline.language.text import Refusal, Text

_NOT_AN_ADDRESS = Text(
    "write a whole address, beginning with https://, with no password in it.",
    "请填写以 https:// 开头的完整地址，其中不能含有密码。",
)


def _web_address(url: str) -> str:
    if not web_url(url):
        raise Refusal(_NOT_AN_ADDRESS)
    return url


def _domain(url: str) -> str:
    """Strip the API's path from the address. Feishu's documentation prints the two together."""
    return url.rstrip("/").removesuffix("/open-apis")


def _is_limited(setting: bool | None, url: str) -> bool:
    """Return whether to keep to the platform's rate limits. By default, a server on this machine has none."""
    return urlsplit(url).hostname not in ("127.0.0.1", "localhost", "::1") if setting is None else setting


WebAddress = Annotated[str, AfterValidator(_web_address)]
Transport = Literal["socket", "http"]


class SlackConfig(Config):
    """The `[slack]` table."""

    api_url: WebAddress = "https://slack.com/api/"
    transport: Transport = "socket"
    rate_limits: bool | None = None

    @property
    def is_limited(self) -> bool:
        return _is_limited(self.rate_limits, self.api_url)


class FeishuConfig(Config):
    """The `[feishu]` table."""

    domain: Annotated[WebAddress, AfterValidator(_domain)] = "https://open.feishu.cn"
    transport: Transport = "socket"
    rate_limits: bool | None = None

    @property
    def is_limited(self) -> bool:
        return _is_limited(self.rate_limits, self.domain)


class HttpConfig(Config):
    """The `[http]` table: where the web server listens."""

    host: str = Field(default="127.0.0.1", min_length=1)
    port: int = Field(default=8080, ge=1, le=65535)


class ApiConfig(Config):
    """The `[api]` table: which of the HTTP API and the MCP server are on."""

    http: bool = False
    mcp: bool = False
    url: WebAddress | None = None
    """Where people reach the server, when that is through a proxy."""

    @property
    def on(self) -> bool:
        return self.http or self.mcp

    def address(self, server: HttpConfig) -> str:
        host = f"[{server.host}]" if ":" in server.host else server.host
        return (self.url or f"http://{host}:{server.port}").rstrip("/")


class MonitoringConfig(Config):
    """The `[monitoring]` table."""

    health: bool = False
    metrics: bool = False
    logs: Literal["text", "json"] = "text"
