"""Imported itineraries, and the routes that plans may draw from them."""

import json
import zlib
from collections.abc import Collection, Generator, Iterable, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_args

from filelock import FileLock
from sqlalchemy import ColumnElement, Connection, Row, bindparam, case, delete, func, literal, or_, select, update

from ..trip.base import Value
from ..trip.errors import UsageError
from ..trip.guide import Route, Style
from ..trip.itinerary import Itinerary
from ..trip.place import SightTag
from .database import Database
from .identifiers import identifier
from .tables import itineraries, itinerary_sources, routes

_NOBODY = ""
_ALL_YEAR = range(1, 13)
_CANDIDATES, _MOST_TERMS = 24, 4
_BIT_OF_TAG = {tag: 1 << at for at, tag in enumerate(get_args(SightTag))}  # stored, so a new tag goes last
_LONGEST_INDEXED = 1500  # PostgreSQL refuses an index row of over 2,700 bytes


class Entry(Value):
    id: int
    itinerary: Itinerary
    popularity: int
    published: bool
    faults: tuple[str, ...]
    """With any, it waits for review."""


_ANY_ROUTE = select(routes.c.id).where(routes.c.city == bindparam("city")).limit(1)


class Offered(NamedTuple):
    city: str
    route: Route
    tags: Collection[str]


@dataclass
class Filing:
    """A cluster on its way into the database. Once it has an id, only new sources are still to be written."""

    itinerary: Itinerary | None
    outline: str
    faults: Sequence[str]
    routes: Sequence[Offered] = ()
    sources: list[str] = field(default_factory=list[str])
    id: int | None = None


class Wanted(NamedTuple):
    city: str
    days: int
    month: int
    style: Style
    places: Sequence[str]
    tags: Sequence[str]


