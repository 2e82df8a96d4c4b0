"""Rules for what the traveller has booked, and for what they paid, which is no budget."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from ...trip.base import Language
from ...trip.money import Money
from ...trip.party import rooms_for
from .booked_parts import BOOKED_OR_PAID, LEGS, NOT_SO, PAID, booking_in, parts_in
from .budget import NOT_MONEY, Per
from .corrections import is_corrected
from .message import CITY, MARKS, WAY, Message, Token, pattern
from .purposes import SPENDING
from .quantities.amounts import Amount
from .quantities.days import Length
from .quantities.heads import Heads
from .reading import Reading
from .vocabulary import Companion

_TO_SPEND = pattern(
    r"预算|[以之]内|以下|不[要能]?超|别超|最多|控制|封顶|上限|剩|[还只]有|其[余他它]|打算|准备|计划|[想能再]花|每[天日]|一天|当地|全程|整[个趟]"
    r"|\b(?:budget|under|below|within|max\w*|up to|at most|more than|limit|afford|left|rest|spend|(?:a|per) day)\b"
    r"|\bhave (?:about |only )?\W?\d|\b(?:everything|whole trip)\b"
)
_A_PRICE = pattern(
    rf"(?:^|[{MARKS}共了是费用价格钱计票程店宿返回约]|\b(?:for|at|was|were|is|costs?|total|about|hotel)) ?$"
)
_LEFT_OUT = pattern(
    r"(?:不[用要必]|别)再?[算计](?:[进入在]去?|上)?(?:酒店|住宿|[它这]个?)?(?:了|(?=[里总预,.;]|$))"
    r"|\b(?:don't|do not|no need to) (?:include|count) (?:that|it|the hotel)\b|\bleave (?:that|it) out\b"
)
_A_PART = pattern(r"[定订押]金|首付|尾款|手续费|差价|多[花付]|少[花付]|\b(?:deposit|fees?|extra)\b")
_EACH = pattern(r"^(?:(?P<way>each way)|(?P<night>a night)|(?P<head>each|a person))\b")


class Payment(NamedTuple):
    token: Token[Amount]
    parts: frozenset[str]
    """What it is for: "stay", a leg, or "other". Empty if that is not known."""
    units: frozenset[str]
    heads: int
    nights: int


def claim_payments(message: Message, reading: Reading) -> list[Payment]:
    """Before the budget, the length and the party are read: 两个人三晚1200 changes none of them."""
    if not BOOKED_OR_PAID.search(message.text):
        return []
    payments: list[Payment] = []
    for token in message.of(Amount):
        is_money = not (NOT_MONEY.match(message.after(token)) or is_corrected(message, token))
        if is_money and (parts := _paid_for(message, reading, token)) is not None:
            payments.append(_claim(message, reading, token, parts))
    return payments


def read_bookings(payments: Sequence[Payment], message: Message, reading: Reading) -> None:
    """After the wishes, which may have named the train or the hotel."""
    if not BOOKED_OR_PAID.search(message.text):
        return
    for span in filter(None, (booking_in(message, each) for each in message.clauses)):
        parts = parts_in(message, span)
        # A train's number, or the word for its kind, has been read with its leg.
        if "other" not in parts:
            _book(parts & {"stay"} if WAY in message.clause(Token(None, *span)) else parts, message, reading)
    left_out = reading.fields["booked_hotel"] is not None and _LEFT_OUT.search(message.text)
    if left_out and parts_in(message, (0, left_out.end())) == {"stay"}:
        reading.fields.update(own_lodging=True)
        message.add([Token(None, *left_out.span(), used=True)])
    for payment in payments:
        if not _record(payment, message, reading):
            start, end = message.clause_of(payment.token)
            reading.unapplied.append(message.original[start:end].strip())
            reading.read_spans.append((start, end))


def _paid_for(message: Message, reading: Reading, token: Token[Amount]) -> set[str] | None:
    """None if it is a sum to spend."""
    start, end = message.clause_of(token)
    others = [each for each in message.near(token, Amount) if each is not token]
    start = max([start, *(each.end for each in others if each.end <= token.start)])
    end = token.end if any(each.start > token.start for each in others) else end
    words, parts = message.text[start:end], parts_in(message, (start, end))
    is_paid = PAID.search(message.text, start, token.start)
    if not is_paid and (
        _TO_SPEND.search(words) or not (SPENDING.search(words) or _A_PRICE.search(message.before(token)))
    ):
        return None
    earlier = [span for span in message.clauses if span[0] <= token.start][-5:]
    booking = next(filter(None, (booking_in(message, span) for span in reversed(earlier))), None)
    booked = parts_in(message, booking) if booking else set[str]()
    if not is_paid and (not booking or not _kinds(parts) <= _kinds(booked)):
        return None  # 机票订好了，酒店400一晚
    if _A_PART.search(words) or NOT_SO.search(words):
        return set()
    if not booking or (parts and (is_paid or booking[1] < token.start)):
        return parts
    since = (booking[1], max(token.start, booking[1]))
    is_of_the_trip = CITY in message.masked[slice(*since)] or any(
        not each.value.nights_only for each in message.of(Length, since)
    )
    if is_of_the_trip and not is_paid:  # 酒店订好了，去北京3天，5000
        return set() if reading.last_days or len(message.of(Amount)) > 1 else None
    return parts or (booked if _kinds(parts_in(message, since)) <= _kinds(booked) else set())


def _kinds(parts: set[str] | frozenset[str]) -> set[str]:
    return {part if part in ("stay", "other") else "journey" for part in parts}


def _claim(message: Message, reading: Reading, token: Token[Amount], parts: set[str]) -> Payment:
    """A count beside it is left to be read as the trip's, if nothing else gives that."""
    token.used, near, heads, nights = True, message.near(token, object), 0, 0
    elsewhere = [each.value for each in message.tokens if each not in near]
    has_a_party = reading.fields["adults"] or any(isinstance(each, Heads | Companion) for each in elsewhere)
    has_a_length = reading.planned_days or any(isinstance(each, Length) for each in elsewhere)
    units = {each.lastgroup or "" for each in [_EACH.match(message.after(token))] if each}
    for other in near:
        if isinstance(other.value, Per):
            units, other.used = units | {other.value.unit}, True
        elif isinstance(other.value, Heads) and other.value.who != "rooms" and has_a_party:
            heads, other.used = heads + other.value.number, True
        elif isinstance(other.value, Length) and other.value.nights_only:
            nights = other.value.days - 1
            other.used = nights == 1 or bool(has_a_length)
    units |= {unit for unit, number in (("head", heads), ("night", nights)) if number == 1}
    reading.read_spans += [words.span() for words in PAID.finditer(message.text, *message.clause_of(token))]
    return Payment(token, frozenset(parts), frozenset(units), heads * (heads > 1), nights * (nights > 1))


