"""What every request passes first: where it comes from, how large it is, and its id in the log."""

import logging
import re
import uuid
from collections.abc import Collection
from dataclasses import dataclass
from ipaddress import ip_address
from time import perf_counter
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .logs import REQUEST_ID
from .refusals import refusal

MAX_BODY_BYTES = 128_000

_TOO_LARGE = f"A request may have at most {MAX_BODY_BYTES:,} bytes."
_A_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "strict-origin",
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
}
_log = logging.getLogger(__name__)


def is_loopback(host: str) -> bool:
    return host == "localhost" or (_is_an_address(host) and ip_address(host).is_loopback)


@dataclass
class Gate:
    app: ASGIApp
    hosts: Collection[str]
    """The names that it answers to, beside loopback's."""
    is_public: bool

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers, started, status = Headers(scope=scope), perf_counter(), 0
        given = headers.get("x-request-id", "")
        REQUEST_ID.set(given if _A_REQUEST_ID.fullmatch(given) else uuid.uuid4().hex)

        async def stamped(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, sent = message["status"], MutableHeaders(scope=message)
                if scope["path"].startswith("/static/"):
                    sent["Cache-Control"] = "no-cache"  # nothing personal, and an unchanged file is not sent again
                for name, value in {**_ALWAYS, "X-Request-ID": REQUEST_ID.get()}.items():
                    sent.setdefault(name, value)
            await send(message)

        try:
            objection = self._objection(scope["path"], headers)
            await (refusal(scope["path"], *objection) if objection else self.app)(scope, _limited(receive), stamped)
        except Exception:
            _log.exception("the request failed")
            if not status:
                await refusal(scope["path"], 500, "Something went wrong.")(scope, receive, stamped)
        finally:
            # The route, and not the address, which may hold a share link's secret or somebody's journey.
            route = getattr(scope.get("route"), "path", "-")
            _log.info("%s %s %s %.0f ms", scope["method"], route, status, 1000 * (perf_counter() - started))

    def _objection(self, path: str, headers: Headers) -> tuple[int, str] | None:
        host, origin, length = headers.get("host", ""), headers.get("origin"), headers.get("content-length", "")
        name = _part(f"//{host}", "hostname")
        # A name that we were not given may be another site's, pointed at this machine. An address cannot be.
        if not (is_loopback(name) or name in self.hosts or (self.is_public and _is_an_address(name))):
            return 403, "This Host is not allowed. Start the service with --allow-host for it."
        is_own = origin is None or _part(origin, "netloc") == host.lower() or _part(origin, "hostname") in self.hosts
        is_from_another_page = path.startswith("/api/") and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if not is_own or is_from_another_page:
            return 403, "Requests from other sites are not allowed."
        return (413, _TOO_LARGE) if length.isdecimal() and int(length[:20]) > MAX_BODY_BYTES else None


def _limited(receive: Receive) -> Receive:
    size = 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_BODY_BYTES:
            raise HTTPException(413, _TOO_LARGE)
        return message

    return counted


def _part(url: str, name: str) -> str:
    try:
        return (getattr(urlsplit(url), name) or "").lower()
    except ValueError:
        return ""


def _is_an_address(host: str) -> bool:
    try:
        return bool(ip_address(host))
    except ValueError:
        return False
