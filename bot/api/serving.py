"""Sets up the HTTP API and the MCP server. The libraries of each load only if it is on."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from bot.settings import Settings, UsageError
from handlers.core.context import Services

if TYPE_CHECKING:
    from fastapi import APIRouter


def require_libraries(settings: Settings) -> None:
    if settings.config.api.mcp and find_spec("mcp") is None:
        raise UsageError(
            "api.mcp: the MCP SDK is not installed. Install weekly-report with its `mcp` extra "
            "(in a checkout: pip install '.[mcp]'), or set mcp = false."
        )


def routers(settings: Settings, services: Services) -> list["APIRouter"]:
    """Return the routers of the servers that are on, and store their addresses for `token` and `export` in chat."""
    config = settings.config.api
    address, found, addresses = config.address(settings.config.http), [], []
    if config.http:
        from bot.api import page, routes

        api = routes.router(services)
        found += [api, page.router(api, address)]
        addresses.append(address)
    if config.mcp:
        from bot.api import mcp_server

        found.append(mcp_server.router(services))
        addresses.append(address + mcp_server.PATH)
    with services.db.write() as store:
        store.tokens.announce(addresses)
    return found
