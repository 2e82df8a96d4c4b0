"""Whether a way to travel is for the whole trip, or only for the journey out or back."""

from typing import Any

from .gateways import GATEWAYS
from .journeys import legs_meant
from .message import WAY, Message, Token, pattern
from .reading import Reading
from .route import Route

_INTO = pattern(rf"{WAY} (?:into|out of)")
_ALL_THE_WAY = pattern(r"全程|都|只|\b(?:only|all|every\w*|between|throughout)\b")
_FLYING_ON = pattern(r"(?:再|然后)坐?飞|\bthen fly\b")


def by_leg(
    message: Message, reading: Reading, token: Token[Any], route: Route, wishes: dict[str, Any]
) -> dict[str, Any]:
    """A wish for the whole trip takes the place of each leg's own."""
    legs, wishes = legs_meant(message, token), wishes.copy()
    if wishes.keys() & {"mode", "seat_class"}:
        # A travel policy judges one class for the trip.
        is_its_own = len(legs) == 1 and not reading.fields["meetings"]
        wishes["journey.seat_class"] = wishes.pop("seat_class", None) if is_its_own else None
    if "mode" in wishes:
        is_its_own = len(legs) == 1 or _is_flown_to(message, token, wishes, route)
        if is_its_own:
            wishes["journey.mode"] = wishes.pop("mode")
        elif not any({"outbound.mode", "inbound.mode"} <= {*other.fields} for other in message.tokens):
            wishes["journey.mode"] = None
    return {field.replace("journey.", f"{leg}."): value for field, value in wishes.items() for leg in legs}


def _is_flown_to(message: Message, token: Token[Any], wishes: dict[str, Any], route: Route) -> bool:
    """Flying from home to several cities says nothing of the journeys between them."""
    flies = wishes["mode"] == token.value.options[0].wanted.get("mode") == "flight"
    if len(route.destinations) < 2 or not flies or "seat_class" in wishes:
        return False
    ends = [m.token for m in route.mentions if m.city == route.origin or m.token.role in GATEWAYS]
    clause, span = message.clause(token), message.clause_of(token)
    is_at_an_end = any(other in ends for other in message.near(token, object)) or _INTO.search(clause)
    return bool(is_at_an_end) and not _ALL_THE_WAY.search(clause) and not _FLYING_ON.search(message.text, *span)
