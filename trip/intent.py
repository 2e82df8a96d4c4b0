"""What a message is for."""

from typing import Literal

from .base import Value
from .request import TripRequest

Topic = Literal["journeys", "hotels", "weather", "hours"]
Extra = Literal["all", "changes", "stops", "other_days", "compare"]
"""What a look-up of journeys shows only on request."""
Intent = Literal["plan", "lookup", "ideas", "question", "undo", "forget", "order"]


class Aside(Value):
    """A look-up or a call for ideas. It is kept beside the thread's trip, which it leaves alone."""

    intent: Literal["lookup", "ideas"]
    topics: tuple[Topic, ...] = ()
    extras: tuple[Extra, ...] = ()
    request: TripRequest = TripRequest()
    places: tuple[str, ...] = ()
    suggested: tuple[str, ...] = ()
    ruled_out: tuple[str, ...] = ()
    """Cities not to suggest, by their Chinese names."""
    warm: bool = False
    """Only places that are warm at the time are to be suggested."""
