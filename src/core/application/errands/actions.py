"""Makes a confirmed action once, and leaves its outcome for a turn to tell."""

import asyncio
from datetime import timedelta
from uuid import uuid4

import structlog

from core.agents.spec import Tool
from core.application.business.catalog import Catalog
from core.application.errands.calls import Caller, tool_of
from core.application.messaging import outbox
from core.application.services import Services
from core.application.turn.draft import Turn
from core.application.turn.tools import TIMEOUT, ToolReportedError, as_result
from core.domain.memory import Asked, Lookup
from core.domain.messages import SIMULATOR_CHANNEL, Author, Direction, Kind, Status
from core.domain.records import ActionStatus, Contact, Deed
from core.domain.summary import call_line
from core.ports import CallFailed, JobKind
from core.store import deeds, rows
from core.store.database import Tx

log = structlog.get_logger(__name__)

LEASE = timedelta(seconds=TIMEOUT + 5)  # After it, whoever was making the call is taken for dead.
_STALE = timedelta(minutes=30)  # By then the customer may have had it done some other way.
_INTERRUPTED = "o Balcão foi interrompido durante a chamada"


def add(tx: Tx, turn: Turn, asked: Asked, turn_id: int) -> None:
    """Part of the commit of the turn that heard the yes."""
    yes = turn.waiting[-1]
    rows.actions.add(
        tx,
        instance=turn.business.id,
        contact_id=turn.contact.id,
        session_id=turn.session.id,
        turn_id=turn_id,
        name=asked.name,
        agent=asked.agent,
        args=asked.args,
        key=str(uuid4()),
        status=ActionStatus.PENDING,
        channel=yes.channel,
        address=yes.address,
        created_at=tx.now,
        due_at=tx.now,
    )
    tx.wake(JobKind.ACTION, turn.contact.id)


async def perform(services: Services, contact_id: int) -> None:
    """Running it twice is harmless: the row says that the call began, before it does."""
    while taken := await services.database.write(_take, services.catalog, contact_id):
        await services.database.write(_finish, taken[0], await _made(services, *taken))


def _take(tx: Tx, catalog: Catalog, contact_id: int) -> tuple[Deed, Caller] | None:
    contact = rows.contacts.find(tx, contact_id, lock=True)
    if contact is None or contact.instance not in catalog:
        return None
    for deed in deeds.unfinished(tx, contact_id):
        if deed.status is ActionStatus.RUNNING and deed.due_at and deed.due_at > tx.now:
            tx.wake(JobKind.ACTION, contact_id, deed.due_at)
        elif deed.status is ActionStatus.RUNNING:
            _record(tx, contact, deed, _outcome(deed, outcome="unknown", cause=_INTERRUPTED))
        elif tx.now - deed.created_at > _STALE:
            _record(tx, contact, deed, _outcome(deed, outcome="failed", cause="o sim tem mais de 30 minutos"))
        else:
            deed = rows.actions.update(tx, deed, status=ActionStatus.RUNNING, due_at=tx.now + LEASE)
            session = rows.sessions.get(tx, deed.session_id)
            return deed, Caller(catalog[contact.instance], contact, session, deed.key)
    return None


async def _made(services: Services, deed: Deed, caller: Caller) -> Lookup:
    tool, runner = _tool(services, deed, caller), services.tool_runner
    if tool is None or tool.run is None:
        return _outcome(deed, outcome="failed", cause="essa ação não existe mais")
    is_a_trial = caller.contact.simulated or deed.channel == SIMULATOR_CHANNEL
    if is_a_trial and not runner and not services.is_demo:
        return _outcome(deed, outcome="simulated")
    try:
        async with asyncio.timeout(TIMEOUT):
            value = await (runner(tool, caller, deed.args) if runner else tool.run(caller, deed.args))
        result = as_result(tool, value, caller.contact.phone)
    except CallFailed as failure:
        return _outcome(deed, outcome="unknown" if failure.unknown else "failed", cause=str(failure))
    except ToolReportedError:
        return _outcome(deed, outcome="failed", cause="a ação respondeu com um erro")
    except Exception:
        log.exception("action failed", action=deed.id)
        return _outcome(deed, outcome="unknown", cause="a ação terminou em erro, ou passou do tempo")
    return Lookup.of(deed.name, deed.args, result).model_copy(update={"acted": True, "agent": deed.agent})


def _tool(services: Services, deed: Deed, caller: Caller) -> Tool | None:
    if deed.agent:
        tools = services.agents[deed.agent].tools if deed.agent in services.agents else ()
    else:
        tools = tuple(map(tool_of, caller.business.instance.errands))
    return next((tool for tool in tools if tool.name == deed.name and tool.acts), None)


def _outcome(deed: Deed, **facts: str) -> Lookup:
    return Lookup.model_validate(
        {"tool": deed.name, "args": deed.args, "acted": True, "agent": deed.agent, "result": {}, **facts}
    )


def _finish(tx: Tx, taken: Deed, made: Lookup) -> None:
    # Its contact may have been merged into another, or erased, while the call ran.
    found = rows.actions.find(tx, taken.id)
    contact = found and rows.contacts.find(tx, found.contact_id, lock=True)
    if not contact or not (deed := rows.actions.find(tx, taken.id)):
        return
    if deed.status is ActionStatus.RUNNING:
        _record(tx, contact, deed, made)
    else:
        outbox.log(tx, contact, deed.session_id, f"O resultado chegou depois. {call_line(made)}")


def _record(tx: Tx, contact: Contact, deed: Deed, made: Lookup) -> None:
    """The outcome is a line in the timeline that waits as a customer's message does, so it is never lost."""
    line = outbox.record(
        tx,
        contact,
        contact.session_id or deed.session_id,
        direction=Direction.INTERNAL,
        author=Author.SYSTEM,
        kind=Kind.LOG,
        status=Status.WAITING,
        text=call_line(made),
        channel=deed.channel,
        address=deed.address,
        extra={"outcome": made.model_dump(mode="json")},
    )
    status = ActionStatus.DONE if made.outcome == "found" else ActionStatus(made.outcome)
    rows.actions.update(tx, deed, status=status, due_at=None, outcome_id=line.id)
    rows.contacts.update(tx, contact, due_at=tx.now, waiting_since=contact.waiting_since or tx.now)
    tx.wake(JobKind.TURN, contact.id)
