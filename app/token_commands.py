"""`tripwright token`: who may use the service from another machine."""

from collections.abc import Generator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from .stored import open_database

if TYPE_CHECKING:
    from ..memory.access import Tokens

token = typer.Typer(description="Make, list or revoke the service's tokens.", no_args_is_help=True)


@token.command()
def create(user: Annotated[str, typer.Argument(description="Whoever sends the token is this user.")]) -> None:
    """Print a new token. It cannot be shown again."""
    from ..memory.identifiers import identifier

    with _tokens() as tokens:
        print(tokens.create(identifier("user", user) or user))


@token.command("list")
def list_tokens() -> None:
    """List each token's number and user."""
    with _tokens() as tokens:
        for each in tokens.listing():
            print(each.id, each.user_id)


@token.command()
def revoke(number: int) -> None:
    """It stops working at once."""
    with _tokens() as tokens:
        tokens.revoke(number)
    print("Revoked.")


@contextmanager
def _tokens() -> Generator["Tokens"]:
    from ..memory.access import Tokens

    with open_database() as database:
        yield Tokens(database)
