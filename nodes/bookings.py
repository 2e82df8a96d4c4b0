"""What is booked, on its way into a plan and out of it."""

from ..tools.language.names import Names
from ..tools.language.spelling import respell
from ..tools.orders.holding import all_held, replaced_parts, with_held
from ..tools.orders.keeping import booking_changes, outgrown, payments_due
from ..trip.brief import Brief
from ..trip.reply import Notes
from .state import State, Update


def holding(state: State, brief: Brief, names: Names) -> Brief:
    """A wish that is only spelt in another language now has not changed."""
    held = all_held(state["conversation"].orders, state["understood"].trip)
    respelt = (each.model_copy(update={"request": respell(each.request, names, brief.language)[0]}) for each in held)
    suited = tuple(each for each in respelt if each.suits(brief.request))
    trip = state["understood"].trip
    known = {"held": suited, "replaced": replaced_parts(trip.planned, brief.request), "mishaps": trip.mishaps}
    return brief.model_copy(update=known) if any(known.values()) else brief


def with_bookings(state: State, update: Update) -> Update:
    """For `schedule`'s last round. What was open to change may have been chosen again."""
    conversation, trip, language = state["conversation"], state["understood"].trip, state["brief"].language
    if not (update.get("planned") and (conversation.orders or trip.marked or state["brief"].replaced)):
        return update
    planned = with_held(update["planned"], all_held(conversation.orders, trip))
    told = Notes(
        changes=(
            *booking_changes(conversation, trip.marked, planned, language),
            *outgrown(state["brief"].replaced, planned, language),
        ),
        assumptions=tuple(payments_due(conversation.orders, language)),
    )
    return update | {"planned": planned, "notes": [told, *update["notes"]]}
