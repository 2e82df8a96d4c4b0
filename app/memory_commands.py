"""`tripwright memory`: what is stored about a user."""

import json
from collections.abc import Generator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from ..trip.errors import UsageError
from .options import Json
from .stored import open_database

if TYPE_CHECKING:
    from ..memory.archive import Archive


class Action(StrEnum):
    LIST = "list"
    EXPORT = "export"
    FORGET = "forget"


def memory(
    action: Annotated[Action, typer.Argument(description="export prints everything as JSON.")] = Action.LIST,
    user: Annotated[
        str | None, typer.Option(metavar="ID", description="Without it, the threads that have no owner.")
    ] = None,
    fact: Annotated[int | None, typer.Option(metavar="N", description="Forget this fact.")] = None,
    thread: Annotated[
        str | None, typer.Option(metavar="ID", description="Forget this thread, and what it taught.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", description="Forget all of the user's facts, threads and imports.")
    ] = False,
    with_orders: Annotated[
        bool, typer.Option("--with-orders", description="Forget even orders that may still stand. None is cancelled.")
    ] = False,
    as_json: Json = False,
) -> None:
    """List, export or forget a user's facts and threads."""
    if (fact is not None) + (thread is not None) + everything != (action is Action.FORGET):
        raise UsageError("memory forget takes exactly one of --fact, --thread and --all; list and export take none.")
    with _archive(user) as archive:
        if action is Action.EXPORT:
            print(json.dumps(archive.export(), ensure_ascii=False, indent=2))
        elif action is Action.FORGET:
            archive.forget(thread, with_orders=with_orders) if fact is None else archive.forget_fact(fact)
            print("Forgotten.")
        elif as_json:
            print(archive.listing().model_dump_json(indent=2))
        else:
            from .terminal import show_listing

            show_listing(archive.listing())


@contextmanager
def _archive(user: str | None) -> Generator["Archive"]:
    from ..memory.archive import Archive

    with open_database() as database:
        yield Archive(database, user)
