"""`tripwright library`: the guide, and the routes that users bring."""

import json
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..trip.errors import UsageError
from .options import Json
from .stored import open_database

if TYPE_CHECKING:
    from ..tools.itineraries.imports import Imports, Report

library = typer.Typer(description="Show the guide, and import or review routes.", no_args_is_help=True)

Owner = Annotated[str | None, typer.Option("--user", metavar="ID", description="Whose routes they are.")]


@library.command()
def show(city: str, user: Owner = None, as_json: Json = False) -> None:
    """List a city's places and routes."""
    from .library_terminal import show_city

    with _imports(user) as imports:
        listed = imports.city(city)
    print(listed.model_dump_json(indent=2)) if as_json else show_city(listed)


@library.command("import")
def import_files(
    files: Annotated[list[Path], typer.Argument(description="Notes, Markdown, web pages, CSV, xlsx or JSONL.")],
    user: Owner = None,
    as_json: Json = False,
) -> None:
    """Import itineraries. Exits with 1 if a file could not be read."""
    from .library_terminal import show_report

    reports: list[Report] = []
    with _imports(user) as imports:
        for file in files:
            reports.append(imports.add(file))
            if not as_json:
                show_report(reports[-1])
    if as_json:
        print(json.dumps([report.model_dump(mode="json") for report in reports], ensure_ascii=False, indent=2))
    raise typer.Exit(any(report.error or (report.skipped and not report.trips) for report in reports))


@library.command()
def review(
    user: Owner = None,
    accept: Annotated[int | None, typer.Option(metavar="N", description="Store this route.")] = None,
    link: Annotated[
        list[str] | None, typer.Option(metavar="WRITTEN=NAME", description="With --accept: what a place is.")
    ] = None,
    remove: Annotated[int | None, typer.Option("--remove", "--reject", metavar="N", description="Delete it.")] = None,
    everything: Annotated[bool, typer.Option("--all", description="List the stored routes too.")] = False,
    as_json: Json = False,
) -> None:
    """List the routes that wait for review, or accept or remove one."""
    from .library_terminal import show_entries

    if (accept is not None and remove is not None) or (link and (accept is None or not all("=" in e for e in link))):
        raise UsageError("review takes --accept N, with any --link WRITTEN=NAME, or else --remove N.")
    with _imports(user) as imports:
        if remove is not None:
            imports.remove(remove)
            print("[]" if as_json else "Removed.")
            return
        links = {written: name for written, _, name in (each.partition("=") for each in link or ())}
        entries = imports.listing(waiting_only=not everything) if accept is None else [imports.accept(accept, links)]
    if as_json:
        print(json.dumps([entry.model_dump(mode="json") for entry in entries], ensure_ascii=False, indent=2))
    else:
        show_entries(entries)


@library.command()
def publish(
    routes: Annotated[list[int], typer.Argument(description="Their numbers, as review --all lists them.")],
    user: Owner = None,
    withdraw: Annotated[bool, typer.Option("--withdraw", description="Make them private again.")] = False,
) -> None:
    """Let every user's plans draw on these routes."""
    with _imports(user) as imports:
        for id in routes:
            imports.publish(id, published=not withdraw)
    print("Withdrawn." if withdraw else "Published.")


@contextmanager
def _imports(user: str | None) -> Generator["Imports"]:
    from ..tools.itineraries.imports import Imports
    from ..tools.language.names import Names
    from ..tools.library.library import Library

    with open_database() as database:
        yield Imports(database, Names(Library()), user)
