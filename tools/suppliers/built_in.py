"""The suppliers that come with Tripwright. Each module has `TERMS`, and `suppliers(line, settings)`."""

from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from ...memory.cache import SupplierCache
from ...settings import Settings, SupplierName
from .calling.line import Line
from .interfaces import Supplier

_UNTHROTTLED_AT_ONCE = 100


class Listing(NamedTuple):
    title: str
    module: str
    adds: str


# Of two that serve a query, the earlier is asked first.
LISTINGS: dict[SupplierName, Listing] = {
    "12306": Listing("12306", "rail.adapter", "live train seats, fares and stops"),
    "flyai": Listing("FlyAI", "flyai.adapter", "flights, trains, hotels and tickets in China"),
    "tuniu": Listing("Tuniu", "tuniu.adapter", "flights, trains, hotels and tickets in China"),
    "kiwi": Listing("Kiwi", "kiwi.adapter", "flights"),
    "liteapi": Listing("LiteAPI", "liteapi.adapter", "hotels worldwide"),
    "amap": Listing("Amap", "amap.adapter", "places, opening hours and local routes in China"),
    "overpass": Listing("OpenStreetMap", "overpass.adapter", "places and opening hours outside the guide"),
    "open-meteo": Listing("Open-Meteo", "open_meteo.adapter", "the weather, and towns that the gazetteer lacks"),
    "frankfurter": Listing("Frankfurter", "frankfurter", "today's exchange rates"),
}


class Source(NamedTuple):
    line: Line
    suppliers: list[Supplier]


def open_source(name: SupplierName, settings: Settings, cache: SupplierCache) -> Source:
    """Contacts nobody."""
    listing = LISTINGS[name]
    module = import_module(f".{listing.module}", __package__)
    terms, (url, key) = module.TERMS, settings.account(name)
    if settings.unthrottled and url not in (None, terms.official_url):
        terms = replace(terms, rates=(), quotas=(), at_once=_UNTHROTTLED_AT_ONCE)
    line = Line(listing.title, terms, cache, url, key)
    return Source(line, module.suppliers(line, settings))


def open_sources(settings: Settings, cache: SupplierCache) -> list[Source]:
    return [open_source(name, settings, cache) for name in LISTINGS if settings.uses(name)]
