"""The OpenAPI document, and a page drawn from it on the server: it needs no script and nothing from another host."""

from typing import Any

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from fastapi.responses import HTMLResponse, JSONResponse
from jinja2 import Environment, PackageLoader

_ABOUT = (
    "Every call needs the header “Authorization: Bearer TOKEN”, and acts as the token's person. "
    "Send the bot “token new NAME” to get one. No call can submit or approve a report."
)


def router(api: APIRouter, address: str) -> APIRouter:
    """Return the routes /openapi.json and /docs, which need no token."""
    document = get_openapi(
        title="Weekly report API", version="1", description=_ABOUT, routes=api.routes, servers=[{"url": address}]
    )
    pages = Environment(loader=PackageLoader("bot.api", "."), autoescape=True)
    page = pages.get_template("page.html").render(api=document, choices=_choices)
    public = APIRouter()
    public.get("/openapi.json")(lambda: JSONResponse(document))
    public.get("/docs")(lambda: HTMLResponse(page))
    return public


def _choices(schema: dict[str, Any]) -> list[str]:
    return list(map(str, schema.get("enum") or ([schema["const"]] if "const" in schema else [])))
