"""Reading what a supplier answered: its status, and its rows."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from ..interfaces import Reason, SupplierError

Reply = TypeVar("Reply")

_STATUSES: dict[int, Reason] = {401: "bad_key", 403: "refused", 429: "throttled"}


def checked(response: httpx.Response, reasons: Mapping[int, Reason] | None = None) -> httpx.Response:
    """Raises for any status but success. `reasons` are for those that mean something else at this supplier."""
    if not response.is_success:
        usual: Reason = "unreachable" if response.is_server_error else "refused"
        known: dict[int, Reason] = {**_STATUSES, **(reasons or {})}
        raise SupplierError(known.get(response.status_code, usual))
    return response


def good_rows(shape: type[Reply], rows: list[Any]) -> list[Reply]:
    """One bad row does not cost the others. If all are bad, the supplier's shape has changed."""
    found: list[Reply] = []
    for row in rows:
        try:
            found.append(adapter_of(shape).validate_python(row))
        except ValidationError:
            continue
    if rows and not found:
        raise SupplierError("unreadable")
    return found


@cache
def adapter_of(shape: type[Reply]) -> TypeAdapter[Reply]:
    return TypeAdapter(shape)
