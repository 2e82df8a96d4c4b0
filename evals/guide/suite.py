"""The built-in guide: against itself, and against public references."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, partial
from pathlib import Path
from statistics import fmean

import yaml

from ...settings import Settings
from ...tools.library.library import BUILT_IN, Library
from ...trip.guide import Guide
from ...trip.place import City, Sight
from ..report import Outcome, Result, Score
from ..suite import Listed, Suite
from .comparing import compare
from .matching import Index, is_covered
from .references import FILES, References
from .regions import strays
from .routes import try_route
from .verdicts import Disagreement, read_verdicts

_Case = Callable[[Settings], Outcome]
_LEAST_NEAR = 0.95


class GuideAlone(Suite[_Case]):
    """The checks that need no reference."""

    uses_models = False
    folder = BUILT_IN

    def __init__(self, data: Path) -> None:
        super().__init__(data)
        self.library = Library(self.folder)

    @cached_property
    def guides(self) -> dict[City, Guide]:
        """As they are written: the references' prices are in the local currency too."""
        files = {city: self.folder / f"{id}.yaml" for id, city in self.library.covered.items()}
        return {
            city: Guide.model_validate(yaml.load(file.read_bytes(), yaml.CSafeLoader)) for city, file in files.items()
        }

    def cases(self) -> Iterator[Listed[_Case]]:
        for city, guide in self.guides.items():
            yield Listed(city.id, partial(self._region, city), "regions")
            for route in guide.routes:
                case = partial(try_route, self.library, city, route)
                yield Listed(f"{city.id}/routes/{route.id}", case, "routes")

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[_Case], Outcome]]:
        yield lambda case: case(settings)

    def scores(self, results: Sequence[Result]) -> Iterator[Score]:
        for group, name in (("regions", "guides with every point in the region"), ("routes", "routes scheduled")):
            if passed := [result.passed for result in results if result.group == group]:
                yield Score(name=name, value=fmean(passed), unit="share", at_least=1)

    def _region(self, city: City, _: Settings) -> Outcome:
        faults = list(strays(self.guides[city], self.library.cities))
        return Outcome(passed=not faults, seconds=0, detail="; ".join(faults))


class GuideAndReferences(GuideAlone):
    """A sight passes if each of its disagreements has a verdict. A verdict never moves a point into the 95%."""

    needs = tuple(FILES.values())
    source = "the public data sets that docs/checking-the-guide.md lists"
    note = "References: © OpenStreetMap contributors, Wikidata, Wikipedia, Wikivoyage and Qunar."

    def __init__(self, data: Path) -> None:
        super().__init__(data)
        self._indexes = cache(self._index)

    @cached_property
    def references(self) -> References:
        return References(self.data, self.library.cities)

    @cached_property
    def verdicts(self) -> Mapping[Disagreement, str]:
        return read_verdicts()

    def cases(self) -> Iterator[Listed[_Case]]:
        yield from super().cases()
        for city, guide in self.guides.items():
            for sight in guide.sights:
                yield Listed(f"{city.id}/sights/{sight.id}", partial(self._sight, city, sight), "sights")

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[_Case], Outcome]]:
        _ = self.references, self.verdicts  # a bad file stops the run, and not each case
        with super().worker(settings) as run:
            yield run

    def scores(self, results: Sequence[Result]) -> Iterator[Score]:
        def measured(name: str) -> list[float]:
            return [result.measures[name] for result in results if name in result.measures]

        yield from super().scores(results)
        if sights := measured("matched"):
            yield Score(name="sights matched by name", value=fmean(sights), unit="share")
            for field in ("point", "hours", "ticket"):
                agreed = measured(f"{field} agrees")
                yield Score(name=f"{field}: compared", value=len(agreed) / len(sights), unit="share")
                if agreed:
                    least = _LEAST_NEAR if field == "point" else None
                    yield Score(name=f"{field}: agrees", value=fmean(agreed), unit="share", at_least=least)
            yield Score(name="disagreements", value=sum(measured("disagreements")))
            yield Score(name="disagreements not looked at", value=sum(measured("not looked at")), at_most=0)
        for name in sorted({name for result in results for name in result.measures if name.startswith("top ten")}):
            yield Score(name=name, value=fmean(measured(name)), unit="share")

    def _index(self, city: City) -> list[Index]:
        return [Index(city, listings, self.library.cities) for listings in self.references.listings(city)]

    def _region(self, city: City, _: Settings) -> Outcome:
        outcome = super()._region(city, _)
        details, measures = [outcome.detail], dict[str, float]()
        for sign, top in self.references.best_known(city).items():
            missing = [each.names[0] for each in top if not is_covered(each, city, self.guides[city].sights)]
            measures[f"top ten by {sign}: in the guide"] = 1 - len(missing) / len(top)
            details += [f"by {sign}, lacks {', '.join(missing)}"] if missing else []
        return outcome.model_copy(update={"detail": "; ".join(filter(None, details)), "measures": measures})

    def _sight(self, city: City, sight: Sight, _: Settings) -> Outcome:
        listings = [found for index in self._indexes(city) if (found := index.find(sight))]
        compared = list(compare(sight, listings, self.guides[city].as_of.year))
        details, unseen = list[str](), 0
        for field, value, against in (each for each in compared if each.against):
            verdict = self.verdicts.get(Disagreement(city.id, sight.id, field, value, " ".join(sorted(against))))
            unseen += not verdict
            others = ", ".join(f"{source} has {theirs}" for source, theirs in against.items())
            details.append(f"{field} {value}, but {others} ({verdict or 'not looked at'})")
        measures = {f"{each.field} agrees": float(not each.against) for each in compared}
        measures |= {"matched": float(bool(listings)), "disagreements": len(details), "not looked at": unseen}
        return Outcome(passed=not unseen, seconds=0, detail="; ".join(details), measures=measures)
