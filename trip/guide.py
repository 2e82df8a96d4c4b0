"""What the library knows about one destination: the schema of a guide file."""

from collections import Counter
from datetime import date
from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from .base import Language, Text, Value
from .money import Rate
from .place import Amount, Area, Eatery, Hotel, Id, Island, Meal, Month, Place, Sight, Terminal

Style = Literal["classic", "family", "slow"]


class RouteDay(Value):
    theme: Text | None = None
    places: tuple[Id, ...] = Field(min_length=1, description="Sights, the most important first.")


class Route(Value):
    id: Id
    name: Text
    style: Style = "classic"
    months: tuple[Month, ...] = Field(default=(), description="If it is for a season.")
    area: Id | None = None
    days: tuple[RouteDay, ...] = Field(min_length=1)
    popularity: int = Field(default=1, description="How many imported trips are this one, or nearly.")
    source: Literal["guide", "own", "published"] = "guide"

    @property
    def places(self) -> list[str]:
        return [id for day in self.days for id in day.places]


class Caution(Value):
    """Something about the whole destination that changes a plan. One about crowds is for public holidays only."""

    kind: Literal["season", "altitude", "permit", "crowds"]
    months: tuple[Month, ...] = Field(default=(), description="If it holds for only part of the year.")
    text: Text


class LocalCosts(Value):
    taxi_start: Amount
    taxi_start_km: float
    taxi_per_km: Amount
    transit_factor: float = Field(default=1, gt=0, description="Fares here, over those of mainland China.")
    meal: dict[Meal, Amount] = Field(min_length=3, description="A plain meal for one, anywhere in town.")
    child_tickets: bool = Field(default=True, description="Public sights are free under 6, and half price under 18.")


class Guide(Value):
    city: Id
    provenance: str = Field(description="Who compiled the facts, such as 'model-compiled'.")
    credit: Text | None = Field(default=None, description="Where the facts come from, as the answer must say it.")
    as_of: date
    currency: str = Field(pattern="^[A-Z]{3}$")
    rate: Rate | None = Field(default=None, description="Set by the library, if it has converted the file's amounts.")
    intro: Text
    cautions: tuple[Caution, ...] = ()
    usual_days: int = Field(ge=1, description="How long a first visit usually is.")
    icons: tuple[Id, ...] = Field(
        default=(), description="The one or two sights that a first visit should not miss, in order."
    )
    costs: LocalCosts
    terminals: tuple[Terminal, ...] = Field(min_length=1, description="The main one of each kind first.")
    islands: tuple[Island, ...] = ()
    sights: tuple[Sight, ...] = Field(min_length=1)
    eateries: tuple[Eatery, ...] = ()
    hotels: tuple[Hotel, ...] = ()
    areas: tuple[Area, ...] = Field(min_length=1, description="The usual one first.")
    routes: tuple[Route, ...] = ()

    @property
    def places(self) -> tuple[Place, ...]:
        return (*self.sights, *self.eateries, *self.hotels, *self.areas, *self.terminals)

    def place_named(self, name: str | None, language: Language) -> Place | None:
        return next((place for place in self.places if place.name[language] == name), None) if name else None

    @property
    def source(self) -> str:
        """As each of its prices names it."""
        converted = self.rate and f", from {self.rate.base} at {self.rate.source}'s rate of {self.rate.date}"
        return f"{self.provenance} guide{converted or ''}"

    @cached_property
    def sight(self) -> dict[str, Sight]:
        return {sight.id: sight for sight in self.sights}

    @cached_property
    def area(self) -> dict[str, Area]:
        return {area.id: area for area in self.areas}

    @cached_property
    def lists_tickets(self) -> bool:
        """Where none has a price, the lack of one says nothing against a sight."""
        return any(sight.ticket for sight in self.sights)

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        islands = {None, *(island.id for island in self.islands)}
        faults = [f"id {id} is used twice" for id, n in Counter(p.id for p in self.places).items() if n > 1]
        faults += [f"{p.id} is on unknown island {p.island}" for p in self.places if p.island not in islands]
        faults += [f"icon {id} is not a sight" for id in self.icons if id not in self.sight]
        for route in self.routes:
            visits = Counter(route.places)
            faults += [f"route {route.id} names unknown sight {id}" for id in visits if id not in self.sight]
            faults += [f"route {route.id} visits {id} twice" for id, n in visits.items() if n > 1]
            if route.area and route.area not in self.area:
                faults.append(f"route {route.id} names unknown area {route.area}")
        if faults:
            raise ValueError("; ".join(faults))
        return self
