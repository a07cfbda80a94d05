"""A chat-completions endpoint that plays back a model's answers from files, for a model that cannot be served.

    python -m benchmarks.playback FOLDER [--port 8089]

A request that has no answer yet is saved as FOLDER/HASH.prompt.txt and refused. Give that file to the model, save its
answer as FOLDER/HASH.answer.txt, and run the product again, until no prompt is left without an answer.
"""

import argparse
import json
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def reply_to(messages: list[dict[str, str]], folder: Path) -> tuple[int, dict[str, object]]:
    prompt = "\n\n".join(f"[{each['role']}]\n{each['content']}" for each in messages)
    name = sha256(prompt.encode()).hexdigest()[:12]
    (folder / f"{name}.prompt.txt").write_text(prompt + "\n", encoding="utf-8")
    if not (answer := folder / f"{name}.answer.txt").exists():
        return 404, {"error": {"message": f"{name} has no answer yet"}}
    message = {"role": "assistant", "content": answer.read_text(encoding="utf-8")}
    return 200, {"choices": [{"message": message, "finish_reason": "stop"}]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--port", type=int, default=8089)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            status, reply = reply_to(request["messages"], arguments.folder)
            body = json.dumps(reply).encode()
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    ThreadingHTTPServer(("127.0.0.1", arguments.port), Handler).serve_forever()


if __name__ == "__main__":
    main()
