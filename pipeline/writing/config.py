"""The `[model]` table."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pipeline.clients.model_settings import ModelSettings

if TYPE_CHECKING:
    from pipeline.clients.model import Model


class ModelConfig(ModelSettings):
    """The model's settings as the file gives them. The client, and httpx with it, is loaded only by `connect`."""

    def connect(self, environ: Mapping[str, str]) -> "Model":
        """Return a client, without sending anything. Keep it: it remembers which parameters an endpoint refuses."""
        from pipeline.clients.model import Model

        return Model(self, environ)