def _book(parts: set[str] | frozenset[str], message: Message, reading: Reading) -> None:
    fields = reading.fields
    for leg in parts.intersection(LEGS):
        reading.wish(f"{leg}.booked", True)
    if "stay" in parts and not fields["booked_hotel"]:
        is_named = any("hotel_brand" in token.fields for token in message.tokens)
        fields.update(booked_hotel=fields["hotel_brand"] if is_named else "", hotel_brand=None)


def _record(payment: Payment, message: Message, reading: Reading) -> bool:
    fields, (amount, currency), units = reading.fields, payment.token.value, payment.units
    adults, children, nights = fields["adults"] or 1, fields["children"] or 0, (reading.planned_days or 1) - 1
    kinds, legs = _kinds(payment.parts), list(_legs(payment, fields))
    amount *= adults + children if "head" in units else 1
    has_one_hotel = len({*fields["destinations"]} - {*fields["day_trips"]}) <= 1
    if kinds == {"stay"} and has_one_hotel and (nights or "night" not in units):
        rooms = 1 if "head" in units else fields["rooms"] or rooms_for(adults, children)
        amount *= nights * rooms if "night" in units else 1
    elif kinds == {"journey"} and legs:
        amount *= len(legs) if "way" in units else 1
    else:
        return False
    paid = Money(amount=amount, currency=currency or (fields["budget"]["currency"] if fields["budget"] else "CNY"))
    if not currency and (reading.language is Language.EN or paid.currency != "CNY"):
        said = message.quote(payment.token)
        reading.assume(f"{said}按{paid.currency}计", f"{said} is taken to be in {paid.currency}")
    _book({*payment.parts, *legs} - ({*LEGS} - {*legs}), message, reading)
    for leg in legs:
        reading.wish(f"{leg}.paid", paid.times(Decimal(1) / len(legs)).model_dump())
    if len(legs) > 1:
        reading.assume(f"{paid}按往返合计，去程和返程各算一半", f"{paid} is taken to cover both ways, half each")
    if not legs:
        fields.update(hotel_paid=paid.model_dump(), own_lodging=False)
    if legs and payment.heads not in (0, adults + children):
        reading.assume(
            f"{paid}是{payment.heads}个人的票，这次共{adults + children}人；没买的票不在合计里，还要另买",
            f"{paid} is for {payment.heads}, and the party is {adults + children}; any other ticket is still to "
            "buy, and is not in the total",
        )
    elif nights and payment.nights not in (0, nights):
        reading.assume(
            f"你订了{payment.nights}晚，行程是{nights}晚，请核对；{paid}已全部计入",
            f"You booked {payment.nights} nights and the trip has {nights}, so check that; all of {paid} is counted",
        )
    return True


def _legs(payment: Payment, fields: dict[str, Any]) -> Iterator[str]:
    for leg in LEGS[: 1 if fields["one_way"] else 2]:
        if not payment.parts.isdisjoint((leg, fields[leg]["code"])):
            yield leg
