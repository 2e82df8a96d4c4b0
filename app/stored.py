"""The database, for the commands that need no Planner."""

from contextlib import AbstractContextManager, closing
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..memory.database import Database


def open_database() -> AbstractContextManager["Database"]:
    from ..memory.database import Database  # imported late, so that --help stays quick
    from ..settings import Settings

    return closing(Database(Settings.with_dotenv()))
