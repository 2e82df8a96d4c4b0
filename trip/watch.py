"""What one recheck of the saved trips has found."""

from typing import Literal

from pydantic import Field

from .base import Value
from .plan import Plan


class WatchFinding(Value):
    kind: Literal["vanished", "price", "weather"]
    text: str


class WatchedTrip(Value):
    thread_id: str
    user_id: str | None
    findings: tuple[WatchFinding, ...] = Field(default=(), description="Only those not reported before.")
    alternative: Plan | None = Field(default=None, description="It replaces the plan only once it is accepted.")
    changes: tuple[str, ...] = ()
    text: str = Field(default="", description="What the thread was told, as Markdown.")
    unchecked: tuple[str, ...] = Field(default=(), description="Suppliers that gave no fresh answer.")
    error: str | None = Field(default=None, description="Why the trip could not be rechecked.")


class WatchReport(Value):
    trips: tuple[WatchedTrip, ...] = Field(description="Every trip that is not over.")
