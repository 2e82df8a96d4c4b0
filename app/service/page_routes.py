"""The page, what it needs to know before anything else, and the health check."""

import re
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from fastapi import APIRouter
from fastapi.responses import FileResponse
from sqlalchemy import select

from ...settings import Settings
from ...trip.base import Value
from .context import Serving

PAGE = Path(__file__).parents[1] / "page"

router = APIRouter()

_OPENSTREETMAP = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
_SHIFTED_MAPS = ("autonavi.com", "amap.com", "gtimg.com", "qq.com", "google.cn", "geoq.cn")


class Tiles(Value):
    url: str
    credit: str
    datum: Literal["wgs84", "gcj02"]


class Config(Value):
    tiles: Tiles | None
    needs_token: bool
    offline: bool


class Health(Value):
    status: Literal["ok"] = "ok"


@router.get("/", include_in_schema=False)
async def page(service: Serving) -> FileResponse:
    tiles = _tiles(service.settings)
    source = "{0.scheme}://{0.netloc}".format(urlsplit(tiles.url)) if tiles else ""
    # A host such as webrd0{s}.is.autonavi.com stands for several.
    images = re.sub(r"//[^.]*\{s\}[^.]*", "//*", source)
    policy = (
        f"default-src 'self'; img-src 'self' data: {images}; style-src 'self' 'unsafe-inline'; "
        "frame-src blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return FileResponse(PAGE / "index.html", headers={"Content-Security-Policy": policy})


@router.get("/api/config")
async def read_config(service: Serving) -> Config:
    return Config(tiles=_tiles(service.settings), needs_token=service.needs_tokens, offline=service.settings.offline)


@router.get("/health", include_in_schema=False)
@router.get("/api/health")
def check_health(service: Serving) -> Health:
    """503 if the database does not answer."""
    with service.planner.database.transaction() as connection:
        connection.execute(select(1))
    return Health()


def _tiles(settings: Settings) -> Tiles | None:
    url = settings.tile_url or ("none" if settings.offline else _OPENSTREETMAP)
    if url == "none":
        return None
    host = urlsplit(url).hostname or ""
    datum = settings.tile_datum or ("gcj02" if host.endswith(_SHIFTED_MAPS) else "wgs84")
    usual_credit = "© OpenStreetMap contributors" if host.endswith("openstreetmap.org") else f"© {host}"
    return Tiles(url=url, credit=settings.tile_credit or usual_credit, datum=datum)
