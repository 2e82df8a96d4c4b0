"""How things look in a terminal. Progress and hints go to stderr, so that stdout can be piped."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from typing import TYPE_CHECKING

from rich.console import Console, Group
from rich.markdown import Markdown
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

from ..trip.base import one_line
from ..trip.reply import CardEvent, DoneEvent, Event, Reply, StepEvent

if TYPE_CHECKING:
    from ..memory.archive import Listing
    from .doctor import Diagnosis

_WIDEST = 110
_FAREWELLS = {"exit", "quit", "/exit", "/quit", "退出"}
_THEME = Theme({"markdown.h1": "bold cyan", "markdown.h2": "bold cyan", "markdown.item.bullet": "dim"})

_out = Console(theme=_THEME, markup=False, emoji=False, highlight=False)
_aside = Console(stderr=True, markup=False, emoji=False, highlight=False)


def watch(events: Iterator[Event], *, quiet: bool = False) -> Reply:
    replies, step, drafts = list[Reply](), "", dict[str, str]()
    with nullcontext() if quiet else _aside.status("") as status:
        for event in events:
            if isinstance(event, StepEvent) or (isinstance(event, CardEvent) and event.state != "final"):
                step = event.message if isinstance(event, StepEvent) else step
                drafts |= {event.id: event.text} if isinstance(event, CardEvent) and event.text else {}
                if status:
                    status.update(Group(Text(f"{step}…"), Markdown("\n".join(drafts.values()), style="dim")))
            elif isinstance(event, DoneEvent):
                replies.append(event.reply)
    return replies[-1]


def show_reply(reply: Reply) -> None:
    if _out.is_terminal:
        _out.print(Markdown(reply.text, hyperlinks=True), width=min(_out.width, _WIDEST))
        _out.print()
    else:
        sys.stdout.write(reply.text)


def show_thread(thread_id: str, user: str | None) -> None:
    owner = f" --user {shlex.quote(user)}" if user else ""
    _aside.print(f'To go on: tripwright plan --thread {thread_id}{owner} "…"', style="dim", soft_wrap=True)


def prompts() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  # pyright: ignore[reportUnusedImport]  # gives input() editing and history
    _aside.print("想去哪里？Where would you like to go? (exit or Ctrl-D to leave)", style="dim")
    with suppress(EOFError, KeyboardInterrupt):
        while (text := input("› " if sys.stdin.isatty() else "").strip()).lower() not in _FAREWELLS:
            if text:
                yield text


def show_listing(listing: "Listing") -> None:
    facts, threads = Table("fact", "kind", "value", box=None), Table("thread", "turns", "last request", box=None)
    threads.columns[0].no_wrap = True
    for fact in listing.facts:
        facts.add_row(str(fact.id), fact.kind, Text(fact.value))
    for thread in listing.threads:
        threads.add_row(Text(thread.id), str(thread.turns), Text(one_line(thread.query)))
    _out.print(
        *(table for table in (facts, threads) if table.rows), "" if facts.rows or threads.rows else "Nothing is stored."
    )


def show_diagnoses(diagnoses: list["Diagnosis"]) -> None:
    for verdict, subject, detail in diagnoses:
        style = {"ok": "green", "note": "yellow", "problem": "bold red"}[verdict]
        _out.print(Text.assemble((f"{verdict:8}", style), (f"{subject:17}", "bold"), detail), soft_wrap=True)
