"""What is booked, on its way into a plan and out of it."""

from ..tools.orders.holding import all_held, with_held
from ..tools.orders.keeping import booking_changes
from ..trip.brief import Brief
from ..trip.reply import Notes
from .state import State, Update


def holding(state: State, brief: Brief) -> Brief:
    held = all_held(state["conversation"].orders, state["understood"].trip)
    suited = tuple(each for each in held if each.suits(brief.request))
    mishaps = state["understood"].trip.mishaps
    return brief.model_copy(update={"held": suited, "mishaps": mishaps}) if suited or mishaps else brief


def with_bookings(state: State, update: Update) -> Update:
    """For `schedule`'s last round."""
    conversation, marked, brief = state["conversation"], state["understood"].trip.marked, state["brief"]
    if not (update.get("planned") and (conversation.orders or marked)):
        return update
    planned = with_held(update["planned"], brief.held)
    told = Notes(changes=tuple(booking_changes(conversation, marked, planned, brief.language)))
    return update | {"planned": planned, "notes": [told, *update["notes"]]}
