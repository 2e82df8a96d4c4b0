"""A sight that several cities have, such as 迪士尼, in a message that names none of them as its goal."""

from ...trip.geo import distance_km
from ...trip.place import Sight
from .message import Message, Token
from .names import GuidePlace, Places
from .reading import Reading
from .route import Route
from .stance import stance

_WORTH_A_TRIP = 3  # fame: every other city has a 人民公园
_SAME_SIGHT_KM = 30


def settle_namesakes(message: Message, reading: Reading, route: Route) -> Route:
    """The one in the traveller's own city is meant, if there is one. Otherwise they are asked."""
    for token in () if route.destinations else message.of(Places):
        options = _namesakes(token)
        if len(options) < 2 or stance(message, token) != "wanted":
            continue
        if all(distance_km(option.place.point, options[0].place.point) < _SAME_SIGHT_KM for option in options):
            # One sight in several guides, as 乐山大佛 is, belongs to the nearest town.
            towns = (option.city for option in options if option.city != route.origin)
            town = min(towns, key=lambda city: distance_km(city.point, options[0].place.point))
            return route._replace(destinations=[town])
        if local := next((option for option in options if option.city == route.origin), None):
            token.value.options[:] = [local]
            said, name = message.quote(token), local.place.name
            reading.assume(f"把“{said}”理解为{name.zh}", f"“{said}” is taken to mean {name.en}")
            return route._replace(origin=None, destinations=[local.city])
        token.used = True
        reading.wish("must_see", message.quote(token))
        *others, last = map(_label, options)
        reading.object(
            "ambiguous_destination",
            f"你说的是{'、'.join(zh for zh, _ in others)}，还是{last[0]}？",
            f"Do you mean {', '.join(en for _, en in others)} or {last[1]}?",
        )
        break
    return route


def _namesakes(token: Token[Places]) -> list[GuidePlace]:
    """One a city, those in China first."""
    known = [o for o in token.value.options if isinstance(o.place, Sight) and o.place.fame >= _WORTH_A_TRIP]
    one_each = {option.city: option for option in reversed(known)}.values()
    return [] if token.value.guessed else sorted(one_each, key=lambda o: (o.city.country != "CN", o.city.id))


def _label(option: GuidePlace) -> tuple[str, str]:
    city, name = option.city.name, option.place.name
    return (
        name.zh if city.zh in name.zh else f"{city.zh}的{name.zh}",
        name.en if city.en in name.en else f"{name.en} in {city.en}",
    )
