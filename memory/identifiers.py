"""The ids that callers choose."""

from ..trip.errors import UsageError


def identifier(name: str, value: object) -> str | None:
    if value is None or (isinstance(value, str) and 0 < len(value) <= 200 and value.isprintable()):
        return value
    raise UsageError(f"{name} must be printable text of 1 to 200 characters.")
