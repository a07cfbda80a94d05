"""The `[api]` and `[retention]` tables of `weekly-report.toml`."""

from pydantic import Field

from bot.config.doors import HttpConfig, WebAddress
from pipeline.config import Config


class ApiConfig(Config):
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


class RetentionConfig(Config):
    snapshot_days: int = Field(default=35, ge=1, le=36500)
    trace_days: int = Field(default=90, ge=1, le=36500)
