"""Tripwright: one sentence in, a trip you can really take out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .graph.api import aplan_trip as aplan_trip
    from .graph.api import audit_trail as audit_trail
    from .graph.api import confirm_order as confirm_order
    from .graph.api import decline_order as decline_order
    from .graph.api import list_orders as list_orders
    from .graph.api import plan_trip as plan_trip
    from .graph.api import stream_trip as stream_trip
    from .graph.api import watch_trips as watch_trips
    from .graph.planner import Planner as Planner
    from .settings import Settings as Settings
    from .tools.business.calendar_meetings import read_meetings as read_meetings
    from .tools.library.library import Library as Library
    from .trip.check import check as check
    from .trip.errors import TripwrightError as TripwrightError
    from .trip.meeting import Meeting as Meeting
    from .trip.money import Money as Money
    from .trip.plan import Plan as Plan
    from .trip.reply import Reply as Reply
    from .trip.request import TripEdit as TripEdit
    from .trip.request import TripRequest as TripRequest
    from .trip.traveller import Traveller as Traveller

# Imported on first use, since LangGraph alone takes most of a second.
_HOMES = {
    "aplan_trip": ".graph.api",
    "plan_trip": ".graph.api",
    "stream_trip": ".graph.api",
    "confirm_order": ".graph.api",
    "decline_order": ".graph.api",
    "list_orders": ".graph.api",
    "audit_trail": ".graph.api",
    "watch_trips": ".graph.api",
    "Planner": ".graph.planner",
    "Settings": ".settings",
    "Library": ".tools.library.library",
    "check": ".trip.check",
    "TripwrightError": ".trip.errors",
    "read_meetings": ".tools.business.calendar_meetings",
    "Meeting": ".trip.meeting",
    "Money": ".trip.money",
    "Plan": ".trip.plan",
    "Reply": ".trip.reply",
    "TripEdit": ".trip.request",
    "TripRequest": ".trip.request",
    "Traveller": ".trip.traveller",
}

if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)
