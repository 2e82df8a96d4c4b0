"""`tripwright eval`: runs a suite, or compares two runs."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..evals.suites import SUITES
from ..trip.errors import UsageError
from .options import Json

if TYPE_CHECKING:
    from ..evals.comparison import Comparison
    from ..evals.report import Report
    from ..evals.runner import Run


class PartName(StrEnum):
    TUNING = "tuning"
    HELD_OUT = "held-out"


_SUITE = f"{', '.join(SUITES)}; a .yaml or .jsonl file of your own cases; or compare."
_ONLY = "Run only these ids, groups or patterns, such as 'beijing-*'. Repeat it, or use commas."
_MODELS = "none, a model's name, role=name pairs, or an .env file. Give it twice to compare two line-ups."


def evaluate(
    suite: Annotated[str, typer.Argument(description=_SUITE)],
    runs: Annotated[
        list[Path] | None, typer.Argument(description="For compare: two saved runs, the earlier first.")
    ] = None,
    data: Annotated[Path | None, typer.Option(metavar="DIR", description="The folder of a public data set.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", description="Save results, and JSON and HTML reports.")
    ] = None,
    part: Annotated[PartName | None, typer.Option(description="Run only this part.")] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="ID", description=_ONLY)] = None,
    jobs: Annotated[int, typer.Option(metavar="N", description="Run cases in this many processes.")] = 1,
    resume: Annotated[bool, typer.Option("--resume", description="Keep the results that --out already has.")] = False,
    models: Annotated[list[str] | None, typer.Option(metavar="LINE-UP", description=_MODELS)] = None,
    json: Json = False,
) -> None:
    """Run an evaluation suite, or compare two runs. Exits with 1 on a missed target or a regression."""
    from ..evals.runner import Run
    from .eval_terminal import show

    if suite == "compare":
        if not runs or len(runs) != 2 or data or part or only or resume or models or jobs > 1:
            raise UsageError("eval compare takes two saved runs, BEFORE and AFTER, and only --out and --json.")
        found = _compare(runs[0], runs[1], out)
    elif runs:
        raise UsageError(f"eval takes one suite, and {runs[0]} is extra. A data folder goes after --data.")
    else:
        chosen = None if part is None else "tuning" if part is PartName.TUNING else "held out"
        run = Run(suite=suite, data=data, out=out, part=chosen, only=only or (), jobs=jobs, resume=resume)
        found = _run(run, models or [])
    if json:
        print(found.model_dump_json(indent=2))
    else:
        show(found, out)
    raise typer.Exit(0 if found.passed else 1)


def _run(run: "Run", lineups: list[str]) -> "Report | Comparison":
    from ..evals.runner import run_lineups, run_suite
    from .eval_terminal import progress

    if len(lineups) > 2:
        raise UsageError("--models is given once to run a line-up, or twice to compare two.")
    with progress(resumable=run.out is not None) as watch:
        if len(lineups) == 2:
            return run_lineups(run, lineups[0], lineups[1], watch)
        return run_suite(run, lineups[0] if lineups else None, watch)


def _compare(before: Path, after: Path, out: Path | None) -> "Comparison":
    from ..evals.comparison import compare
    from ..evals.pages import save
    from ..evals.saving import load_report

    comparison = compare(load_report(before), load_report(after))
    if out:
        save(comparison, out)
    return comparison
