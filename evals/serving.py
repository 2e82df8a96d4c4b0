"""`tripwright serve` in a process of its own, and a client for its events."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
from httpx_sse import connect_sse

_SECONDS_TO_START = 60


@dataclass
class Served:
    url: str
    process: subprocess.Popen[bytes]
    log: Path
    http: httpx.Client

    def start(self, message: str, thread_id: str | None = None) -> dict[str, str]:
        return self.http.post("/api/turns", json={"message": message, "thread_id": thread_id}).raise_for_status().json()

    def events(self, turn_id: str, after: int = 0) -> Iterator[dict[str, Any]]:
        with connect_sse(
            self.http, "GET", f"/api/turns/{turn_id}/events", headers={"Last-Event-ID": str(after)}
        ) as source:
            source.response.raise_for_status()
            for sent in source.iter_sse():
                if sent.data:
                    event = json.loads(sent.data)
                    assert (sent.id, sent.event) == (str(event["number"]), event["type"])
                    yield event

    def reply(self, started: Mapping[str, str]) -> dict[str, Any]:
        return list(self.events(started["turn_id"]))[-1]["reply"]


@contextmanager
def serving(*options: str, environment: Mapping[str, str] | None = None) -> Generator[Served]:
    command = [str(Path(sys.executable).with_name("tripwright")), "serve", "--port", "0", *options]
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "serve.log")
        with log.open("wb") as output:
            process = subprocess.Popen(command, cwd=folder, env=environment or os.environ, stdout=output, stderr=output)
        try:
            url = _address(process, log)
            with httpx.Client(base_url=url, timeout=_SECONDS_TO_START, trust_env=False) as http:
                http.get("/api/health")
                yield Served(url, process, log, http)
        finally:
            process.terminate()
            process.wait()


def _address(process: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + _SECONDS_TO_START
    while "/\n" not in (said := log.read_text("utf-8", "replace")):
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"The service did not start: {said}")
        time.sleep(0.05)
    return said.partition("/\n")[0].rpartition(" ")[2]
