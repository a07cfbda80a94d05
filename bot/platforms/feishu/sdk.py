"""lark-oapi's long-connection client, without the rest of the SDK."""

import asyncio
import logging
import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType, SimpleNamespace
from typing import Any

_PACKAGE = "lark_oapi"
_CLIENT = f"{_PACKAGE}.ws.client"
_DISPATCHER = f"{_PACKAGE}.event.dispatcher_handler"


@cache
def socket_module() -> Any:
    """Return the SDK's socket client module. Call this inside a running loop, or the SDK makes its own as it loads."""
    module: Any = import_module(_CLIENT) if _PACKAGE in sys.modules else _import_client_only()
    # The SDK starts its tasks on the loop that it found when it was imported. This gives it the caller's.
    module.loop = SimpleNamespace(create_task=asyncio.create_task)
    # Their lines quote the socket's address, which is a credential, and people's text.
    module.logger.disabled = True
    logging.getLogger("websockets").setLevel(logging.CRITICAL + 1)
    return module


def _import_client_only() -> ModuleType:
    """Import the socket client without the package's root and its dispatcher.

    Those import some ten thousand modules of REST models, which takes seconds. The socket needs none of them, so two
    empty modules stand in while it loads. The real root is loaded if it is ever asked for something.
    """
    spec = find_spec(_PACKAGE)
    assert spec
    root, dispatcher = module_from_spec(spec), ModuleType(_DISPATCHER)
    vars(dispatcher)["EventDispatcherHandler"] = object
    sys.modules.update({_PACKAGE: root, _DISPATCHER: dispatcher})

    def load_root(name: str) -> Any:
        if name.startswith("_") or not spec.loader:
            raise AttributeError(name)
        del vars(root)["__getattr__"]
        spec.loader.exec_module(root)
        return getattr(root, name)

    try:
        return import_module(_CLIENT)
    finally:
        del sys.modules[_DISPATCHER]
        vars(root)["__getattr__"] = load_root
