"""A loopback server that replays what vLLM 0.32.0 really answered, with SmolLM2-135M-Instruct."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

REPLIES = json.loads(Path(__file__).with_name("vllm_replies.json").read_bytes())
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHAT_ANSWER = "The return is accepted for 30 days."


class RecordedServer(ThreadingHTTPServer):
    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies = dict(REPLIES)
        self.key = None
        """If set, a request without it gets the recorded 401."""
        self.script = []
        """Replies for the next generation calls, in order. None stands for the usual one."""
        self.calls = []
        """The body of each generation call."""

    def reply(self, path, authorization, body):
        if self.key and authorization != f"Bearer {self.key}":
            return self.replies["unauthorized"]
        if body is None or path not in ("/v1/completions", "/v1/chat/completions"):
            return self.replies[
                {"/v1/models": "models", "/version": "version", "/health": "version"}.get(path, "not_found")
            ]
        repeated = body in self.calls
        self.calls.append(body)
        if self.script and (scripted := self.script.pop(0)):
            return scripted
        if body["model"] != MODEL:
            return self.replies["unknown_model"]
        if "messages" not in body:
            return self.replies["completion_stream"]
        return self.replies["chat" if not body.get("stream") else "chat_stream_cached" if repeated else "chat_stream"]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self, body=None):
        reply = self.server.reply(self.path.partition("?")[0], self.headers["Authorization"], body)
        content = reply["body"].encode()
        self.send_response(reply["status"])
        self.send_header("Content-Type", reply["type"])
        self.send_header("Content-Length", str(len(content)))
        for name, value in reply.get("headers", {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def do_POST(self):
        self.do_GET(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    def log_message(self, *_):
        pass


@pytest.fixture
def vllm_server(monkeypatch):
    """The running server, with VLLM_BASE_URL pointing at it."""
    with RecordedServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        monkeypatch.setenv("VLLM_BASE_URL", server.url)
        monkeypatch.delenv("VLLM_MODEL", raising=False)
        monkeypatch.delenv("VLLM_API_KEY", raising=False)
        yield server
        server.shutdown()
