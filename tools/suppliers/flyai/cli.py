"""Running the FlyAI program that the user installed, which is the only documented way to the service."""

import asyncio
import os
import re
import shutil
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from ..interfaces import Reason, SupplierError

# What Node needs to start and to find its certificates. No other variable is passed on, since any may hold a key.
_INHERITED = (
    "PATH", "HOME", "LANG", "TZ", "TMPDIR", "NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE",
    "SYSTEMROOT", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP",
)  # fmt: skip
_MOST_BYTES, _LONGEST_VALUE = 2_000_000, 60
_NO_INTERPRETER = 127
_FAILURES: tuple[tuple[str, Reason], ...] = (
    (r"MCP HTTP 429|Trial limit reached", "quota"),
    (r"SentinelBlockException", "throttled"),
    (r"MCP HTTP 401", "bad_key"),
    (r"MCP HTTP 4\d\d", "refused"),
    (r"SyntaxError", "unreadable"),
)


class _Workspace(NamedTuple):
    program: Path
    folder: TemporaryDirectory[str]
    # Files, because the program exits before a pipe has drained.
    stdout: IO[bytes]
    stderr: IO[bytes]

    def read(self) -> list[str]:
        for file in (self.stdout, self.stderr):
            file.seek(0)
        return [file.read(_MOST_BYTES).decode(errors="replace") for file in (self.stdout, self.stderr)]

    def close(self) -> None:
        self.stdout.close()
        self.stderr.close()
        self.folder.cleanup()


def arguments(command: str, options: Mapping[str, object]) -> tuple[str, ...]:
    """An option whose value is None is left out."""
    pairs = ((f"--{name}", _harmless(str(value))) for name, value in options.items() if value is not None)
    return (command, *(word for pair in pairs for word in pair))


async def run(program: str, key: str, words: tuple[str, ...]) -> str:
    """What it printed. Cancelling this kills it."""
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ} | {"FLYAI_API_KEY": key}
    space = await asyncio.to_thread(_prepare, program)
    try:
        status = await _wait_for(space, words, environment)
        printed, hints = await asyncio.to_thread(space.read)
    finally:
        await asyncio.shield(asyncio.to_thread(space.close))
    if status == _NO_INTERPRETER:
        raise SupplierError("not_installed")
    if status:
        raise SupplierError(failure(hints + printed) or "unreachable")
    return printed.replace(key, "***")


def failure(message: str) -> Reason | None:
    return next((reason for sign, reason in _FAILURES if re.search(sign, message)), None)


def _harmless(value: str) -> str:
    """A name from a map must read neither as an option nor, to npm's batch file on Windows, as a command."""
    if not (kept := re.sub(r"[^\w,·-]+", " ", value).lstrip(" ,·-")[:_LONGEST_VALUE].rstrip()):
        raise SupplierError("unknown_place")
    return kept


def _prepare(program: str) -> _Workspace:
    if not (found := shutil.which(os.path.expanduser(program))):  # noqa: PTH111  # Path's own raises for an unknown user
        raise SupplierError("not_installed")
    folder = TemporaryDirectory(prefix="tripwright-flyai-", ignore_cleanup_errors=True)
    stdout, stderr = (Path(folder.name, name).open("w+b") for name in ("stdout", "stderr"))  # noqa: SIM115
    return _Workspace(Path(found).absolute(), folder, stdout, stderr)


async def _wait_for(space: _Workspace, words: tuple[str, ...], environment: dict[str, str]) -> int:
    try:
        process = await asyncio.create_subprocess_exec(
            space.program,
            *words,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=space.stdout,
            stderr=space.stderr,
            env=environment,
            cwd=space.folder.name,  # away from the user's .env
            start_new_session=True,
        )
    except OSError:
        raise SupplierError("not_installed") from None
    try:
        return await process.wait()
    except asyncio.CancelledError:
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)  # a version manager's launcher has Node as its child
        await process.wait()
        raise
