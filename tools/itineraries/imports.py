"""One user's imports: bringing files in, and reviewing what did not pass."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

from ...memory.database import Database
from ...memory.itineraries import Entry, Filing, Itineraries
from ...trip.base import Value
from ...trip.errors import FileError, UsageError
from ...trip.itinerary import Itinerary
from ..language.folding import fold
from ..language.names import Names
from ..library.listing import CityListing, city_listing
from .checks import Checks
from .clustering import Clusters, outline
from .files import collect
from .linking import Linker
from .phrases import printable
from .written import BadRow, Phrase, Written

_A_BATCH = 500  # each is one transaction, so that plans are not kept waiting
_MOST_PHRASES, _LONGEST_NAME = 10_000, 80


class Skipped(Value):
    line: int
    reason: str


class Report(Value):
    file: str
    error: str | None = None
    """Why the file, or the rest of it, could not be read."""
    stored: int = 0
    waiting: int = 0
    merged: int = 0
    """Near-duplicates, each of which added to a route's popularity."""
    known: int = 0
    """Imported before."""
    skipped: tuple[Skipped, ...] = ()
    unlinked: tuple[str, ...] = ()

    @property
    def trips(self) -> int:
        return self.stored + self.waiting + self.merged + self.known


class Imports:
    """Blocking."""

    def __init__(self, database: Database, names: Names, user_id: str | None) -> None:
        self._names, self._checks = names, Checks(names.library)
        self._store = Itineraries(database, user_id)

    def add(self, path: str | Path) -> Report:
        run = _Run(Path(path), self._store, self._checks)
        trips = run.trips()
        with self._store.alone():
            while batch := list(islice(trips, _A_BATCH)):
                run.file(batch, self._linker)
        outcomes = {outcome: run.counts[outcome] for outcome in ("stored", "waiting", "merged", "known")}
        found = {"error": run.error, "skipped": run.skipped, "unlinked": tuple(run.unlinked)}
        return Report.model_validate({"file": printable(str(path)), **outcomes, **found})

    def city(self, name: str) -> CityListing:
        """Its guide, with the imported routes that this user's plans may draw on."""
        library = self._names.library
        if not (city := next((each for each in library.cities.named(name) if each.id in library.covered), None)):
            covered = ", ".join(each.name.en for each in library.covered.values())
            raise UsageError(f"There is no guide for “{name}”. There is one for {covered}.")
        return city_listing(city, library.guide(city.id), self._store.all_routes(city.id))

    def listing(self, *, waiting_only: bool = False) -> list[Entry]:
        return self._store.listing(waiting_only=waiting_only)

    def accept(self, id: int, links: Mapping[str, str] | None = None) -> Entry:
        """Stores it whatever its faults. `links` gives the guide's name for places as they were written."""
        itinerary, links = self._store.get(id).itinerary, links or {}
        if strangers := links.keys() - {mention.written for mention in itinerary.mentions()}:
            raise UsageError(f"Route {id} has no place written as “{min(strangers)}”.")
        stops = ((stop.city, day) for stop in itinerary.destinations for day in stop.days)
        cities = self._names.library.cities.by_id
        days = [
            [
                Phrase(links.get(m.written, m.written), True, cities[at].name.zh if (at := m.city or city) else "")
                for m in day
            ]
            for city, day in stops
        ]
        relinked = self._linker.link(Written(itinerary.name, 0, days=days))
        nowhere = (name for name in links.values() if not self._linker.holds_a_place(Phrase(name, True)))
        if unknown := {*nowhere, *set(links.values()).intersection(relinked.unlinked)}:
            raise UsageError(f"The guide has no place called “{min(unknown)}” there. See tripwright library show.")
        itinerary = itinerary.model_copy(update={"destinations": relinked.destinations})
        if not (routes := list(self._checks.routes(itinerary))):
            raise UsageError(f"Route {id} has no sight that the guide knows, so no plan could use it. Link one first.")
        self._store.replace(id, Filing(itinerary, outline(itinerary, is_sound=True), (), routes))
        return self._store.get(id)

    def remove(self, id: int) -> None:
        self._store.remove(id)

    def publish(self, id: int, *, published: bool = True) -> None:
        """Every user's plans may then draw on it."""
        if published and self._store.get(id).faults:
            raise UsageError(f"Route {id} is waiting for review. Accept it first.")
        self._store.publish(id, published=published)

    @property
    def _linker(self) -> Linker:
        return _linker_of_all_guides(self._names)


@lru_cache(1)
def _linker_of_all_guides(names: Names) -> Linker:
    return Linker(names, names.library.covered.values())


class _Run:
    """The import of one file."""

    def __init__(self, path: Path, store: Itineraries, checks: Checks) -> None:
        self._path, self._store, self._checks = path, store, checks
        self._clusters = Clusters()
        self._outlines: set[str] = set()
        self._repeats = Counter[bytes]()
        self.counts = Counter[str]()
        self.skipped: list[Skipped] = []
        self.unlinked: dict[str, None] = {}
        self.error: str | None = None

    def trips(self) -> Iterator[Written]:
        found = False
        try:
            for each in collect(self._path):
                found = True
                if isinstance(each, BadRow):
                    self.skipped.append(Skipped(line=each.line, reason=each.reason))
                elif not 0 < (phrases := sum(map(len, each.days))) <= _MOST_PHRASES:
                    reason = "it is too long for one trip" if phrases else "its days name no place"
                    self.skipped.append(Skipped(line=each.line, reason=reason))
                else:
                    yield each
        except FileError as error:
            self.error = str(error)
        self.error = self.error or (None if found else "It holds no trip.")

    def file(self, batch: Iterable[Written], linker: Linker) -> None:
        sources = {self._source(written): written for written in batch}
        known = self._store.known(sources)
        self.counts["known"] += len(known)
        touched: dict[int, Filing] = {}
        for source, written in sources.items():
            if source not in known:
                name = written.name or printable(f"{self._path.stem} {written.source}")
                about = f"{written.about} {written.source}"
                filing = self._cluster(linker.link(replace(written, name=name[:_LONGEST_NAME], about=about)))
                filing.sources.append(source)
                touched[id(filing)] = filing
        self._store.file(list(touched.values()))

    def _cluster(self, itinerary: Itinerary) -> Filing:
        self.unlinked |= dict.fromkeys(itinerary.unlinked)
        faults = tuple(self._checks.faults(itinerary))
        if (shape := outline(itinerary, is_sound=not faults)) not in self._outlines:
            self._outlines.add(shape)
            for entry in self._store.of_outline(shape):
                self._clusters.add(entry.itinerary, Filing(None, shape, entry.faults, id=entry.id))
        if twin := self._clusters.find(itinerary, shape):
            self.counts["merged"] += 1
            return twin
        filing = Filing(itinerary, shape, faults, [] if faults else list(self._checks.routes(itinerary)))
        self._clusters.add(itinerary, filing)
        self.counts["waiting" if faults else "stored"] += 1
        return filing

    def _source(self, written: Written) -> str:
        """The same for the same words, however the file was saved. The second such trip in a file is another one."""
        lines = (written.name, *("".join(phrase.text for phrase in day) for day in written.days))
        words = "\n".join("".join(filter(str.isalnum, fold(line))) for line in lines)
        digest = hashlib.sha256(words.encode()).digest()[:16]
        self._repeats[digest] += 1
        return f"{digest.hex()}-{self._repeats[digest]}"
