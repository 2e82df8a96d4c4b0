"""One line a request and a turn, each with the id of the request behind it. No line holds what anybody wrote."""

import logging
import traceback
from contextvars import ContextVar
from typing import Any

REQUEST_ID = ContextVar("request_id", default="-")


class _Lines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record.request_id = REQUEST_ID.get()
        return super().format(record)

    def formatMessage(self, record: logging.LogRecord) -> str:
        line = super().formatMessage(record)
        return line if line.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)

    def formatException(self, ei: Any) -> str:
        """Where it was raised, and its kind. Its message may quote a user."""
        return "".join((*traceback.format_tb(ei[2]), ei[0].__name__))


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Lines("%(asctime)s %(levelname)s [%(request_id)s] %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger(__package__).setLevel(logging.INFO)
