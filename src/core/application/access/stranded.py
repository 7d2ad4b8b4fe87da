"""A customer's rights outlast the folder of their instance, which someone may rename or remove."""

import structlog

from core.application.desk import identities
from core.application.desk.contacts import get_contact
from core.application.services import Services
from core.domain.errors import Conflict, NotFound
from core.domain.identity import Identity
from core.domain.records import Contact
from core.store.unserved import Unserved, unserved

log = structlog.get_logger(__name__)


async def _unserved(services: Services) -> list[Unserved]:
    served = services.catalog.select(None)
    return await services.database.read(lambda tx: unserved(tx.connection, served))


async def report(services: Services) -> None:
    for item in await _unserved(services):
        (log.error if item.waiting else log.warning)("instance has no folder", **item._asdict())


async def stored_contact(services: Services, instance: str, name: str) -> Contact:
    """As `get_contact`, in any instance that has data."""
    if instance in services.catalog or all(item.instance != instance for item in await _unserved(services)):
        instance = services.catalog[instance].id
    return await services.database.read(get_contact, instance, name)


async def contact_to_erase(services: Services, instance: str, name: str) -> Contact:
    """Callers take "not found" for "nothing is kept", which is false while a renamed instance has them."""
    try:
        return await stored_contact(services, instance, name)
    except NotFound as missing:
        await require_none_left(services, name, str(missing))
        raise


async def holders(services: Services, identity: Identity) -> dict[str, bool]:
    """Each id with no folder, and whether it has them. Who wrote across a renaming is under both ids."""
    ids = [item.instance for item in await _unserved(services)]
    return await services.database.read(
        lambda tx: {old: identities.find(tx, old, identity, lock=False) is not None for old in ids}
    )


async def require_none_left(services: Services, name: str, outcome: str) -> None:
    for old, has_them in (await holders(services, Identity.typed(name))).items():
        if has_them:
            raise Conflict(
                f"{outcome}, but {old}, which has no folder, has them; erase them under that id"
            ) from None
