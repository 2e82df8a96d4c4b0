"""What the nodes work with. None of it is ever in the graph's state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING, Self

from ..memory.cache import SupplierCache
from ..memory.conversations import Conversations, Footing
from ..memory.database import Database
from ..memory.profiles import Profiles
from ..settings import ROLES, Endpoint, Role, Settings
from ..tools.business.policy_file import Policy, read_policy
from ..tools.language.names import Names
from ..tools.language.wider_names import WiderNames
from ..tools.library.finds import Finds
from ..tools.library.library import Library
from ..tools.models import Client, Model
from ..tools.orders.seller import Seller
from ..tools.orders.sellers import sellers_on
from ..tools.suppliers.built_in import open_sources
from ..tools.suppliers.calling.line import Line
from ..tools.suppliers.interfaces import Supplier
from ..trip.edits import PlanEdit
from ..trip.request import TripRequest
from ..trip.traveller import Traveller

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from ..tools.openai_client import OpenAICompatible


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    conversations: Conversations
    profiles: Profiles
    library: Library
    names: Names
    suppliers: Sequence[Supplier]
    sellers: Sequence[Seller]
    models: Mapping[Role, Model]
    owned: Sequence["OpenAICompatible | Line"]
    policy: Policy | None = None

    @classmethod
    def open(
        cls,
        settings: Settings,
        *,
        suppliers: Sequence[Supplier] | None = None,
        library: Library | None = None,
        models: Mapping[Role, "BaseChatModel"] | None = None,
    ) -> Self:
        """Blocking. The result then belongs to the first event loop that uses it."""
        library = library or Library()
        _ = library.covered  # its first use reads files, which no event loop should wait for
        policy = read_policy(settings.policy.expanduser(), library.cities) if settings.policy else None
        database = Database(settings)
        endpoints = {role: settings.endpoint(role) for role in ROLES if role not in (models or {})}
        opened = {endpoint: _connect(endpoint) for endpoint in set(endpoints.values()) if endpoint}
        clients: dict[Role, Client] = {role: opened[e] for role in ROLES if (e := endpoints.get(role))}
        clients |= {role: Client(chat) for role, chat in (models or {}).items()}
        sources = open_sources(settings, SupplierCache(database)) if suppliers is None else []
        chosen = [each for source in sources for each in source.suppliers] if suppliers is None else suppliers
        return cls(
            settings=settings,
            database=database,
            conversations=Conversations(database),
            profiles=Profiles(database),
            library=library,
            names=Names(library),
            suppliers=() if settings.offline else chosen,
            sellers=sellers_on(source.line for source in sources),
            models={role: Model(role, client) for role, client in clients.items()},
            owned=[*opened.values(), *(source.line for source in sources)],
            policy=policy,
        )

    async def aclose(self) -> None:
        for client in self.owned:
            await client.aclose()
        self.database.close()


@dataclass(frozen=True)
class Call:
    """One call of the graph: who makes it, and when."""

    services: Services
    thread_id: str
    user_id: str | None = None
    now: datetime | None = None
    typed: TripRequest | PlanEdit | None = None
    """A request or an edit that came as a value, and so needs no reading."""
    footing: Footing = field(default_factory=Footing)
    request_id: str | None = None
    answers_in_the_state: bool = False
    """For a caller that reads the graph's output. A Planner reads its events, and so keeps its checkpoints small."""
    decides: bool = False
    """It comes to decide on a proposal, and has no message."""
    travellers: tuple[Traveller, ...] = field(default=(), repr=False)

    def with_finds(self, finds: Finds | None) -> Self:
        """Its library and names then include them."""
        if not finds:
            return self
        names = WiderNames(self.services.names, finds)
        return replace(self, services=replace(self.services, library=names.library, names=names))


def _connect(endpoint: Endpoint) -> "OpenAICompatible":
    from ..tools.openai_client import OpenAICompatible

    return OpenAICompatible(endpoint)
