"""Every way in which a request is turned down, in one shape."""

import logging
from collections.abc import Mapping
from typing import Literal

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from ...trip.base import Value
from ...trip.errors import (
    BusyError,
    LiveOrderError,
    StorageError,
    TripwrightError,
    UnknownOrderError,
    UnknownThreadError,
    UnknownTurnError,
)
from ...trip.reply import Failure

TRAINS = "/api/trains"

_CODES = {
    400: "bad_request", 401: "unauthorized", 403: "forbidden", 404: "not_found", 405: "method_not_allowed",
    409: "conflict", 413: "too_large", 422: "invalid", 429: "too_many_requests", 500: "internal_error",
    503: "unavailable",
}  # fmt: skip
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}
_log = logging.getLogger(__name__)


class Refusal(Value):
    error: Failure


class TrainsRefusal(Value):
    success: Literal[False]
    data: tuple[()]
    message: str
    code: str


def refusal(path: str, status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    code, message = _CODES.get(status, "error"), message.encode(errors="replace").decode()
    trains = {"success": False, "data": (), "message": message, "code": code}
    body = trains if path == TRAINS else {"error": {"code": code, "message": message}}
    return JSONResponse(body, status, {**_HEADERS.get(status, {}), **(headers or {})})


def refuse_plainly(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, TripwrightError):
        app.add_exception_handler(kind, _refuse)


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    path = request.scope["path"]
    match error:
        case HTTPException():
            return refusal(path, error.status_code, error.detail, error.headers)
        case RequestValidationError():
            faults = (f"{'.'.join(map(str, each['loc']))[:100]}: {each['msg'][:200]}" for each in error.errors()[:5])
            return refusal(path, 422, "; ".join(faults))
        case UnknownThreadError() | UnknownTurnError() | UnknownOrderError():
            return refusal(path, 404, str(error))
        case LiveOrderError():
            return refusal(path, 409, str(error))
        case BusyError():
            return refusal(path, 429, str(error))
        case StorageError():
            _log.error("%s", error)
            return refusal(path, 503, "The database cannot be used now.")
        case _:
            return refusal(path, 400, str(error))
