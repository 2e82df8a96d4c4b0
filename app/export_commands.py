"""`tripwright export`: a stored trip as a file."""

import sys
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from .options import User
from .stored import open_database

if TYPE_CHECKING:
    from ..trip.reply import Reply


class Format(StrEnum):
    MD = "md"
    ICS = "ics"
    HTML = "html"
    CSV = "csv"


FormatOption = Annotated[
    Format, typer.Option(description="Markdown, a calendar file, a page to print, or the expenses.")
]


def export(
    thread: Annotated[str, typer.Option(metavar="ID", description="The thread whose trip it is.")],
    user: User = None,
    format: FormatOption = Format.MD,
) -> None:
    """Print a thread's latest plan as Markdown, a calendar file, a web page or a table of expenses."""
    _write(thread, user, format, now=None)


def export_reply(reply: "Reply", user: str | None, format: Format, now: datetime | None) -> None:
    """What the file has no place for goes to stderr."""
    from ..tools.answer.page import unmet_section
    from ..tools.language.folding import language_of
    from ..trip.reply import Notes
    from .terminal import show_thread

    if reply.plan:
        _write(reply.thread_id, user, format, now)
        aside = unmet_section(Notes(relaxed=reply.relaxed, unapplied=reply.unapplied), language_of(reply.query, None))
    else:
        aside = f"tripwright: There is no plan to export. {reply.text.strip()}"
    if aside:
        print(aside, file=sys.stderr)
    show_thread(reply.thread_id, user)
    raise typer.Exit(0 if reply.plan else 1)


def _write(thread: str, user: str | None, format: Format, now: datetime | None) -> None:
    from ..memory.conversations import Conversations
    from ..tools.exports import export as exports

    with open_database() as database:
        conversations = Conversations(database)
        conversations.require(thread, user)
        trip = conversations.load(thread, user).trip
    if not trip.planned:
        print("tripwright: This thread has no plan yet.", file=sys.stderr)
        raise typer.Exit(1)
    plan, request = trip.planned.plan, trip.planned.request
    file = exports.export(plan, trip.planned.language, format.value, uid=thread, request=request, now=now)
    # As bytes, since Windows would add a second carriage return to each of a calendar's lines.
    sys.stdout.buffer.write(file.text.encode())
    sys.stdout.buffer.flush()
