"""Turns what blocks a plan into one question, or one plain refusal."""

from ..tools.suppliers.interfaces import PlaceSupplier
from .services import Call
from .state import State, Update

_EXAMPLES = 10


async def ask(state: State, call: Call) -> Update:
    problem, language = state["problem"], state["turn"].language
    if problem is None or problem.code not in ("no_destination", "unknown_destination", "no_guide", "unknown_origin"):
        return {}
    covered = call.services.library.covered
    known = [city for city in call.services.library.cities.by_id.values() if city.id in covered and city.air == "hub"]
    some = (known or list(covered.values()))[:_EXAMPLES]
    cities = language.join(city.name[language] for city in some)
    if len(some) < len(covered):
        cities += language.pick(f"等{len(covered)}个目的地", f" and {len(covered) - len(some)} more places")
    follow_up = language.pick(f"目前可以规划：{cities}。", f" I can plan for {cities}.")
    if problem.code == "no_destination" and any(isinstance(each, PlaceSupplier) for each in call.services.suppliers):
        follow_up = language.pick(
            f"有详细指南的是{cities}，其他城市按地图数据规划。",
            f" I have a guide for {cities}, and a map for other cities.",
        )
    if problem.code == "unknown_origin":
        follow_up = language.pick(
            "从哪个城市出发？附近的大城市也可以。", " Which city do you leave from? The nearest large one will do."
        )
    return {"problem": problem.model_copy(update={"message": problem.message + follow_up})}
