"""A real HTTP server on loopback."""

import json
import socket
import threading
from collections.abc import Iterator
from contextlib import suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple, Self


class Response(NamedTuple):
    body: Any = ""
    """Text is sent as HTML, an iterator as server-sent events, and anything else as JSON."""
    status: int = 200
    headers: tuple[tuple[str, str], ...] = ()
    cut_off: bool = False


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class StandIn:
    url: str
    closing: threading.Event

    def answer(self, path: str, headers: Message, body: bytes) -> Response:
        raise NotImplementedError

    def stall(self) -> Response:
        self.closing.wait(30)
        return Response()

    def __enter__(self) -> Self:
        standin = self
        self.closing = threading.Event()

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                self.headers[":method"] = self.command
                with suppress(ConnectionError):
                    _send(self, standin.answer(self.path, self.headers, sent))

            do_POST = do_PUT = do_GET

            def log_message(self, format: str, *args: Any) -> None:
                pass

        self._server = _Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


def _send(handler: BaseHTTPRequestHandler, response: Response) -> None:
    body: Any = response.body
    handler.send_response(response.status)
    if isinstance(response.body, Iterator):
        handler.send_header("Content-Type", "text/event-stream")
        handler.end_headers()
        for event in body:
            handler.wfile.write(f"data: {json.dumps(event)}\n\n".encode())
        handler.wfile.write(b"data: [DONE]\n\n")
        return
    data = (body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)).encode()
    kind = "text/html" if isinstance(body, str) else "application/json"
    headers = (header for header in response.headers if header[0] != "Content-Type")
    for header in (("Content-Type", dict(response.headers).get("Content-Type", kind)), *headers):
        handler.send_header(*header)
    handler.send_header("Content-Length", str(len(data)))
    handler.end_headers()
    handler.wfile.write(data[: len(data) // 2] if response.cut_off else data)
