"""Git's own HTTP backend on loopback, behind a password."""

import os
import subprocess
from base64 import b64decode
from http.server import BaseHTTPRequestHandler, HTTPServer

TOKEN = "s3cret/t0ken"


class GitServer(HTTPServer):
    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root = root
        self.host = f"127.0.0.1:{self.server_port}"
        self.sent = 0
        """Bytes, since a test last cleared it."""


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
        }
        output = subprocess.run(["git", "http-backend"], env=environ, input=body, capture_output=True).stdout
        head, _, content = output.partition(b"\r\n\r\n")
        return self._answer(dict(line.split(": ", 1) for line in head.decode().splitlines()), content)

    do_POST = do_GET

    def _answer(self, headers, content):
        self.server.sent += len(content)
        self.send_response(int(headers.pop("Status", "200")[:3]))
        for name, value in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
