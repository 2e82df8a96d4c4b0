"""The direct trains between two places on one day."""

from typing import Literal, Self

from pydantic import AwareDatetime, Field

from .base import Value
from .money import Price
from .offer import SeatClass

Found = Literal["ok", "sold_out", "waiting_list", "not_on_sale", "no_service"]
NotAsked = Literal["offline", "no_supplier", "unavailable"]
BadInput = Literal[
    "unknown_origin", "unknown_destination", "ambiguous_origin", "ambiguous_destination", "same_place",
    "unreadable_date", "past_date", "date_too_far",
]  # fmt: skip


class Seats(Value):
    seat_class: SeatClass
    price: Price = Field(description="For one adult.")
    seats_left: int | None = Field(description="None where there are plenty, or nobody has counted.")
    plenty: bool
    waiting_list: bool = Field(description="None is left, but the railway keeps a list.")


class Train(Value):
    number: str
    origin: str | None = Field(description="The station, as the supplier spells it.")
    destination: str | None
    departs: AwareDatetime
    arrives: AwareDatetime
    minutes: int
    on_sale: bool
    classes: tuple[Seats, ...] = Field(description="The cheapest first.")


class Trains(Value):
    success: bool = Field(description="A supplier has answered, even if with nothing.")
    code: Literal[Found, NotAsked, BadInput]
    data: tuple[Train, ...] = Field(description="In order of departure, with those that are sold out.")
    message: str

    @classmethod
    def failed(cls, code: str, message: str) -> Self:
        return cls.model_validate({"success": False, "code": code, "data": (), "message": message})
