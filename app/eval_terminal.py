"""How an eval looks in a terminal: progress on stderr, and the report on stdout."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Column, Table
from rich.text import Text

from ..evals import tables
from ..evals.comparison import Comparison
from ..evals.pages import page_of
from ..evals.report import Report, Result, Setup
from ..evals.runner import Watcher
from ..trip.base import one_line

_LINES_IN_A_LOG, _WIDTH_IN_A_LOG = 10, 160
_STYLES = {"": "", "good": "green", "bad": "bold red"}

_out = Console(markup=False, emoji=False, highlight=False)
_aside = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


@contextmanager
def progress(*, resumable: bool) -> Generator[Watcher]:
    """A bar in a terminal, and a line for each tenth of the cases in a log."""
    name, tally = (TextColumn(text, markup=False) for text in ("{task.description}", "{task.fields[tally]}"))
    bar = Progress(
        name, BarColumn(), MofNCompleteColumn(), tally, TimeRemainingColumn(), console=_aside, transient=True
    )
    task = bar.add_task("", tally="")

    def watch(setup: Setup, done: Sequence[Result], total: int) -> None:
        crashed = sum(result.crashed for result in done)
        counts = f"{sum(not result.passed for result in done) - crashed} failed, {crashed} crashed"
        title = f"{setup.suite} with {tables.lineup_name(setup.models)}"
        if _aside.is_interactive:
            bar.update(task, description=title, completed=len(done), total=total, tally=counts)
        elif len(done) * _LINES_IN_A_LOG // total != (len(done) - 1) * _LINES_IN_A_LOG // total:
            _aside.print(f"{title}: {len(done)}/{total}, {counts}")

    try:
        with ExitStack() as stack:
            if _aside.is_interactive:
                stack.enter_context(bar)
            yield watch
    except KeyboardInterrupt:
        _aside.print("Stopped. To go on, add --resume." if resumable else "Stopped.")
        raise


def show(found: Report | Comparison, out: Path | None) -> None:
    summary = tables.summary_of(found)
    if not _out.is_terminal:
        _out.width = _WIDTH_IN_A_LOG
    # The figures come last, where a long list of failures cannot scroll them away.
    for table in reversed(summary.tables):
        if not table.folded:
            _out.print(Text(table.title, "bold cyan"), _drawn(table), "")
    for line in summary.lines:
        _out.print(line, soft_wrap=True)
    _out.print(summary.verdict, style=_STYLES["good" if summary.passed else "bad"], soft_wrap=True)
    if out:
        _aside.print(f"The report is {out / page_of(found)}", style="dim")


def _drawn(table: tables.Table) -> Table:
    columns = (
        Column(name, justify="right" if number in table.numeric else "left", overflow="fold")
        for number, name in enumerate(table.columns)
    )
    drawn = Table(*columns, box=None)
    for row in table.rows:
        drawn.add_row(*(Text(one_line(cell)) for cell in row.cells), style=_STYLES[row.tone])
    return drawn
