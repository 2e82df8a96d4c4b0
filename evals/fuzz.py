"""Seeded inputs for every parser of ours. Each must get a result or a clear error, within the caps."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from time import process_time

from ..graph.planner import Planner
from ..settings import Settings
from ..tools.business.calendar_meetings import read_meetings
from ..tools.business.policy_file import read_policy
from ..tools.suppliers.interfaces import SupplierError
from ..tools.suppliers.rail.wire import read_stations, read_trains
from ..trip.errors import FileError
from ..trip.request import WordedEdit
from . import fuzz_inputs as inputs
from .caps import capped
from .clock import NOW
from .report import Outcome
from .standins.rail import row
from .suite import Listed, Suite, warm_planner

_MOST_CPU_SECONDS, _MOST_BYTES = 5, 2**30
_TRIPS = (
    "明天从上海去杭州玩两天，两个人",
    "Two days in Beijing from Shanghai tomorrow",
    "从上海出发，明天14点在南京开会",
)
_RULE_OF_SUFFIX = {
    "txt": "notes", "md": "notes", "csv": "table", "tsv": "table", "html": "page", "mhtml": "archived_page",
    "json": "records", "jsonl": "records", "xlsx": None,
}  # fmt: skip
_STATIONS = (
    "var station_names ='@shq|上海虹桥|AOH|shanghaihongqiao|shhq|0|0712|上海|||@hzd|杭州东|HGH|hzd|hzd|1|0904|杭州|||';"
)


class _Targets:
    """Each method tries one input, and says what came of it. `given` is that input, for when it raises."""

    def __init__(self, planner: Planner, folder: Path) -> None:
        self._planner, self._folder = planner, folder
        self.given: object = None

    def requests(self, random: Random) -> str:
        return self._say(inputs.text("request", random))

    def dates(self, random: Random) -> str:
        return self._say(inputs.text("dated", random), now=NOW + timedelta(days=random.randrange(800)))

    def follow_ups(self, random: Random) -> str:
        thread_id = self._planner.plan(random.choice(_TRIPS), now=NOW).thread_id
        now = NOW + timedelta(hours=random.choice((0, 0, 22, 27, 37, 50, 100)))
        return " ".join(self._say(inputs.text("follow_up", random), thread_id, now) for _ in range(3))

    def rail(self, random: Random) -> str:
        sale, seats = random.choice(("Y", "N", "IS_TIME_NOT_BUY")), {"O": (73, "有"), "M": (117, "5")}
        train = row("G7", "AOH", "HGH", "08:00", "01:05", seats, sale=sale, button="14点30分起售", opens="202610151430")
        rows = [inputs.columns(train, random), inputs.mutated(train, random)][: random.randint(1, 2)]
        self.given = script, _ = inputs.mutated(_STATIONS, random), rows
        names = {"AOH": "上海虹桥", "HGH": "杭州东"} | {each.code: each.name for each in read_stations(script)}
        return f"{len(read_trains(rows, names))} trains"

    def imports(self, random: Random) -> str:
        suffix, rule = random.choice(list(_RULE_OF_SUFFIX.items()))
        path = self._file(suffix, inputs.file(inputs.drawn(rule, random), random) if rule else inputs.workbook(random))
        imports = self._planner.imports(f"user-{random.getrandbits(64)}")
        report = imports.add(path)
        assert report.trips or report.skipped or report.error, "the report says nothing"
        assert len(imports.listing()) == report.stored + report.waiting, "the report is not what was stored"
        report.model_dump_json()
        return f"{suffix}: {'refused' if report.error else f'{report.trips} trips'}"

    def calendars(self, random: Random) -> str:
        # icalendar keeps a zone by its name for the life of the process.
        text = inputs.drawn("calendar", random).replace("Office", f"Office{random.getrandbits(32)}")
        meetings, _ = read_meetings(self._file("ics", inputs.file(text, random)), NOW)
        return self._planner.plan(WordedEdit(text="从上海出发", meetings=meetings), now=NOW).status

    def policies(self, random: Random) -> str:
        cities = self._planner.library.cities
        policy = read_policy(self._file("yaml", inputs.file(inputs.drawn("policy", random), random)), cities)
        for grade in (None, *policy.grades):
            policy.allowance(grade, cities.named("北京"), travellers=2)
        return "read"

    def _say(self, message: str, thread_id: str | None = None, now: datetime = NOW) -> str:
        self.given = message
        reply = self._planner.plan(message, thread_id=thread_id, now=now)
        assert reply.text.strip() and (reply.status != "failed" or reply.error), "the reply says nothing"
        reply.model_dump_json()
        return reply.status

    def _file(self, suffix: str, data: bytes) -> Path:
        self.given, path = data, self._folder / f"input.{suffix}"
        path.write_bytes(data)
        return path


_COUNTS = {
    "requests": 600,
    "follow_ups": 300,
    "dates": 600,
    "rail": 2000,
    "imports": 1500,
    "calendars": 1000,
    "policies": 1000,
}


class Fuzz(Suite[tuple[str, int]]):
    uses_models = False

    def cases(self) -> Iterator[Listed[tuple[str, int]]]:
        for target, count in _COUNTS.items():
            group = target.replace("_", "-")
            yield from (Listed(f"{group}-{seed}", (target, seed), group) for seed in range(count))

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[tuple[str, int]], Outcome]]:
        with warm_planner(settings) as planner:
            planner.imports("warm-up").add(Path(__file__).parent / "library" / "routes.csv")
            yield partial(_run, _Targets(planner, settings.home))


def _run(targets: _Targets, case: tuple[str, int]) -> Outcome:
    (target, seed), started, passed = case, process_time(), True
    try:
        with capped(cpu_seconds=_MOST_CPU_SECONDS, most_bytes=_MOST_BYTES):
            detail = getattr(targets, target)(Random(f"{target}-{seed}"))
    except (FileError, SupplierError):
        detail = "refused"
    except Exception as error:
        passed, detail = False, f"{ascii(error)[:300]} for {repr(targets.given)[:600]}"
    return Outcome(passed=passed, seconds=process_time() - started, detail=detail)
