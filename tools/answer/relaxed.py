"""A wish that the plan gives up, as the traveller is told of it: why, and what it would take to meet it."""

from collections.abc import Mapping, Sequence

from ...trip.brief import Brief
from ...trip.guide import Guide
from ...trip.plan import Plan
from ...trip.reply import Relaxed
from ...trip.scheduler.compromise import Scheduled, Scheduler
from ...trip.unmet import MissedPlace, budgets_exceeded
from ..dialogue.reasons import closure, why_left_out
from .ways_out import way_out


def explained(wish: Relaxed, scheduler: Scheduler, scheduled: Scheduled) -> Relaxed:
    brief, other = scheduler.brief, scheduler.keeping(wish) if wish in scheduled.relaxed else None
    instead = [worded(r, brief, other.plan) for r in other.relaxed if r not in scheduled.relaxed] if other else []
    if isinstance(wish, MissedPlace):
        wish = wish.model_copy(update={"got": _why_missed(wish, brief, scheduler.supply.guides, could_fit=bool(other))})
    return with_a_way_out(wish, brief, scheduled.plan, instead)


def with_a_way_out(wish: Relaxed, brief: Brief, plan: Plan, instead: Sequence[Relaxed] = ()) -> Relaxed:
    return worded(wish, brief, plan).model_copy(update={"way_out": way_out(wish, brief, plan, instead)})


def worded(wish: Relaxed, brief: Brief, plan: Plan) -> Relaxed:
    """The checker's finding as a reply has it: a plain `Relaxed`, with a budget in the traveller's own currency."""
    if isinstance(wish, MissedPlace):
        return Relaxed(constraint=wish.constraint, asked=wish.asked, got=wish.got)
    checked, shown = (budgets_exceeded(plan, brief.request, brief.language, r) for r in (None, brief.budget_rate))
    return next((same for each, same in zip(checked, shown, strict=True) if each == wish), wish)


def _why_missed(wish: MissedPlace, brief: Brief, guides: Mapping[str, Guide], *, could_fit: bool) -> str:
    language = brief.language
    sights = (sight for guide in guides.values() for sight in guide.sights if sight.name[language] == wish.place)
    if not (sight := next(sights, None)):
        return wish.got
    if wish.day and (closed := closure(sight, brief.dates[wish.day - 1], language)):
        return closed + language.pick("，", ", so it is ") + wish.got
    if could_fit or wish.constraint == "day_wishes":
        return wish.got
    return why_left_out(sight, brief.dates, brief.now.date(), language)
