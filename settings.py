"""Settings come from arguments, then from the environment."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, Field, SecretStr, ValidationError, field_validator

from .trip.errors import SettingsError

Role = Literal["reader", "planner", "writer", "memory"]
ROLES: tuple[Role, ...] = get_args(Role)

SupplierName = Literal["12306", "flyai", "tuniu", "kiwi", "liteapi", "amap", "overpass", "open-meteo", "frankfurter"]
KEYED: tuple[SupplierName, ...] = ("flyai", "tuniu", "liteapi", "amap")

_OPENAI_URL = "https://api.openai.com/v1"
_VARIABLES = {
    "api_key": "OPENAI_API_KEY",
    "base_url": "OPENAI_BASE_URL",
    "rail_url": "TRIPWRIGHT_12306_URL",
    **{f"{name}_api_key": f"{name.upper()}_API_KEY" for name in KEYED},
}


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("must be an http:// or https:// address")
    return url.rstrip("/")


def _tile_address(url: str) -> str:
    if url != "none" and not re.fullmatch(
        r"https?://[\w{}.:-]+/(?=\S*\{x\})(?=\S*\{-?y\})(?=\S*\{z\})\S+", url, re.ASCII
    ):
        raise ValueError("must be none, or an http(s) address with {z}, {x} and {y}")
    return url


Url = Annotated[str, AfterValidator(_web_address)]


class Endpoint(NamedTuple):
    model: str
    base_url: str
    api_key: SecretStr | None


class Settings(BaseModel, frozen=True, extra="forbid", hide_input_in_errors=True):
    model: str | None = None
    base_url: Url | None = None
    api_key: SecretStr | None = None
    reader_model: str | None = None
    reader_base_url: Url | None = None
    reader_api_key: SecretStr | None = None
    planner_model: str | None = None
    planner_base_url: Url | None = None
    planner_api_key: SecretStr | None = None
    writer_model: str | None = None
    writer_base_url: Url | None = None
    writer_api_key: SecretStr | None = None
    memory_model: str | None = None
    memory_base_url: Url | None = None
    memory_api_key: SecretStr | None = None

    offline: bool = False
    suppliers: tuple[SupplierName, ...] | None = Field(default=None, description="None is all that can be used.")
    unthrottled: bool = Field(default=False, description="No rate limit for a supplier at an address of your own.")
    rail_url: Url | None = None
    kiwi_url: Url | None = None
    open_meteo_url: Url | None = None
    frankfurter_url: Url | None = None
    overpass_url: Url | None = None
    tuniu_url: Url | None = None
    tuniu_api_key: SecretStr | None = None
    amap_url: Url | None = None
    amap_api_key: SecretStr | None = None
    liteapi_url: Url | None = None
    liteapi_api_key: SecretStr | None = None
    flyai_command: str = Field(default="flyai", description="The program's name or path.")
    flyai_api_key: SecretStr | None = None

    tile_url: Annotated[str, AfterValidator(_tile_address)] | None = None
    tile_datum: Literal["wgs84", "gcj02"] | None = Field(default=None, description="By default, told from the address.")
    tile_credit: str | None = None
    payers: tuple[str, ...] = Field(default=(), description="Token users who may charge the operator's account.")
    turns_a_minute: int | None = Field(default=None, gt=0, description="For one user of the service.")

    policy: Path | None = Field(default=None, description="A company's travel policy, as a YAML file.")
    deadline: float = Field(default=45, gt=0, le=3600, description="Seconds for one turn.")
    home: Path = Field(default_factory=lambda: user_data_path("tripwright", appauthor=False))
    database_url: str | None = Field(default=None, repr=False)

    def __init__(self, **given: Any) -> None:
        try:
            super().__init__(**(_named_in(os.environ) | given))
        except ValidationError as error:
            first = error.errors()[0]
            field = str(first["loc"][0])
            name = field if field not in Settings.model_fields else f"{field} ({variable(field)})"
            raise SettingsError(f"Bad setting {name}: {first['msg'].removeprefix('Value error, ')}") from None
        for name in self.suppliers or ():
            if name in KEYED and not self.offline and not self.account(name)[1]:
                raise SettingsError(f"The supplier {name} needs a key: set {variable(f'{name}_api_key')}.")

    @classmethod
    def with_dotenv(cls, path: Path = Path(".env"), **given: Any) -> Self:
        """Also reads `path`, below the environment. A folder's .env is less trusted than the user's own
        environment, so an address from it gets only a key from it."""
        try:
            # No interpolation: ${OPENAI_API_KEY} would copy a key out of the environment.
            in_file = _named_in(dotenv_values(path, interpolate=False, encoding="utf-8-sig"))
        except (OSError, UnicodeError) as error:
            raise SettingsError(f"{path} cannot be read as UTF-8 text: {error}") from None
        in_file.pop("flyai_command", None)  # a folder does not get to choose a program to run
        trusted = _named_in(os.environ) | given
        values = in_file | trusted
        for prefix in ("", *(f"{role}_" for role in ROLES)):
            url = f"{prefix}base_url" if f"{prefix}base_url" in values else "base_url"
            key = f"{prefix}api_key"
            if url in in_file and url not in trusted and key not in given:
                values[key] = in_file.get(key)
        for url, key in ((f"{name}_url", f"{name}_api_key") for name in KEYED):
            if url in in_file and url not in trusted and key not in given:
                values[key] = in_file.get(key)
        return cls(**values)

    def account(self, supplier: SupplierName) -> tuple[str | None, SecretStr | None]:
        """Its other address and its key, if it has them."""
        field = "rail" if supplier == "12306" else supplier.replace("-", "_")
        return getattr(self, f"{field}_url", None), getattr(self, f"{field}_api_key", None)

    def uses(self, supplier: SupplierName) -> bool:
        chosen = self.suppliers is None or supplier in self.suppliers
        return chosen and not self.offline and (supplier not in KEYED or bool(self.account(supplier)[1]))

    def endpoint(self, role: Role) -> Endpoint | None:
        """None where no model is named, and the built-in counterpart does the job."""
        model: str | None = getattr(self, f"{role}_model") or self.model
        url: str | None = getattr(self, f"{role}_base_url")
        key: SecretStr | None = getattr(self, f"{role}_api_key")
        if not model:
            return None
        if url:
            return Endpoint(model, url, key)
        return Endpoint(model, self.base_url or _OPENAI_URL, key or self.api_key)

    @field_validator("suppliers", "payers", mode="before")
    @classmethod
    def _split_names(cls, value: object) -> object:
        return [name.strip() for name in value.split(",") if name.strip()] if isinstance(value, str) else value

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111  # Path's own raises for an unknown user


def variable(field: str) -> str:
    return _VARIABLES.get(field, f"TRIPWRIGHT_{field.upper()}")


def _named_in(variables: Mapping[str, str | None]) -> dict[str, Any]:
    values = {field: (variables.get(variable(field)) or "").strip() for field in Settings.model_fields}
    return {field: value for field, value in values.items() if value}
