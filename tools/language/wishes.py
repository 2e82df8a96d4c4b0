"""Rules for named places and for the vocabulary's wishes: what to see, eat and avoid, and how to travel."""

from datetime import date, time
from typing import Any, get_args

from ...trip.place import Sight, Tier
from .fillers import is_plain, unread_words
from .journeys import is_booked
from .lasting import is_true_of_the_traveller, note_if_lasting
from .leg_wishes import by_leg
from .message import OTHER, WAY, Message, Token, pattern
from .names import Cities, Places
from .place_wishes import place_wishes
from .quantities.clocks import Clock
from .reading import Reading
from .route import Route
from .stance import Stance, is_only_talked_about, is_optional, is_part_of_a_reason, is_unwanted, stance
from .subjects import is_asked_of_the_hotel, subject_of
from .terms import Terms
from .trip_days import day_of_trip
from .vocabulary import Term

_HOTEL_NAME = pattern(
    r"(?:(?<![想要])住在?|[订定]了|[订定]好了?|酒店是|\bbooked(?: at)?(?: the)?|\bstaying at(?: the)?) ?\"?"
    r"(?P<name>(?![了好的个]|(?:an?|our|my|the|so|but|and) )[^,;.!?\" 住订定][^,;.!?\"住订定]{0,30}?"
    r"(?:酒店|宾馆|饭店|民宿|客栈| hotel| inn| hostel))"
)
_WITH_SOMEONE = pattern(
    r"住在?(?:我们?)?的?(?:朋友|亲戚|同学|闺蜜|[表堂]?[哥姐弟妹]{1,2}|[爷奶姥舅姑叔]{1,2}|外[婆公]|[小大阿]?姨)家里?"
    r"|\b(?:stay(?:ing)?|crash(?:ing)?) (?:with|at) (?:my|our) "
    r"(?:friend|cousin|aunt|uncle|sister|brother|relative)s?(?:'s)?(?: place)?"
)
_STAYING_AT = pattern(r"(?:'m|'re|am|are) staying at(?: the)?$")
_WORD_BEFORE = pattern(r"[\u4e00-\u9fff]{2,4}$|\b[a-z]+ $")
_TOO = pattern(r"太|too ")
_MOSTLY = pattern(r"主要|为主|多[坐乘用打]|首选|大部分|基本|少|超过|远|\b(?:mostly|mainly|primarily|usually)\b")
_EITHER = pattern(rf"{OTHER}? ?(?:或者?是?|/|、|和|跟|加|\+|or|and)(?: ?(?:坐|乘坐?|by))?")
_IT_IS = pattern(r"(?:那[里边儿]?|因为|感觉|觉得|实在|有点)*|(?:(?:it|that)(?:'s|'d be| is| would be))?(?: just| way)?")
_KINDS = {"interests", "avoid_kinds"}
_BROAD_NOUNS = {"文化", "风景", "风光", "美景"}
_TIERS: tuple[Tier, ...] = get_args(Tier)
_NEED_ASKING_FOR = {"interests", "foods", "mode", "journey.mode", "outbound.mode", "inbound.mode", "must_see"}


def read_wishes(message: Message, reading: Reading, route: Route, today: date) -> None:
    _read_booked_hotel(message, reading)
    _read_stay_with_someone(message, reading)
    for token in message.tokens:
        if token.used or not isinstance(token.value, Places | Terms) or is_part_of_a_reason(message, token):
            continue
        if (mind := stance(message, token)) in ("indifferent", "unclear"):
            token.used = mind == "indifferent"
            reading.fields["slow_trains"] |= token.used and _is_a_slow_train(token)
            continue
        place = token.value.options[0].place if isinstance(token.value, Places) else None
        wishes = place_wishes(message, reading, token, route) if place else _term_wishes(message, reading, token, route)
        if wishes.keys() & _NEED_ASKING_FOR and "terminals" not in wishes and _is_no_wish(message, token, mind):
            continue
        day = day_of_trip(message, token, reading, today)
        token.fields = tuple(field for field, value in wishes.items() if value is not None)
        for field, value in wishes.items():
            token.used = True
            optional = is_optional(message, token) or (field == "local_transport" and _is_not_always(message, token))
            if reading.wish(field, value, day and day.number, optional=optional) and day:
                day.token.used = True
            if day:
                continue
            if not place:
                note_if_lasting(message, reading, token, field, value)
            elif field == "avoid" and mind == "unwanted" and is_true_of_the_traveller(message, token):
                reading.remember("turned_down", place.name.zh)
        if _is_seen_at_night(token):
            for clock in message.near(token, Clock):
                clock.used = clock.used or clock.value == Clock(time(18), time(23))


def _is_a_slow_train(token: Token[Any]) -> bool:
    seat = isinstance(token.value, Terms) and token.value.options[0].wanted.get("seat_class")
    return seat in ("hard_seat", "hard_sleeper", "soft_sleeper")


def _is_no_wish(message: Message, token: Token[Any], mind: Stance) -> bool:
    is_a_way = message.masked[token.start] == WAY
    if is_a_way and mind == "unwanted" and message.near(token, Clock):
        token.used = True  # "no flights before 10" refuses an hour, and not flying
        return True
    complained_of = is_a_way and any(_TOO.match(message.quote(term)) for term in message.near(token, Terms))
    return mind == "wanted" and (complained_of or is_only_talked_about(message, token))