class Itineraries:
    """One user's; with no user id, those that have no owner. Blocking."""

    def __init__(self, database: Database, user_id: str | None) -> None:
        self._database, self._owner = database, identifier("user_id", user_id) or _NOBODY
        self._own = itineraries.c.owner == self._owner

    @contextmanager
    def alone(self) -> Generator[None]:
        """An import decides by what is stored, so whatever else would change that waits for it, in any process."""
        if self._database.path:
            with self._database.errors(), FileLock(f"{self._database.path}.imports.lock"):
                yield
        else:
            with self._database.transaction() as connection:
                connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(self._owner.encode()))))
                yield

    def candidates(self, wanted: Wanted) -> list[Route]:
        """The user's own and the published ones that suit, with the most of what is wanted, then the most popular."""
        with self._database.transaction() as connection:
            if connection.scalar(_ANY_ROUTE, {"city": wanted.city}) is None:
                return []  # as for most cities, and building the search costs more than running it
        places = (case((routes.c.places.like(f"% {id} %"), 4), else_=0) for id in wanted.places[:_MOST_TERMS])
        tags = (case((routes.c.tags.bitwise_and(_BIT_OF_TAG[tag]) != 0, 2), else_=0) for tag in wanted.tags)
        fit = sum(
            (*places, *tags),
            case((routes.c.days == wanted.days, 3), else_=0) + case((routes.c.style == wanted.style, 2), else_=0),
        )
        suiting = (
            routes.c.days.between(wanted.days - 1, wanted.days + 1),
            routes.c.months.bitwise_and(literal(1 << wanted.month)) != 0,
            routes.c.style.in_(("classic", wanted.style)),
        )
        return self._routes(wanted.city, suiting, (fit.desc(),), _CANDIDATES)

    def all_routes(self, city: str) -> list[Route]:
        return self._routes(city, (), (), None)

    def _routes(
        self, city: str, filters: Iterable[ColumnElement[bool]], order: Iterable[Any], limit: int | None
    ) -> list[Route]:
        visible = or_(routes.c.owner == self._owner, routes.c.published)
        query = select(routes.c.id).where(routes.c.city == city, visible, *filters)
        best = query.order_by(*order, routes.c.popularity.desc(), routes.c.id).limit(limit)
        with self._database.transaction() as connection:
            rows = connection.execute(select(routes).where(routes.c.id.in_(best)).order_by(routes.c.id)).all()
        return [
            Route.model_validate_json(row.route).model_copy(
                update={
                    "id": f"imported-{row.itinerary_id}",
                    "popularity": row.popularity,
                    "source": "own" if row.owner == self._owner else "published",
                }
            )
            for row in rows
        ]

    def listing(self, *, waiting_only: bool = False) -> list[Entry]:
        return self._entries(*[itineraries.c.faults != "[]"] * waiting_only)

    def of_outline(self, outline: str) -> list[Entry]:
        return self._entries(itineraries.c.outline == outline)

    def get(self, id: int) -> Entry:
        if not (found := self._entries(itineraries.c.id == id) if 0 < id < 2**31 else []):
            raise UsageError(f"There is no imported route {id} for this user.")
        return found[0]

    def known(self, sources: Collection[str]) -> set[str]:
        column = itinerary_sources.c
        with self._database.transaction() as connection:
            return set(
                connection.scalars(select(column.source).where(column.owner == self._owner, column.source.in_(sources)))
            )

    def file(self, filings: Sequence[Filing]) -> None:
        new, grown = [each for each in filings if each.id is None], [each for each in filings if each.id is not None]
        with self._database.transaction() as connection:
            if new:
                rows = [self._row(each) | {"popularity": len(each.sources), "published": False} for each in new]
                insert = itineraries.insert().returning(itineraries.c.id, sort_by_parameter_order=True)
                for filing, id in zip(new, connection.scalars(insert, rows), strict=True):
                    filing.id = id
                self._offer(connection, [(each, len(each.sources), False) for each in new])
            for table, key in ((itineraries, itineraries.c.id), (routes, routes.c.itinerary_id)) if grown else ():
                more = update(table).where(key == bindparam("which"))
                counts = [{"which": each.id, "more": len(each.sources)} for each in grown]
                connection.execute(more.values(popularity=table.c.popularity + bindparam("more")), counts)
            if sources := [(each.id, source) for each in filings for source in each.sources]:
                rows = [{"owner": self._owner, "source": source, "itinerary_id": id} for id, source in sources]
                connection.execute(itinerary_sources.insert(), rows)
        for filing in filings:
            filing.itinerary, filing.routes, filing.sources = None, (), []

    def replace(self, id: int, filing: Filing) -> None:
        with self.alone(), self._database.transaction() as connection:
            entry, filing.id = self.get(id), id
            connection.execute(update(itineraries).where(itineraries.c.id == id).values(self._row(filing)))
            connection.execute(delete(routes).where(routes.c.itinerary_id == id))
            self._offer(connection, [(filing, entry.popularity, entry.published)])

    def publish(self, id: int, *, published: bool) -> None:
        self.get(id)
        with self._database.transaction() as connection:
            connection.execute(update(itineraries).where(itineraries.c.id == id).values(published=published))
            connection.execute(update(routes).where(routes.c.itinerary_id == id).values(published=published))

    def remove(self, id: int | None = None) -> None:
        """One, or else all of them."""
        which = [] if id is None else [itineraries.c.id == self.get(id).id]
        doomed = select(itineraries.c.id).where(self._own, *which)
        with self.alone(), self._database.transaction() as connection:
            for table in (routes, itinerary_sources):
                connection.execute(delete(table).where(table.c.itinerary_id.in_(doomed)))
            connection.execute(delete(itineraries).where(self._own, *which))

    def _entries(self, *filters: ColumnElement[bool]) -> list[Entry]:
        with self._database.transaction() as connection:
            rows = connection.execute(select(itineraries).where(self._own, *filters).order_by(itineraries.c.id))
            return [_entry(row) for row in rows]

    def _row(self, filing: Filing) -> dict[str, Any]:
        assert filing.itinerary, "only a filing that is not stored yet is written"
        body = filing.itinerary.model_dump_json(exclude_defaults=True)
        return {"owner": self._owner, "outline": filing.outline, "faults": json.dumps(filing.faults), "itinerary": body}

    def _offer(self, connection: Connection, filings: Iterable[tuple[Filing, int, bool]]) -> None:
        rows = [
            {
                "itinerary_id": filing.id,
                "owner": self._owner,
                "published": published,
                "popularity": popularity,
                "city": city,
                "days": len(route.days),
                "months": sum(1 << month for month in {*(route.months or _ALL_YEAR)}),
                "style": route.style,
                "tags": sum(_BIT_OF_TAG[tag] for tag in tags),
                "places": f" {' '.join(route.places)} "[:_LONGEST_INDEXED],
                "route": route.model_dump_json(exclude_defaults=True),
            }
            for filing, popularity, published in filings
            for city, route, tags in filing.routes
        ]
        if rows:
            connection.execute(routes.insert(), rows)


def _entry(row: Row[*tuple[Any, ...]]) -> Entry:
    itinerary, faults = Itinerary.model_validate_json(row.itinerary), json.loads(row.faults)
    return Entry(id=row.id, itinerary=itinerary, popularity=row.popularity, published=row.published, faults=faults)
