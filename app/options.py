"""The options that several commands share."""

from typing import Annotated

import typer

Thread = Annotated[str | None, typer.Option(metavar="ID", description="Go on with the trip of this thread.")]
User = Annotated[str | None, typer.Option(metavar="ID", description="Whose thread it is.")]
Now = Annotated[str | None, typer.Option(metavar="ISO", description="Plan as of this moment: 2027-01-02T10:00+08:00.")]
Offline = Annotated[bool, typer.Option("--offline", description="Contact no supplier.")]
Json = Annotated[bool, typer.Option("--json", description="Print JSON and nothing else.")]
