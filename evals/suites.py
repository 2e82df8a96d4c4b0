"""The suites by name. Each is imported only when it is run."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..trip.errors import UsageError

if TYPE_CHECKING:
    from .suite import Suite

SUITES = {
    "smoke": ".cases:Smoke",
    "dialogues": ".cases:Dialogues",
    "business": ".business:Business",
    "deepplanning": ".deepplanning:DeepPlanning",
    "dates": ".dates:Dates",
    "speed": ".speed.suite:Speed",
    "faults": ".faults:Faults",
    "replan": ".replan:Replan",
    "fill": ".fill:Fill",
    "service": ".service:Service",
    "orders": ".orders.suite:Orders",
    "fuzz": ".fuzz:Fuzz",
    "durability": ".durability:Durability",
    "toptw": ".toptw:Toptw",
    "rail-estimates": ".rail_estimates:RailEstimates",
    "guide": ".guide.suite:GuideAndReferences",
    "links": ".library.links:Links",
    "retrieval": ".library.retrieval:Retrieval",
    "library-size": ".library.size:LibrarySize",
    "chinatravel": ".chinatravel.suite:ChinaTravel",
    "chinatravel-grader": ".chinatravel.agreement:Agreement",
}
_WITHOUT_DATA = {"guide": ".guide.suite:GuideAlone"}
_CASE_FILES = (".yaml", ".yml", ".jsonl")


def open_suite(name: str, data: Path | None) -> "Suite[Any]":
    """`name` is one of SUITES, a file of cases, or module:Class."""
    is_file = name.lower().endswith(_CASE_FILES)
    kind = _kind(".cases:CaseFile" if is_file else (SUITES if data else SUITES | _WITHOUT_DATA).get(name, name))
    if data and not kind.needs:
        raise UsageError(f"{name} takes no --data.")
    if missing := [pattern for pattern in kind.needs if not (data and any(data.glob(pattern)))]:
        lacks = f"{data} has no {missing[0]}. " if data else ""
        needs = f"a folder with {', '.join(kind.needs)}: {kind.source.rstrip('.')}"
        raise UsageError(f"{lacks}The {name} suite needs --data DIR, {needs}.")
    return kind(Path(name) if is_file else data or Path())


def short_name(name: str) -> str:
    """What a run's files are called."""
    return Path(name).stem if name.lower().endswith(_CASE_FILES) else name.rpartition(":")[2]


def _kind(address: str) -> "type[Suite[Any]]":
    module, _, attribute = address.partition(":")
    if not attribute.isidentifier():
        raise UsageError(
            f"There is no suite {address!r}. Name a .yaml or .jsonl file of cases, or one of: {', '.join(SUITES)}."
        )
    from .suite import Suite

    try:
        kind: Any = getattr(import_module(module, __package__), attribute, None)
    except (ImportError, ValueError) as error:
        raise UsageError(f"The suite cannot be imported: {error}.") from error
    if Suite not in getattr(kind, "__mro__", ()):
        raise UsageError(f"{address} is not a subclass of tripwright.evals.suite.Suite.")
    return kind
