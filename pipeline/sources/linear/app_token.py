"""The access token of an OAuth application, which Linear grants for its client credentials and ends after 30 days."""

from dataclasses import dataclass, field

import httpx
from pydantic import BaseModel, Field

from pipeline.clients.errors import SourceError
from pipeline.clients.http import Http, Problem
from pipeline.clients.policy import NoReplyError, Policy, ssl_context
from pipeline.language.text import Text

_REFUSED = Text(
    "Linear refused the application's id or secret; check “client_id” and {variable}, and turn on client credentials "
    "in the application's settings",
    "Linear 拒绝了应用的 ID 或密钥，请检查“client_id”和 {variable}，并在应用设置中开启 client credentials",
)


class _Grant(BaseModel):
    access_token: str = Field(pattern="^[!-~]+$")


@dataclass(frozen=True)
class Application:
    url: str
    client_id: str
    secret: str = field(repr=False)
    variable: str
    """Where the secret is set."""

    @property
    def last_token(self) -> str | None:
        """The token that this process was last granted, which may have ended since."""
        return _TOKENS.get(self)

    def new_token(self, timeout: float) -> str:
        form = {"grant_type": "client_credentials", "scope": "read"}
        form |= {"client_id": self.client_id, "client_secret": self.secret}
        # Linear takes only a form here, which `Http` does not send. It still words the errors.
        with Http(self.url, timeout=timeout) as http, httpx.Client(verify=ssl_context()) as client:
            try:
                reply = Policy(timeout).send(client, client.build_request("POST", f"{self.url}/oauth/token", data=form))
            except NoReplyError as error:
                raise http.error(Problem[error.reason.name]) from None
            if reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
                raise http.error(Problem.LIMITED, reply=reply)
            if reply.is_client_error:
                raise SourceError(_REFUSED.fill(variable=self.variable))
            if not reply.is_success:
                raise http.error(Problem.MOVED if reply.is_redirect else Problem.DOWN, reply=reply)
            token = _TOKENS[self] = http.parse(_Grant, reply).access_token
        return token


_TOKENS: dict[Application, str] = {}
"""Kept in memory only, so that no token is in the database."""
