"""`tripwright doctor`: what the settings amount to, and what each missing key would add."""

from collections.abc import Iterator
from shutil import which
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from ..memory.database import Database
from ..settings import KEYED, ROLES, Role, Settings, SupplierName, variable
from ..tools.library.library import Library
from ..tools.suppliers.built_in import LISTINGS
from ..trip.errors import TripwrightError
from .probes import probe_suppliers

_A_MODEL_ADDS: dict[Role, str] = {
    "reader": "reads phrasings that the rules miss, and can chain look-ups",
    "planner": "adapts the library's route to the traveller",
    "writer": "writes an opening and a line for each day",
    "memory": "summarizes old turns in more detail",
}
_LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1")


class Diagnosis(NamedTuple):
    verdict: Literal["ok", "note", "problem"]
    subject: str
    detail: str


def diagnose(*, live: bool) -> Iterator[Diagnosis]:
    try:
        settings = Settings.with_dotenv()
    except TripwrightError as error:
        yield Diagnosis("problem", "settings", str(error))
        return
    yield Diagnosis("ok", "settings", f"a turn may take {settings.deadline:g} s")
    yield _database(settings)
    yield _library()
    yield from (_model(settings, role) for role in ROLES)
    yield from (_supplier(settings, name) for name in LISTINGS)
    for name, answered, detail in probe_suppliers(settings) if live else ():
        yield Diagnosis("ok" if answered else "problem", f"{name} live", detail)


def _supplier(settings: Settings, name: SupplierName) -> Diagnosis:
    (url, key), adds = settings.account(name), LISTINGS[name].adds
    if not settings.uses(name):
        if name in KEYED and not key:
            return Diagnosis("note", name, f"off; {variable(f'{name}_api_key')} would add {adds}")
        why = "TRIPWRIGHT_OFFLINE is set" if settings.offline else "not in TRIPWRIGHT_SUPPLIERS"
        return Diagnosis("note", name, f"off ({why}); it would add {adds}")
    if name == "flyai" and not which(settings.flyai_command):
        return Diagnosis("problem", name, f"{settings.flyai_command} was not found: install @fly-ai/flyai-cli from npm")
    return Diagnosis("ok", name, f"on, for {adds}" + (f", at {urlsplit(url).hostname}" if url else ""))


def _database(settings: Settings) -> Diagnosis:
    try:
        database = Database(settings)
    except TripwrightError as error:
        return Diagnosis("problem", "database", str(error))
    database.close()
    return Diagnosis("ok", "database", database.name)


def _library() -> Diagnosis:
    library = Library()
    try:
        guides = library.guides(library.covered.values())
    except TripwrightError as error:
        return Diagnosis("problem", "library", str(error))
    return Diagnosis("ok", "library", f"{len(guides)} destinations, {len(library.cities.by_id)} origins")


def _model(settings: Settings, role: Role) -> Diagnosis:
    endpoint, own = settings.endpoint(role), f"TRIPWRIGHT_{role.upper()}"
    if not endpoint:
        needs = f"TRIPWRIGHT_MODEL or {own}_MODEL" + ("" if settings.api_key else ", with OPENAI_API_KEY,")
        return Diagnosis("note", role, f"built-in; {needs} would add a model that {_A_MODEL_ADDS[role]}")
    host = urlsplit(endpoint.base_url).hostname
    if endpoint.api_key or host in _LOCAL_HOSTS:
        return Diagnosis("ok", role, f"{endpoint.model} at {host}")
    variable = f"{own}_API_KEY" if getattr(settings, f"{role}_base_url") else "OPENAI_API_KEY"
    advice = f"set {variable} (in .env, if the address is there)"
    return Diagnosis("problem", role, f"{endpoint.model} at {host} has no key: {advice}")
