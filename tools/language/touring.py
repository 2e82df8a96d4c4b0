"""Rules for a trip to several cities: their order, the first and the last, day trips, and where it ends."""

from collections.abc import Sequence
from itertools import pairwise

from ...trip.place import City
from .mentions import ENTRY, EXIT, Mention, day_trip_length
from .message import WAY, Message, pattern
from .reading import Reading
from .route import Route

_THEN = pattern(
    r"再|然后|接着|之后|随后|最后|[^最]后去|→|->|\b(?:then|after that|followed by|finally|next(?= ?(?:to|is)?$))"
)
_AS_LISTED = pattern(r"按照?(?:这个|此|以上)?顺序|依次|顺序不[能要]?[变换]|\bin (?:that|this) order\b")
_ANY_ORDER = pattern(r"顺序(?:随便|随意|不限|无所谓|都行|你定)|\b(?:in )?any order\b")
_FIRST = pattern(r"先[去到玩游在]?@|\b(?:first(?: to)? ?@|@ ?first\b)")
_LAST = pattern(rf"最后[去到玩游在]?@|@市? ?[坐乘]?{WAY}?(?:回|返)|\b(?:home|back) from ?@|@ ?last\b(?! (?:time|year))")


def read_touring(message: Message, reading: Reading, route: Route, before: Route) -> None:
    fields, language = reading.fields, reading.language
    if before.destinations and set(before.destinations).isdisjoint(route.destinations):
        fields["in_order"] = False
    for mention in route.mentions:
        if mention.role == "return" and route.destinations and mention.city not in route.destinations:
            mention.token.used = True
            fields["return_to"] = None if mention.city == route.origin else mention.city.name[language]
    if len(route.destinations) < 2:
        return
    if len(before.destinations) == 1 and fields["mode"] == "flight" and not fields["seat_class"]:
        fields["mode"] = None  # it was said when there were no journeys between
        for leg in ("outbound", "inbound"):
            fields[leg] = {**fields[leg], "mode": fields[leg]["mode"] or "flight"}
    going = [m for m in route.mentions if m.role == "destination" and m.city in route.destinations]
    stays = [mention for mention in going if not _is_a_day_trip(message, reading, mention)]
    if not _read_order(message, reading, stays, route.destinations):
        for mention in stays:
            words = f"{message.before(mention.token)}@{message.after(mention.token)}"
            for field, cues in (("first_city", (ENTRY, _FIRST)), ("last_city", (EXIT, _LAST))):
                if mention.token.role == field or any(cue.search(words) for cue in cues):
                    fields[field] = mention.city.name[language]
    comes_from_abroad = route.origin and route.origin.country != route.destinations[0].country
    if fields["first_city"] and comes_from_abroad and not before.origin:
        reading.assume(
            "行程的第一天按动身那天算，长途航班可能次日才到",
            "The first date is taken as the day you set out, and a long flight may land the day after",
        )


def _is_a_day_trip(message: Message, reading: Reading, mention: Mention) -> bool:
    """Also records it, and keeps its one day from being read as the length of the trip."""
    if length := day_trip_length(message, mention.token):
        length.used = True
        name = mention.city.name[reading.language]
        reading.fields["day_trips"] = tuple(dict.fromkeys([*reading.fields["day_trips"], name]))
    return bool(length)


def _read_order(message: Message, reading: Reading, stays: Sequence[Mention], destinations: list[City]) -> bool:
    if free := _ANY_ORDER.search(message.masked):
        reading.read_spans.append(free.span())
        reading.fields.update(in_order=False, first_city=None, last_city=None)
        return True
    # In 去昆明和大理，先大理再昆明 it is the later mentions that give the order.
    last_said = sorted({mention.city: mention for mention in stays}.values(), key=lambda mention: mention.token.start)
    steps = [_THEN.search(message.between(first.token, second.token)) for first, second in pairwise(last_said)]
    others = [city for city in destinations if all(mention.city != city for mention in stays)]
    is_whole = all(city.name[reading.language] in reading.fields["day_trips"] for city in others)
    if listed := _AS_LISTED.search(message.masked):
        reading.read_spans.append(listed.span())
    elif not (steps and all(steps) and is_whole):
        return False
    order = (*(mention.city for mention in last_said), *others) if is_whole else destinations
    names = tuple(city.name[reading.language] for city in order)
    reading.fields.update(in_order=True, destinations=names, first_city=None, last_city=None)
    return True
