"""One turn: load, run the graph, commit once."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta

import structlog

from core.application.business.catalog import Catalog
from core.application.desk import lifecycle
from core.application.messaging.media import with_media
from core.application.services import Services
from core.application.turn.commit import commit_turn
from core.application.turn.draft import GAVE_UP, Turn
from core.application.turn.policies.ended import is_last_word, score_in
from core.application.turn.policies.silence import reason_for_silence
from core.application.turn.view import HISTORY_MESSAGES, reading_of
from core.application.turn_graph import run_graph
from core.domain.messages import Status
from core.domain.observations import TurnCrashed
from core.domain.records import Contact, Handoff, Message, Session
from core.domain.states import HandoffReason, SessionState
from core.ports import JobKind
from core.store import configuration, conversations, deeds
from core.store.database import Tx
from core.store.rows import contacts, messages, sessions

log = structlog.get_logger(__name__)

MAX_ATTEMPTS = 3
_MAX_BACKOFF = 60
_WHILE_ACTING = timedelta(seconds=5)


@dataclass(frozen=True)
class _Loaded:
    contact: Contact
    session: Session
    waiting: list[Message]
    history: list[Message]
    queued: Handoff | None
    revisions: dict[str, int]


class ProcessMessageUseCase:
    def __init__(
        self, services: Services, graph: Callable[[Turn, Services], Awaitable[None]] = run_graph
    ) -> None:
        """A replay wraps `graph`, to interrupt a turn or make it crash."""
        self._services = services
        self._graph = graph

    async def execute(self, contact_id: int) -> None:
        """Answers the contact's waiting messages if they are due. Running it twice is harmless."""
        database = self._services.database
        started = time.perf_counter()
        loaded = await database.write_behind(_begin, self._services.catalog, contact_id)
        if loaded is None:
            return
        try:
            if turn := await self._draft(loaded):
                await database.write_behind(commit_turn, turn, time.perf_counter() - started)
        except Exception:
            log.exception("turn failed", contact=contact_id, attempt=loaded.contact.attempts)
            database.observe(TurnCrashed(loaded.contact.instance))
            await database.write_behind(_back_off, contact_id)

    async def _draft(self, loaded: _Loaded) -> Turn | None:
        services, contact = self._services, loaded.contact
        await services.catalog.refresh({contact.instance: loaded.revisions.get(contact.instance, 0)})
        business = services.catalog[contact.instance]
        keeps_crashing = contact.attempts > MAX_ATTEMPTS
        waiting = loaded.waiting if keeps_crashing else await with_media(services, contact, loaded.waiting)
        now = services.database.clock()
        turn = Turn(business, contact, loaded.session, waiting, loaded.history, loaded.queued, now)
        if not keeps_crashing:
            turn.reading = reading_of(turn)
        if turn.state.is_final and (keeps_crashing or not is_last_word(turn)):
            reopened = await services.database.write_behind(_reopen, turn)
            return await self._draft(reopened) if reopened else None
        if not keeps_crashing:
            self._show_typing(turn)
            await self._graph(turn, services)
            return turn
        turn.policy = GAVE_UP
        if turn.state.is_bot:
            # Not through the graph, which may be what crashes.
            turn.hand_off(reason_for_silence(turn) or HandoffReason.FALHA_TECNICA)
        return turn

    def _show_typing(self, turn: Turn) -> None:
        last = turn.waiting[-1]
        gateway = turn.business.gateway(last.channel)
        if (
            gateway
            and last.address
            and last.external_id
            and turn.state.is_bot
            and not reason_for_silence(turn)
        ):
            self._services.aside(gateway.show_typing(last.address, last.external_id))


def _begin(tx: Tx, catalog: Catalog, contact_id: int) -> _Loaded | None:
    contact = contacts.find(tx, contact_id, lock=True)
    if contact is None or contact.due_at is None or contact.instance not in catalog:
        return None
    if contact.due_at > tx.now:
        tx.wake(JobKind.TURN, contact_id, contact.due_at)
        return None
    waiting = conversations.with_status(tx, contact_id, Status.WAITING)
    if not waiting:
        contacts.update(tx, contact, due_at=None, waiting_since=None, attempts=0, supersedes=0)
        return None
    session = sessions.get(tx, contact.session_id)
    if outcomes := [message for message in waiting if message.detail("outcome")]:
        waiting = outcomes[:1]
    elif session.memory.get("acting") and deeds.unfinished(tx, contact_id):
        # What is written meanwhile is answered after the outcome, which makes a turn due at once.
        contacts.update(tx, contact, due_at=tx.now + _WHILE_ACTING)
        return None
    # Counted first, so that a turn that kills the process is counted too.
    contact = contacts.update(tx, contact, attempts=contact.attempts + 1)
    return _load(tx, contact, session, waiting)


def _reopen(tx: Tx, turn: Turn) -> _Loaded | None:
    """None when someone else has changed the conversation, and so made another turn due."""
    contact = contacts.find(tx, turn.contact.id, lock=True)
    if contact is None or contact.version != turn.contact.version:
        tx.wake(JobKind.TURN, turn.contact.id)
        return None
    ended = sessions.update(tx, turn.session, rating=score_in(turn) or turn.session.rating)
    contact, session = lifecycle.open_session(tx, turn.business, contact, ended)
    waiting = [messages.update(tx, message, session_id=session.id) for message in turn.waiting]
    return _load(tx, contact, session, waiting)


def _load(tx: Tx, contact: Contact, session: Session, waiting: list[Message]) -> _Loaded:
    recent = conversations.history(tx, session.id, HISTORY_MESSAGES + len(waiting))
    history = [message for message in recent if message.status is not Status.WAITING]
    pending = session.state is SessionState.HANDOFF_PENDING
    queued = conversations.open_handoff(tx, session.id) if pending else None
    return _Loaded(contact, session, waiting, history, queued, configuration.revisions(tx))


def _back_off(tx: Tx, contact_id: int) -> None:
    contact = contacts.find(tx, contact_id, lock=True)
    if contact and contact.due_at:
        due_at = tx.now + timedelta(seconds=min(contact.attempts, _MAX_BACKOFF))
        contacts.update(tx, contact, due_at=due_at)
        tx.wake(JobKind.TURN, contact_id, due_at)
