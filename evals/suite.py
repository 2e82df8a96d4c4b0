"""What a suite is. To add one, subclass `Suite` and name it in `suites.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from ..settings import Settings
from .clock import NOW
from .report import Outcome, Part, Result, Score, figures

if TYPE_CHECKING:
    from ..graph.planner import Planner

Case = TypeVar("Case")

_WARM_UP = "下周四从上海去杭州玩两天", NOW


@dataclass(frozen=True)
class Listed(Generic[Case]):
    id: str
    case: Case
    group: str = ""
    part: Part | None = None


class Suite(ABC, Generic[Case]):
    """Each process makes its own from `data`, so neither a suite nor its cases need to be picklable."""

    needs: tuple[str, ...] = ()
    """Glob patterns under --data. Each must match a file or a folder."""
    source: str = ""
    """Where to get those files."""
    note: str = ""
    """Shown with the figures: credit, or the evaluator's version."""
    uses_models: bool = True
    parallel: bool = True
    """False if cases that ran side by side would spoil each other's results."""
    timed: bool = False
    """True if the clock decides which cases pass, so that a comparison must allow for noise."""
    least_right: float = 1
    most_wrong_unasked: float | None = None

    def __init__(self, data: Path) -> None:
        self.data = data

    def files(self) -> list[Path]:
        """A run is resumed only while their contents are the same."""
        found = {path for pattern in self.needs for path in self.data.glob(pattern)}
        return sorted(file for path in found for file in (path, *path.rglob("*")) if file.is_file())

    @abstractmethod
    def cases(self) -> Iterable[Listed[Case]]:
        """The same ids in the same order each time. Anything slow to load belongs in `worker`."""

    @abstractmethod
    def worker(self, settings: Settings) -> AbstractContextManager[Callable[[Case], Outcome]]:
        """Sets up once a process, untimed, and gives the function that runs and grades one case.

        `settings` are offline, with a temporary home. If the function raises, that case is recorded as crashed."""

    def scores(self, results: Sequence[Result]) -> Iterable[Score]:
        """The run passes if all of these meet their targets. `results` may be any selection of the cases."""
        for figure in figures(results, by_part=False):
            yield Score(name=f"{figure.name}: right", value=figure.right, unit="share", at_least=self.least_right)
            if (most := self.most_wrong_unasked) is not None:
                yield Score(
                    name=f"{figure.name}: wrong unasked", value=figure.wrong_unasked, unit="share", at_most=most
                )


@contextmanager
def warm_planner(settings: Settings) -> Generator["Planner"]:
    """A Planner on the built-in guide that has taken one turn, so that no case pays for the imports."""
    from ..graph.planner import Planner

    with Planner(settings) as planner:
        message, now = _WARM_UP
        planner.plan(message, now=now)
        yield planner
