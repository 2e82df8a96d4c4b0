"""Who an order is for. These details go to the supplier and nowhere else."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field, SecretStr, TypeAdapter, ValidationError

from .base import Value
from .errors import UsageError
from .request import MAX_PEOPLE

Detail = Literal["name", "id_number", "phone", "email"]

HIDDEN = "•••"
_ID_FORMS = {"id_card": r"[0-9]{17}[0-9Xx]", "passport": r"[A-Za-z0-9]{5,17}"}
_FORMS = {"name": r"[^\W\d_](?:[^\W\d_]|[ .·'’-])*", "phone": r"\+?[0-9]{7,15}", "email": r"[^@\s]+@[^@\s]+\.[^@\s]+"}
_IN_A_MESSAGE = re.compile(
    r"(?<![0-9a-z])(?:[1-9]\d{5}[ -]?(?:19|20)\d\d[01]\d[0-3]\d[ -]?\d{3}[\dx]"  # an ID card
    r"|(?:\+?86[ -]?)?1[3-9]\d(?:\d{8}|[ -]\d{4}[ -]\d{4})|\+\d{1,3}(?:[ -]?\d){8,12}"  # a phone
    r"|[a-z]\d{8}|[a-z]{2}\d{7})(?![0-9a-z])"  # a passport
    r"|(?:(?<=护照)|(?<=护照号)|(?<=passport )|(?<=passport number ))[ :：]*[a-z]{0,2}\d{6,10}",
    re.IGNORECASE,
)


class Traveller(Value, hide_input_in_errors=True):
    """The first is also the contact."""

    name: str = Field(max_length=80, description="As on the ID. In Latin letters, the family name comes last.")
    id_type: Literal["id_card", "passport"] = "id_card"
    id_number: SecretStr | None = Field(default=None, max_length=40)
    phone: SecretStr | None = Field(default=None, max_length=40)
    email: SecretStr | None = Field(default=None, max_length=200)

    def reveal(self, detail: Detail) -> str:
        if detail == "name":
            return self.name.strip()
        secret: SecretStr | None = getattr(self, detail)
        return re.sub(r"\s" if detail == "email" else r"[\s()-]", "", secret.get_secret_value() if secret else "")

    def has(self, detail: Detail) -> bool:
        return bool(re.fullmatch(_FORMS.get(detail) or _ID_FORMS[self.id_type], self.reveal(detail)))


_TRAVELLERS = TypeAdapter(tuple[Traveller, ...])


def read_travellers(given: object) -> tuple[Traveller, ...]:
    """Its error quotes nothing that was given."""
    try:
        if len(travellers := _TRAVELLERS.validate_python(given)) <= MAX_PEOPLE:
            return travellers
    except ValidationError:
        pass
    fields = ", ".join(Traveller.model_fields)
    raise UsageError(f"travellers must be a list of up to {MAX_PEOPLE}, each with text for some of: {fields}.")


def secrets_of(travellers: Sequence[Traveller]) -> Iterator[str]:
    return (text for each in travellers for text in (each.reveal("id_number"), each.reveal("phone")[-8:]) if text)


def without_secrets(message: str) -> str:
    """For those who type an ID number or a phone into the chat after all."""
    return _IN_A_MESSAGE.sub(HIDDEN, message)
