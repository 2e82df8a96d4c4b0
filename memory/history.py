"""A user's past threads, a page at a time."""

from sqlalchemy import func, select

from ..trip.base import Value
from .conversations import require_thread
from .database import Database
from .tables import threads, turns


class ThreadHeading(Value):
    id: str
    query: str
    """Of its last turn that had one."""


class ToldTurn(Value):
    turn_id: str | None
    """With one, its events can be read again."""
    message: str
    status: str | None = None
    """None while it is unfinished."""
    text: str = ""


class History:
    """Blocking."""

    def __init__(self, database: Database, user_id: str | None) -> None:
        self._database, self._user_id = database, user_id

    def threads(self, limit: int, offset: int) -> list[ThreadHeading]:
        """The one that was last spoken in comes first."""
        its_own = turns.c.thread_id == threads.c.id
        last = select(func.max(turns.c.id)).where(its_own).scalar_subquery()
        query = select(turns.c.query).where(its_own, turns.c.query != "").order_by(turns.c.id.desc()).limit(1)
        own = select(threads.c.id, last.label("last")).where(threads.c.user_id == self._user_id)
        page = own.where(last.is_not(None)).order_by(last.desc()).limit(limit).offset(offset).subquery()
        rows = select(threads.c.id, query.scalar_subquery()).join(page, page.c.id == threads.c.id)
        with self._database.transaction() as connection:
            found = connection.execute(rows.order_by(page.c.last.desc()))
            return [ThreadHeading(id=id, query=query or "") for id, query in found]

    def turns(self, thread_id: str, limit: int, offset: int) -> list[ToldTurn]:
        """The latest `limit`, the oldest of them first."""
        query = select(turns).where(turns.c.thread_id == thread_id).order_by(turns.c.id.desc())
        with self._database.transaction() as connection:
            require_thread(connection, thread_id, self._user_id)
            rows = connection.execute(query.limit(limit).offset(offset)).all()
        return [ToldTurn(turn_id=r.job_id, message=r.message, status=r.status, text=r.answer) for r in reversed(rows)]
