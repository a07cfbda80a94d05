"""Git's own HTTP backend on loopback, behind a password."""

import os
import subprocess
from base64 import b64decode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "s3cret/t0ken"
WITH_TOKEN = {"token_env": "CODE_TOKEN", "environ": {"CODE_TOKEN": TOKEN}}


class GitServer(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root = root
        self.host = f"127.0.0.1:{self.server_port}"
        self.sent = 0
        """Bytes, since a test last cleared it."""
        self.allowance = float("inf")
        """Once `sent` would pass this, a pack breaks off. Small replies still get through."""
        self.stalls = False
        """Whether a pack that breaks off leaves the client waiting, as a slow line does."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        password = b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).decode().partition(":")[2]
        if password != TOKEN:
            return self._answer({"Status": "401", "WWW-Authenticate": 'Basic realm="git"'}, b"")
        path, _, query = self.path.partition("?")
        environ = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(self.server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", ""),
        }
        output = subprocess.run(["git", "http-backend"], env=environ, input=body, capture_output=True).stdout
        head, _, content = output.partition(b"\r\n\r\n")
        return self._answer(dict(line.split(": ", 1) for line in head.decode().splitlines()), content)

    do_POST = do_GET

    def _answer(self, headers, content):
        server = self.server
        room = max(0, server.allowance - server.sent) if b"packfile\n" in content else len(content)
        given = content[: min(room, len(content))]
        server.sent += len(given)
        self.send_response(int(headers.pop("Status", "200")[:3]))
        for name, value in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(given)
            if given != content and server.stalls:
                self.rfile.read()

    def log_message(self, *_):
        pass
