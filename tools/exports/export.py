"""A plan as a file."""

from datetime import datetime
from typing import Literal, NamedTuple

from ...trip.base import Language
from ...trip.plan import Plan
from ...trip.request import TripRequest
from .calendar_file import calendar_file
from .document import Document
from .expenses import expenses
from .print_view import print_view
from .public import public_copy

__all__ = ["Export", "Format", "export", "public_copy"]

Format = Literal["md", "ics", "html", "csv"]


class Export(NamedTuple):
    text: str
    media_type: str
    suffix: str
    """With its dot."""


def export(
    plan: Plan,
    language: Language,
    format: Format,
    *,
    uid: str,
    request: TripRequest | None = None,
    now: datetime | None = None,
) -> Export:
    """`uid` is a lasting key for the trip, and is never shown. With no `request`, it exports the public copy."""
    shown = plan if request else public_copy(plan, language)
    document = Document(shown, request, language, now or datetime.now().astimezone())
    match format:
        case "md":
            return Export(document.markdown(), "text/markdown; charset=utf-8", ".md")
        case "ics":
            return Export(calendar_file(document, uid), "text/calendar; charset=utf-8", ".ics")
        case "html":
            return Export(print_view(document), "text/html; charset=utf-8", ".html")
        case "csv":
            return Export(expenses(shown, language), "text/csv; charset=utf-8", ".csv")
