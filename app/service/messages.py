"""What a queued turn was told, and the events that the service itself adds to a turn."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ...graph.planner import Message
from ...memory.jobs import Job
from ...tools.language.folding import language_of
from ...trip.base import Language, Value
from ...trip.edits import PlanEdit
from ...trip.reply import DoneEvent, Failure, Reply, StepEvent
from ...trip.request import TripEdit, TripRequest
from ...trip.trace import Trace


class ChangeRequest(Value):
    action: Literal["change"]
    request: TripEdit

    @model_validator(mode="after")
    def _storable(self) -> Self:
        try:
            self.model_dump_json()
        except ValueError:
            raise ValueError("holds text that is not valid Unicode") from None
        return self


Edit = Annotated[PlanEdit | ChangeRequest, Field(discriminator="action")]

_ENDINGS = {
    "cancelled": ("已取消，行程没有改动。", "Cancelled. The trip is as it was."),
    "internal_error": (
        "出错了，行程没有改动。请再试一次。",
        "Something went wrong, and the trip is as it was. Try again.",
    ),
}


class Said(Value):
    text: str = ""
    edit: Edit | None = None
    language: Language | None = None
    """The thread's, for an edit."""

    @classmethod
    def of(cls, job: Job) -> Self:
        return cls.model_validate_json(job.message or "{}")

    @property
    def message(self) -> Message:
        return self.edit.request if isinstance(self.edit, ChangeRequest) else self.edit or self.text

    def pick(self, zh: str, en: str) -> str:
        return language_of(self.text[:200], self.language).pick(zh, en)


def received(said: Said) -> StepEvent:
    return StepEvent(node="queue", message=said.pick("收到了", "Got it"))


def starting_over(job: Job) -> StepEvent:
    return StepEvent(node="queue", message=Said.of(job).pick("正在重新开始", "Starting over"), restart=True)


def ending(job: Job, code: Literal["cancelled", "internal_error"]) -> DoneEvent:
    text = Said.of(job).pick(*_ENDINGS[code])
    reply = Reply(
        status="failed",
        thread_id=job.thread_id,
        query="",
        text=text,
        request=TripRequest(),
        error=Failure(code=code, message=text),
        trace=Trace(request_id=job.request_id, seconds=0, spans=()),
    )
    return DoneEvent(reply=reply)