def _is_not_always(message: Message, token: Token[Terms]) -> bool:
    return bool(_MOSTLY.search(message.clause(token)) or _alternative(message, token, "local_transport"))


def _alternative(message: Message, token: Token[Terms], field: str) -> Token[Terms] | None:
    """The other half of 高铁或飞机, or of 地铁和打车."""
    own = token.value.options[0].wanted.get(field)
    for other in message.near(token, Terms):
        first, second = sorted((token, other), key=lambda each: each.start)
        if other.value.options[0].wanted.get(field, own) != own and _EITHER.fullmatch(message.between(first, second)):
            return other
    return None


def _wants_other_beds(message: Message, token: Token[Terms], beds: int) -> bool:
    """A request has one kind of room, so 一间大床房和一间双床房 cannot be kept to."""
    others = (other for other in message.near(token, Terms) if other.value.options[0].wanted.get("beds", beds) != beds)
    return any(not is_unwanted(message, other) for other in others)


def _is_seen_at_night(token: Token[Any]) -> bool:
    """Then 晚上 beside it asks for nothing that will not happen anyway."""
    if isinstance(token.value, Places):
        return any(isinstance(o.place, Sight) and o.place.best == "evening" for o in token.value.options)
    return any("night_view" in term.wanted.values() for term in token.value.options)


def _term_wishes(message: Message, reading: Reading, token: Token[Terms], route: Route) -> dict[str, Any]:
    subject, mind = subject_of(message, token), stance(message, token)
    fitting = (term for term in token.value.options if term.about in (None, subject))
    term = min(fitting, key=lambda term: term.about is None, default=Term())
    wishes = dict(term.wanted if mind == "wanted" else term.unwanted if mind == "unwanted" else {})
    if "吃过" in message.before(token)[-3:] or (wishes.keys() & _KINDS and _ends_a_name(message, token)):
        return {}
    if _only_rounds_off(message, token) or (term.wanted == term.unwanted != {} and _follows_a_refusal(message, token)):
        token.used = True
        return {}
    if wishes.keys() & {"interests", "foods"} and is_asked_of_the_hotel(message, token):
        return {}  # 酒店要有酒吧 asks for no night out
    if "mode" in wishes and mind == "wanted" and _alternative(message, token, "mode"):
        token.used = True
        return {}
    if "local_transport" in wishes and (other := _alternative(message, token, "local_transport")):
        token.used = True
        if other.start < token.start:
            return {}
    if "beds" in wishes and _wants_other_beds(message, token, wishes["beds"]):
        return {}
    if step := wishes.pop("stay_step", None):
        wishes |= _one_step(reading, step)
    if "hotel_brand" in wishes and (is_booked(message, token) or _STAYING_AT.search(message.before(token))):
        wishes = {"booked_hotel": wishes["hotel_brand"]}
    return by_leg(message, reading, token, route, wishes)


def _follows_a_refusal(message: Message, token: Token[Terms]) -> bool:
    """In 不去成都了，太累了 the complaint is of what has just been dropped."""
    earlier = message.of(object, (max(token.start - 40, 0), token.start))[-1:]
    is_of_it = _IT_IS.fullmatch(message.before(token))
    return bool(is_of_it) and any(isinstance(o.value, Cities | Places) and is_unwanted(message, o) for o in earlier)


def _only_rounds_off(message: Message, token: Token[Terms]) -> bool:
    """酒吧文化 and 人文风景 are one liking each, which the first word names."""
    return message.text[token.start : token.end] in _BROAD_NOUNS and any(
        other.end == token.start and other.fields in (("interests",), ("foods",))
        for other in message.near(token, Terms)
    )


def _ends_a_name(message: Message, token: Token[Terms]) -> bool:
    """大英博物馆 and "the Getty Museum" are places that we do not know, and no liking for museums."""
    word = _WORD_BEFORE.search(message.masked, max(token.start - 20, 0), token.start)
    if word and word[0].isascii():
        return message.original[word.start()].isupper() and not is_plain(word[0])
    is_a_building = message.text[token.end - 1] in "馆园院镇街学场庙区"
    return bool(word and is_a_building and unread_words(Message(word[0]))[-2:].isalpha())


def _one_step(reading: Reading, step: int) -> dict[str, Any]:
    """A cheaper or a better hotel than the one in the last plan."""
    if reading.last_tier is None:
        return {"stay_tier": "budget" if step < 0 else "luxury"}
    index = _TIERS.index(reading.last_tier) + step
    return {"stay_tier": _TIERS[min(max(index, 0), len(_TIERS) - 1)], "cheapest_room": index < 0, "stars": None}


def _read_stay_with_someone(message: Message, reading: Reading) -> None:
    for match in _WITH_SOMEONE.finditer(message.text):
        if not is_unwanted(message, Token(None, *match.span())):
            reading.wish("own_lodging", True)
            reading.read_spans.append(match.span())


def _read_booked_hotel(message: Message, reading: Reading) -> None:
    """A hotel's name may hold a city, a sight or a term, none of which is then a wish."""
    for match in _HOTEL_NAME.finditer(message.text):
        name = Token(None, *match.span("name"))
        if is_booked(message, name) and not any(mark == WAY for mark in message.masked[name.start : name.end]):
            reading.wish("booked_hotel", message.quote(name))
            reading.read_spans.append((name.start, name.end))
            for token in message.of(object, (name.start, name.end)):
                token.used = True
