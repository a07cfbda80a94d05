"""Which of the two servers are on. Their libraries load only then."""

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
    """It also stores their addresses, which `token` and `export` give out in chat."""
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
