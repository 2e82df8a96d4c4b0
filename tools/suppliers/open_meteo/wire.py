"""Open-Meteo's three hosts, and how they refuse."""

from typing import Any

from ..calling.line import Line
from ..calling.responses import checked

_HOSTS = {"archive": "https://archive-api.open-meteo.com", "search": "https://geocoding-api.open-meteo.com"}


async def ask(line: Line, what: str, params: dict[str, Any]) -> bytes:
    """`what` is forecast, archive or search."""
    host = _HOSTS.get(what, line.url) if line.is_official else line.url
    response = await line.request("GET", f"{host}/v1/{what}", params=params)
    # A second try is no use against these.
    used_up = b"Hourly" in response.content or b"Daily" in response.content
    return checked(response, {429: "quota"} if used_up else None).content
