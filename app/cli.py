"""The `tripwright` command. Each command imports what it needs, so that --help is quick."""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..trip.errors import TripwrightError, UsageError
from .business_options import GradeOption, MeetingsOption, PolicyOption, business_message
from .eval_commands import evaluate
from .export_commands import Format, FormatOption, export, export_reply
from .library_commands import library
from .memory_commands import memory
from .moments import moment_of
from .options import Json, Now, Offline, Thread, User
from .order_commands import orders
from .startup import collect_rarely, loading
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


@app.command()
def plan(
    text: Annotated[list[str] | None, typer.Argument(description="What you want, in Chinese or English.")] = None,
    thread: Thread = None,
    user: User = None,
    now: Now = None,
    offline: Offline = False,
    json: Json = False,
    format: FormatOption = Format.MD,
    meetings: MeetingsOption = None,
    policy: PolicyOption = None,
    grade: GradeOption = None,
) -> None:
    """Plan a trip from one sentence."""
    from .terminal import show_reply, show_thread, watch

    if json and format is not Format.MD:
        raise UsageError("Give --json or --format, not both.")
    moment = moment_of(now)
    message = business_message(text, meetings, grade, moment)
    with _planner(offline, policy) as planner:
        reply = watch(planner.stream(message, user_id=user, thread_id=thread, now=moment), quiet=json)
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
    from .order_terminal import offer_to_confirm
    from .terminal import prompts, show_reply, show_thread, watch

    moment = moment_of(now)
    with _planner(offline) as planner:
        for text in prompts():
            reply = watch(planner.stream(text, user_id=user, thread_id=thread, now=moment))
            thread = reply.thread_id
            show_reply(reply)
            offer_to_confirm(reply, planner.orders(user, now=moment))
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
    moment, settings = moment_of(now), _settings(offline)

    from .service.application import serve

    serve(settings, host, port, allow_host or (), moment)


@app.command()
def mcp(user: User = None, now: Now = None, offline: Offline = False) -> None:
    """Serve planning and look-ups to another assistant, over MCP on stdin and stdout."""
    from .mcp_server import server_of

    moment = moment_of(now)
    with _planner(offline) as planner:
        with loading():
            planner.warm_up()
        server_of(planner, user, moment).run()


@app.command("watch")
def watch_trips(
    user: Annotated[str | None, typer.Option(metavar="ID", description="Only this user's trips.")] = None,
    now: Now = None,
    json: Json = False,
) -> None:
    """Recheck the saved trips once, for cron. It never orders. Exits with 1 if a trip could not be read."""
    from .watch_terminal import show_report

    moment = moment_of(now)
    with _planner(offline=False) as planner:
        report = planner.watch(user, now=moment)
    if json:
        print(report.model_dump_json(indent=2))
    else:
        show_report(report)
    raise typer.Exit(any(trip.error for trip in report.trips))


app.add_typer(token, name="token")
app.command("eval")(evaluate)
app.add_typer(library, name="library")
app.command()(memory)
app.command()(orders)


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
    collect_rarely()
    try:
        app()
    except TripwrightError as error:
        print(f"tripwright: {error}", file=sys.stderr)
        sys.exit(2)


def _settings(offline: bool, policy: Path | None = None) -> "Settings":
    from ..settings import Settings

    given: dict[str, Any] = {"offline": offline, "policy": policy}
    return Settings.with_dotenv(**{name: value for name, value in given.items() if value})


def _planner(offline: bool, policy: Path | None = None) -> "Planner":
    settings = _settings(offline, policy)

    with loading():
        from ..graph.planner import Planner

        return Planner(settings)
