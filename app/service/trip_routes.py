"""A thread's trip: reading, editing, exporting and sharing it."""

import asyncio
from datetime import date, datetime
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import HTMLResponse

from ...memory.access import Shares
from ...memory.conversations import Conversations, Planned, Trip
from ...memory.history import History
from ...tools.exports.export import export
from ...tools.library.listing import ListedPlace, city_listing
from ...trip.base import Language, Value
from ...trip.money import Money
from ...trip.plan import CategoryCost, Plan
from ...trip.request import TripRequest
from .context import Asker, Serving, User
from .memory_routes import Limit, Offset
from .messages import Edit, Said
from .turn_routes import Started

router = APIRouter()

_VIEWS_A_MINUTE = 600


class Stored(NamedTuple):
    thread_id: str
    version: int
    planned: Planned


class TripHeading(Value):
    thread_id: str
    origin: str | None
    destinations: tuple[str, ...]
    start_date: date
    days: int
    totals: tuple[Money, ...]


class TripView(Value):
    thread_id: str
    language: Language
    request: TripRequest
    """As it was planned, with its gaps filled."""
    plan: Plan
    costs: tuple[CategoryCost, ...]
    spent: tuple[Money, ...]
    """What counts against the budget."""
    is_shared: bool


class CityPlaces(Value):
    city: str
    places: tuple[ListedPlace, ...]


class Link(Value):
    path: str


def _planned_in(service: Serving, thread_id: str, user_id: str | None) -> Stored | None:
    conversation = Conversations(service.planner.database).load(thread_id, user_id)
    trip, version = conversation.trip, conversation.version
    return Stored(thread_id, version, trip.planned) if trip.planned and version else None


def _stored(thread_id: str, service: Serving, user_id: User) -> Stored:
    Conversations(service.planner.database).require(thread_id, user_id)
    if not (stored := _planned_in(service, thread_id, user_id)):
        raise HTTPException(404, "This thread has no plan yet.")
    return stored


Own = Annotated[Stored, Depends(_stored)]


@router.get("/api/trips")
def list_trips(service: Serving, user_id: User, limit: Limit = 20, offset: Offset = 0) -> list[TripHeading]:
    """The trips among a page of threads."""
    threads = History(service.planner.database, user_id).threads(limit, offset)
    return [
        TripHeading(
            thread_id=each.thread_id,
            origin=each.planned.request.origin,
            destinations=each.planned.request.destinations,
            start_date=each.planned.plan.days[0].date,
            days=len(each.planned.plan.days),
            totals=each.planned.plan.totals,
        )
        for thread in threads
        if (each := _planned_in(service, thread.id, user_id))
    ]


@router.get("/api/trips/{thread_id}")
def read_trip(trip: Own, service: Serving) -> TripView:
    return TripView(
        thread_id=trip.thread_id,
        language=trip.planned.language,
        request=trip.planned.request,
        plan=trip.planned.plan,
        costs=trip.planned.plan.costs(),
        spent=trip.planned.plan.spent(trip.planned.request),
        is_shared=Shares(service.planner.database).any_for(trip.thread_id),
    )


@router.get("/api/trips/{thread_id}/places")
def list_places(trip: Own, service: Serving) -> list[CityPlaces]:
    """What the guide has in the trip's cities, to add or to stay in."""
    library = service.planner.library
    return [
        CityPlaces(city=city.name[trip.planned.language], places=city_listing(city, library.guide(city.id), ()).places)
        for city in library.cities.any_of(*trip.planned.request.destinations)
        if city.id in library.covered
    ]


@router.post("/api/trips/{thread_id}/edits")
async def edit_trip(edit: Edit, thread_id: str, service: Serving, user_id: Asker) -> Started:
    """An edit is a turn, and is followed like one."""
    trip = await asyncio.to_thread(_stored, thread_id, service, user_id)
    job = await service.worker.submit(user_id, thread_id, Said(edit=edit, language=trip.planned.language))
    return Started(turn_id=job.id, thread_id=thread_id)


@router.get("/api/trips/{thread_id}/export", response_class=Response)
def export_trip(
    trip: Own, service: Serving, format: Annotated[Literal["md", "ics", "html", "csv"], Query()] = "md"
) -> Response:
    file = export(
        trip.planned.plan,
        trip.planned.language,
        format,
        uid=trip.thread_id,
        request=trip.planned.request,
        now=service.now,
    )
    saved_as = {"Content-Disposition": f'attachment; filename="trip.{format}"'}
    return Response(file.text, media_type=file.media_type, headers=saved_as)


@router.post("/api/trips/{thread_id}/share")
def share_trip(trip: Own, service: Serving) -> Link:
    """A new read-only link to the plan as it is now."""
    return Link(path=f"/share/{Shares(service.planner.database).create(trip.thread_id, trip.version)}")


@router.delete("/api/trips/{thread_id}/share", status_code=204)
def revoke_links(trip: Own, service: Serving) -> None:
    Shares(service.planner.database).revoke(trip.thread_id)


@router.get("/share/{secret}", response_class=HTMLResponse)
async def open_link(secret: str, request: Request, service: Serving) -> HTMLResponse:
    """It needs no token."""
    await service.count("views of shared trips", request.client and request.client.host, _VIEWS_A_MINUTE)
    page = await asyncio.to_thread(_shared_page, Shares(service.planner.database), secret, service.now)
    return HTMLResponse(page, headers={"Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex"})


def _shared_page(shares: Shares, secret: str, now: datetime | None) -> str:
    trip = Trip.model_validate_json(shares.stored_trip(secret) or "{}")
    if not trip.planned:
        raise HTTPException(404, "This link does not exist, or has been revoked.")
    return export(trip.planned.plan, trip.planned.language, "html", uid=secret, now=now).text
