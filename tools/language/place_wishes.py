"""Rules for a named place: to see it, eat or sleep there, stay near it, travel through it, or keep away."""

from collections.abc import Sequence
from typing import Any

from ...trip.offer import TERMINAL_KINDS
from ...trip.place import Area, Eatery, Hotel, Place, Sight, Terminal
from .journeys import is_booked
from .lasting import is_true_of_the_traveller
from .message import Message, Token, pattern
from .names import Places, is_called
from .reading import Reading
from .route import Route
from .stance import is_optional, stance
from .subjects import subject_of

_EATING = pattern(r"吃|尝|餐|\b(?:eat|dinner|lunch|food|try|meal|restaurant|dining)\b")
_AROUND = pattern(r"^[\"' ]*(?:附近|旁边|周边|一带)|\b(?:near|around|close to)[\"' ]*(?:the ?)?@")
_SIGHTSEEING = pattern(r"(?:[去逛看玩游吃尝]|参观|游览|打卡)(?:一下|一?[看逛])?$")
_IN_SIGHT = pattern(r"(?:[看望]得?[到见]|[能以]看|俯瞰|眺望|面朝|正对)$")
_THE_HOTEL_BEFORE = pattern(r"(?:酒店|房间|民宿)[^,]*,[^,想去]*$")
_A_HOTEL_JUST_BEFORE = pattern(r"(?:酒店|民宿|\bhotel)[^,]*,[^,]*$")
_AN_OUTING = pattern(
    rf"{_EATING.pattern}|[去逛看玩游转走]|\b(?:see|visit|go|walk|stroll|wander|explore|look|shop|time)"
)
_VIEWS = {"湖": "lake_view", "江": "river_view", "河": "river_view", "山": "mountain_view"}


def place_wishes(message: Message, reading: Reading, token: Token[Places], route: Route) -> dict[str, Any]:
    wishes = _wishes(message, reading, token, route)
    if token.value.guessed and wishes:
        said, meant = message.quote(token), next(iter(wishes.values()))
        reading.assume(f"把“{said}”理解为{meant}", f"“{said}” is taken to mean {meant}")
    return wishes


def _wishes(message: Message, reading: Reading, token: Token[Places], route: Route) -> dict[str, Any]:
    language, mind = reading.language, stance(message, token)
    places = _closest(message, token, [o.place for o in token.value.options if o.city in route.destinations])
    if mind == "visited":
        token.used = True
        if is_true_of_the_traveller(message, token):
            reading.remember("visited", token.value.options[0].place.name.zh)
    only_nearby = _AROUND.search(message.after(token)) or _AROUND.search(f"{message.before(token)}@")
    of_the_stay = subject_of(message, token) == "stay" and not _SIGHTSEEING.search(message.before(token))
    of_the_stay |= bool(_view_of(message, token) and _THE_HOTEL_BEFORE.search(message.sentence_before(token)))
    of_the_stay |= bool(only_nearby) and _goes_on_about_the_hotel(message, token)
    hotels = [place for place in places if isinstance(place, Hotel)]
    if hotels and not only_nearby and (of_the_stay or not any(_outranks_a_hotel(message, token, p) for p in places)):
        return _hotel(message, reading, token, hotels) if mind == "wanted" else {}
    if places and of_the_stay:
        area = min(places, key=lambda place: (not isinstance(place, Area), isinstance(place, Eatery)))
        return {"stay_near": area.name[language], **_view_of(message, token)} if mind == "wanted" else {}
    on_the_way = (o.place for o in token.value.options if o.city in (route.origin, *route.destinations))
    if terminal := next((place for place in on_the_way if isinstance(place, Terminal)), None):
        mode = next(mode for mode, kind in TERMINAL_KINDS.items() if kind == terminal.kind)
        return {"terminals": terminal.name[language], "mode": mode} if mind == "wanted" else {}
    eating = bool(_EATING.search(message.before(token)))
    visitable = (place for place in places if isinstance(place, Sight | Eatery))
    place = min(visitable, key=lambda place: isinstance(place, Eatery) != eating, default=None)
    if not place or (only_nearby and _EATING.search(message.clause(token))):
        return {}
    if mind != "wanted":
        return {"avoid": place.name[language]}
    return {"would_like" if is_optional(message, token) else "must_see": place.name[language]}


def _goes_on_about_the_hotel(message: Message, token: Token[Places]) -> bool:
    """In 每晚500以内，故宫附近 the palace says where to sleep."""
    earlier = message.of(object, (max(token.start - 50, 0), token.start))
    last = next((other.fields for other in reversed(earlier) if other.fields), ())
    is_of_a_room = any(field.startswith(("nightly", "stay", "stars", "beds", "hotel")) for field in last)
    is_of_a_room |= bool(_A_HOTEL_JUST_BEFORE.search(message.sentence_before(token)))
    return is_of_a_room and not _AN_OUTING.search(message.clause(token))


def _view_of(message: Message, token: Token[Places]) -> dict[str, Any]:
    """能看到西湖的酒店 has a lake view."""
    view = _VIEWS.get(message.text[token.end - 1])
    return {"stay_features": view} if view and _IN_SIGHT.search(message.before(token)) else {}


def _closest(message: Message, token: Token[Places], places: Sequence[Place]) -> list[Place]:
    """The one spelt exactly so comes first, and then the branch that the rest of the clause has most of."""
    said, (start, end) = message.quote(token), message.clause_of(token)
    around = message.text[max(start, token.start - 20) : token.start] + message.text[token.end : end][:20]
    pairs = {around[at : at + 2] for at in range(len(around) - 1)}

    def distance(place: Place) -> tuple[bool, bool, int]:
        branch = place.name.zh.replace("（", "(").partition("(")[2]
        listed = is_called(place, message.text[token.start : token.end])
        return said not in place.names, not listed, -sum(pair in branch for pair in pairs)

    return sorted(places, key=distance)


def _outranks_a_hotel(message: Message, token: Token[Places], place: Place) -> bool:
    """A hotel's restaurant goes by the hotel's name only where eating is spoken of."""
    return bool(_EATING.search(message.clause(token))) if isinstance(place, Eatery) else not isinstance(place, Hotel)


def _hotel(message: Message, reading: Reading, token: Token[Places], hotels: Sequence[Hotel]) -> dict[str, Any]:
    """Any branch will do for a chain that is named without one."""
    name = hotels[0].name[reading.language]
    if is_booked(message, token):
        return {"booked_hotel": name}
    said = message.quote(token)
    is_a_chain = len(hotels) > 1 and said != name and all(said in hotel.name[reading.language] for hotel in hotels)
    return {"hotel_brand": said if is_a_chain else name}
