"""`tripwright orders`. Travellers come from prompts or a file, and never from arguments, which others can see."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..trip.errors import FileError, UsageError
from .moments import moment_of
from .options import Json

if TYPE_CHECKING:
    from ..graph.orders import Orders
    from ..trip.reply import Reply
    from ..trip.traveller import Traveller


class Action(StrEnum):
    LIST = "list"
    AUDIT = "audit"
    CONFIRM = "confirm"
    DECLINE = "decline"
    CANCEL = "cancel"
    RESOLVE = "resolve"


def orders(
    action: Annotated[Action, typer.Argument(description="cancel only proposes, and shows the fee.")] = Action.LIST,
    id: Annotated[
        str | None, typer.Argument(description="A proposal's, to confirm or decline; an order's, to cancel or resolve.")
    ] = None,
    travellers: Annotated[
        Path | None, typer.Option(metavar="FILE", description="A JSON list of them, in place of the prompts.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", description="Confirm this very proposal without being asked.")] = False,
    booked: Annotated[bool, typer.Option("--booked", description="To resolve: the supplier has it.")] = False,
    gone: Annotated[bool, typer.Option("--gone", description="To resolve: the supplier does not have it.")] = False,
    thread: Annotated[str | None, typer.Option(metavar="ID", description="List only this thread's.")] = None,
    user: Annotated[str | None, typer.Option(metavar="ID", description="Whose they are.")] = None,
    now: Annotated[str | None, typer.Option(metavar="ISO", description="As of this moment.")] = None,
    as_json: Json = False,
) -> None:
    """List, confirm or cancel orders. Exits with 1 if one failed, and 3 if a confirmation is still needed."""
    from ..graph.planner import Planner
    from ..settings import Settings
    from ..trip.edits import CancelOrder
    from .order_terminal import show_audit, show_orders
    from .terminal import show_reply

    if (id is None) != (action in (Action.LIST, Action.AUDIT)):
        raise UsageError("orders confirm, decline, cancel and resolve take an id; list and audit take none.")
    if booked + gone != (action is Action.RESOLVE):
        raise UsageError("orders resolve takes one of --booked and --gone, and nothing else takes either.")
    moment = moment_of(now)
    with Planner(Settings.with_dotenv()) as planner:
        own = planner.orders(user, now=moment)
        if action is Action.AUDIT:
            return show_audit(own.audit(thread), as_json=as_json)
        if id is None:
            return show_orders(own.listing(thread), own.waiting(thread), as_json=as_json)
        if action is Action.RESOLVE:
            return show_orders([own.resolve(id, stands=booked)], [], as_json=as_json)
        if action is Action.CANCEL:
            edit = CancelOrder(action="cancel_order", orders=(id,))
            reply = planner.plan(edit, user_id=user, thread_id=own.order(id).thread_id, now=moment)
        elif action is Action.DECLINE:
            reply = own.decline(id)
        else:
            reply = _confirm(own, id, _read(travellers) if travellers else None, yes=yes)
    if as_json:
        print(reply.model_dump_json(indent=2))
    else:
        show_reply(reply)
    raise typer.Exit(1 if reply.error else 3 if reply.proposal else 0)


def _confirm(own: "Orders", id: str, travellers: "tuple[Traveller, ...] | None", *, yes: bool) -> "Reply":
    from .order_terminal import agrees_to, ask_for_travellers, show_proposal

    proposal = own.proposal(id)
    if not yes and not sys.stdin.isatty():
        raise UsageError("With no terminal to ask on, give --yes, and --travellers FILE for a booking.")
    if not yes:
        show_proposal(proposal, own.now)
    if travellers is None:
        travellers = ask_for_travellers(proposal) if sys.stdin.isatty() else ()
    if not (yes or agrees_to(proposal, travellers)):
        raise UsageError("Not confirmed, so nothing was sent.")
    return own.confirm(id, travellers)


def _read(file: Path) -> "tuple[Traveller, ...]":
    from ..trip.traveller import read_travellers

    try:
        given = json.loads(file.read_text("utf-8-sig"))
    except (OSError, ValueError, RecursionError):
        raise FileError("--travellers must name a file of JSON in UTF-8 that can be read.") from None
    return read_travellers(given)
