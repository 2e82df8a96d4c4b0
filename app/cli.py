"""The `tripwright` command. Each command imports what it needs, so that --help is quick."""

import io
import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from ..trip.errors import TripwrightError, UsageError
from .eval_commands import evaluate
from .export_commands import Format, FormatOption, export, export_reply
from .library_commands import library
from .memory_commands import memory
from .token_commands import token

if TYPE_CHECKING:
    from ..graph.planner import Planner
    from ..settings import Settings

app = typer.Typer(
    description="One sentence in, a trip you can really take out.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Thread = Annotated[str | None, typer.Option(metavar="ID", description="Go on with the trip of this thread.")]
User = Annotated[str | None, typer.Option(metavar="ID", description="Whose thread it is.")]
Now = Annotated[str | None, typer.Option(metavar="ISO", description="Plan as of this moment: 2027-01-02T10:00+08:00.")]
Offline = Annotated[bool, typer.Option("--offline", description="Contact no supplier.")]
Json = Annotated[bool, typer.Option("--json", description="Print JSON and nothing else.")]


@app.command()
def plan(
    text: Annotated[list[str], typer.Argument(description="What you want, in Chinese or English.")],
    thread: Thread = None,
    user: User = None,
    now: Now = None,
    offline: Offline = False,
    json: Json = False,
    format: FormatOption = Format.MD,
) -> None:
    """Plan a trip from one sentence."""
    from .terminal import show_reply, show_thread, watch

    if json and format is not Format.MD:
        raise UsageError("Give --json or --format, not both.")
    moment = _moment(now)
    with _planner(offline) as planner:
        reply = watch(planner.stream(" ".join(text), user_id=user, thread_id=thread, now=moment), quiet=json)
    if json:
        print(reply.model_dump_json(indent=2))
    elif format is not Format.MD:
        export_reply(reply, user, format, moment)
    else:
        show_reply(reply)
        show_thread(reply.thread_id, user)
    raise typer.Exit(1 if reply.status == "failed" else 0)


@app.command()
def chat(thread: Thread = None, user: User = None, now: Now = None, offline: Offline = False) -> None:
    """Plan a trip, and change it, in a conversation."""
    from .terminal import prompts, show_reply, show_thread, watch

    moment = _moment(now)
    with _planner(offline) as planner:
        for text in prompts():
            reply = watch(planner.stream(text, user_id=user, thread_id=thread, now=moment))
            thread = reply.thread_id
            show_reply(reply)
    if thread:
        show_thread(thread, user)


app.command()(export)


@app.command()
def serve(
    port: Annotated[int, typer.Option(ge=0, le=65535, description="0 takes any that is free.")] = 8000,
    host: Annotated[str, typer.Option(description="Any address but loopback needs tokens.")] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", description="A name that it is reached by. It needs tokens.")
    ] = None,
    now: Now = None,
    offline: Offline = False,
) -> None:
    """Start the HTTP service and its page."""
    moment, settings = _moment(now), _settings(offline)

    from .service.application import serve

    serve(settings, host, port, allow_host or (), moment)


@app.command()
def mcp(user: User = None, now: Now = None, offline: Offline = False) -> None:
    """Serve planning and look-ups to another assistant, over MCP on stdin and stdout."""
    from .mcp_server import server_of

    moment = _moment(now)
    with _planner(offline) as planner:
        server_of(planner, user, moment).run()


app.add_typer(token, name="token")
app.command("eval")(evaluate)
app.add_typer(library, name="library")
app.command()(memory)


@app.command()
def doctor(
    live: Annotated[bool, typer.Option("--live", description="Also send each supplier that is on one query.")] = False,
) -> None:
    """Check the settings, and see what each missing key would add. Exits with 1 on a problem."""
    from .doctor import diagnose
    from .terminal import show_diagnoses

    diagnoses = list(diagnose(live=live))
    show_diagnoses(diagnoses)
    raise typer.Exit(any(diagnosis.verdict == "problem" for diagnosis in diagnoses))


def main() -> None:
    # A pipe on Windows would otherwise use a code page with no Chinese in it.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except TripwrightError as error:
        print(f"tripwright: {error}", file=sys.stderr)
        sys.exit(2)


def _settings(offline: bool) -> "Settings":
    from ..settings import Settings

    return Settings.with_dotenv(offline=True) if offline else Settings.with_dotenv()


def _planner(offline: bool) -> "Planner":
    settings = _settings(offline)

    from ..graph.planner import Planner

    return Planner(settings)


def _moment(text: str | None) -> datetime | None:
    """With no offset, it is this computer's local time."""
    try:
        moment = datetime.fromisoformat(text) if text else None
        return moment.astimezone() if moment and not moment.tzinfo else moment
    except (ValueError, OverflowError):
        raise UsageError(f"--now must be like 2027-01-02T10:00+08:00, not {text!r}.") from None
