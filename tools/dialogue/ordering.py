"""What a message, or a typed edit, wants of the trip's bookings."""

from dataclasses import replace
from typing import NamedTuple

from ...memory.conversations import Conversation
from ...trip.edits import Book, CancelOrder, MarkBooked, OrderEdit, PlaceStop
from ...trip.held import Held
from ...trip.order import LIVE, OrderAsk
from ...trip.problem import Problem
from ...trip.request import TripEdit
from ..orders.holding import as_marked, part_with, parts_of
from .order_words import OrderWords, order_words
from .turn import Understood
from .understanding import Understanding


class Marking(NamedTuple):
    parts: list[Held]
    booked: bool


def about_orders(said: object, conversation: Conversation) -> OrderAsk | Marking | None:
    planned = conversation.trip.planned
    if isinstance(said, OrderEdit):
        ids = said.items if isinstance(said, Book) else () if isinstance(said, CancelOrder) else (said.item,)
        parts = [part for id in ids if planned and (part := part_with(planned, id))]
        if isinstance(said, MarkBooked):
            return Marking(parts, said.action == "mark_booked")
        if isinstance(said, CancelOrder):
            return OrderAsk(action="cancel", parts=said.orders or None)
        return OrderAsk(action="book", parts=tuple(part.part for part in parts) if ids else None)
    if not isinstance(said, str):
        return None
    words = order_words(said, lambda: [*(parts_of(planned) if planned else ()), *(o.held for o in conversation.orders)])
    return words and _meant(words, said, conversation)


def understand_orders(understanding: Understanding, asked: OrderAsk | Marking) -> Understood:
    conversation, language = understanding.conversation, understanding.language
    trip = conversation.trip
    if isinstance(asked, OrderAsk):
        return understanding.as_it_stands().model_copy(update={"order": asked})
    if not asked.parts:
        zh, en = (
            "是行程里的哪一项？比如“去程订好了”。",
            "Which part of the plan? Say, “mark the outbound train as booked”.",
        )
        return understanding.unreadable(Problem.of(language, "no_such_item", zh, en))
    ordered = {order.held.part for order in conversation.orders if order.state in ("booked", "unpaid")}
    changed = [part for part in asked.parts if not (asked.booked and part.item.booked and part.part in ordered)]
    marked = [held for held in trip.marked if all(held.part != part.part for part in changed)]
    marked += [as_marked(part, language) for part in changed if asked.booked]
    conversation = conversation.model_copy(update={"trip": trip.model_copy(update={"marked": tuple(marked)})})
    understanding = replace(understanding, conversation=conversation)
    understood = understanding.of_value(TripEdit())
    # A ticket is for one day.
    for sight in (part for part in changed if asked.booked and part.item.kind == "sight" and trip.planned):
        pinning = replace(understanding, conversation=conversation.model_copy(update={"trip": understood.trip}))
        understood = pinning.of_value(PlaceStop(action="pin", place=sight.item.name))
    return understood


def _meant(words: OrderWords, said: str, conversation: Conversation) -> OrderAsk | Marking | None:
    trip, verb = conversation.trip, words.verb
    names = None if words.parts is None else tuple(part.part for part in words.parts)
    if verb in ("mark", "unmark", "booked"):
        # Unless it follows the checklist, 酒店订好了 is about a hotel of the traveller's own choosing.
        if not trip.planned or (verb == "booked" and not (words.by_name or trip.is_booking)):
            return None
        current = parts_of(trip.planned)
        everything = any(word in said.lower() for word in ("都", "全", "all", "everything"))
        parts = [p for p in current if (everything if names is None else p.part in names)]
        due = [p for p in parts if words.by_name or p.item.kind != "sight" or p.item.booking or p.item.booked]
        return Marking(due, verb != "unmark")
    if verb in ("agree", "decline") and not (conversation.awaits_confirmation and (verb == "agree" or names is None)):
        return None
    if verb == "cancel":
        ordered = {order.held.part for order in conversation.orders if order.state in LIVE}
        if names is not None and not ordered.intersection(names):
            return None  # 取消酒店 is then a change of plan
        if not ordered and conversation.awaits_confirmation:
            return OrderAsk(action="decline")
    if verb == "book" and names is not None and not (trip.planned and names):
        return None  # 帮我订机票 is then a wish to fly
    return OrderAsk(action=verb, parts=names)
