"""The --now option."""

from datetime import datetime

from ..trip.errors import UsageError


def moment_of(text: str | None) -> datetime | None:
    """With no offset, it is this computer's local time."""
    try:
        moment = datetime.fromisoformat(text) if text else None
        return moment.astimezone() if moment and not moment.tzinfo else moment
    except (ValueError, OverflowError):
        raise UsageError(f"--now must be like 2027-01-02T10:00+08:00, not {text!r}.") from None
