"""Changes to a plan that are made by pointing at it. Each becomes the wishes that its words would."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .base import Value
from .offer import Mode
from .place import Tier
from .request import MAX_DAYS, SERVICE_NUMBER

Name = Annotated[str, Field(min_length=1, max_length=200)]
DayNumber = Annotated[int, Field(ge=1, le=MAX_DAYS)]


class PlaceStop(Value):
    """`pin` keeps a stop on its day through later changes."""

    action: Literal["add", "move", "pin"]
    place: Name
    day: DayNumber | None = None
    position: int | None = Field(default=None, ge=1, le=50, description="Among that day's sights, counted from 1.")


class DropStop(Value):
    """`unpin` leaves it to the planner whether the stop stays."""

    action: Literal["remove", "unpin"]
    place: Name


class SwapJourney(Value):
    action: Literal["swap_journey"]
    leg: Name = Field(description="The journey item's `leg`.")
    code: str | None = Field(default=None, pattern=SERVICE_NUMBER)
    mode: Mode | None = None

    @model_validator(mode="after")
    def _says_what_for(self) -> Self:
        if not (self.code or self.mode):
            raise ValueError("needs a code or a mode")
        return self


class SwapStay(Value):
    action: Literal["swap_stay"]
    hotel: Name | None = None
    area: Name | None = None
    tier: Tier | None = None

    @model_validator(mode="after")
    def _says_what_for(self) -> Self:
        if not (self.hotel or self.area or self.tier):
            raise ValueError("needs a hotel, an area or a tier")
        return self


class Undo(Value):
    action: Literal["undo"]


class MarkBooked(Value):
    """For what the traveller has booked elsewhere. Later plans keep it."""

    action: Literal["mark_booked", "unmark_booked"]
    item: Name = Field(description="The item's `id`.")


class Book(Value):
    """It only proposes."""

    action: Literal["book"]
    items: tuple[Name, ...] = Field(default=(), max_length=50, description="Items' ids. By default all.")


class CancelOrder(Value):
    """It only proposes."""

    action: Literal["cancel_order"]
    orders: tuple[Name, ...] = Field(default=(), max_length=50, description="Orders' ids. By default all.")


OrderEdit = MarkBooked | Book | CancelOrder
PlanEdit = PlaceStop | DropStop | SwapJourney | SwapStay | Undo | OrderEdit
