"""A chat with the bot through the real inbox. Only in the demo does it reach the queue and the figures."""

from typing import Annotated, Any
from uuid import uuid4

import sqlalchemy as sa
from fastapi import APIRouter, Form, Response

from core.application.business.current import Business
from core.application.desk import identities, operators
from core.application.messaging import inbox
from core.domain.identity import Identity
from core.domain.messages import SIMULATOR_CHANNEL, Direction, InboundMessage, Status
from core.domain.text import MAX_TEXT
from core.store import desk_lists, rows, tables
from core.store.database import Tx
from core.web.console.story import story
from core.web.console.visit import Operating, Visit

router = APIRouter(prefix="/simulador")

_SESSIONS, _MESSAGES = 5, 100
_SUGGESTIONS = 3
_DEMO_PHONE = "5541988887777"  # The customer of the demo's fictional system.


@router.get("")
async def chat(visit: Operating, empresa: str = "") -> Response:
    # The page reloads its own address, which must not follow the company chosen in another tab.
    if not empresa:
        return visit.done("", "/simulador")
    shown = await visit.services.database.read(_chat, visit.business.id, _identity(visit))
    instance = visit.business.instance
    examples = [segment.examples[0] for segment in instance.segments.values() if segment.examples]
    errands = [topic.examples[0] for topic in instance.errands if topic.examples]
    suggestions = [*examples[:_SUGGESTIONS], *errands[:_SUGGESTIONS], "quero falar com um atendente"]
    return visit.page("simulator", **shown, suggestions=suggestions, story=story, max_text=MAX_TEXT)


@router.post("")
async def say(visit: Operating, texto: Annotated[str, Form()] = "") -> Response:
    identity = _identity(visit)
    inbound = InboundMessage(uuid4().hex, identity, identity.aliases[0], text=operators.checked_text(texto))
    await visit.services.database.write(_say, visit.business, inbound, _is_apart(visit))
    return visit.done("", "/simulador")


@router.post("/novo")
async def start_again(visit: Operating, perfil: Annotated[bool, Form()] = False) -> Response:
    churn = visit.business.churn
    profile = churn.describe()["example"] if perfil and churn else None
    await visit.services.database.write(
        _start_again, visit.business, _identity(visit), _is_apart(visit), profile
    )
    return visit.done("", "/simulador")


def _identity(visit: Visit) -> Identity:
    return Identity(ids=(f"simulator:{visit.operator.account.id}",), profile_name="Cliente do simulador")


def _is_apart(visit: Visit) -> bool:
    return not visit.request.app.state.demo


def _say(tx: Tx, business: Business, inbound: InboundMessage, simulated: bool) -> None:
    message = inbox.store_message(tx, business, SIMULATOR_CHANNEL, inbound, simulated)
    if message and not simulated and business.instance.errands:
        rows.contacts.update(tx, rows.contacts.get(tx, message.contact_id), phone=_DEMO_PHONE)


def _start_again(
    tx: Tx, business: Business, identity: Identity, simulated: bool, profile: dict[str, Any] | None
) -> None:
    if old := identities.find(tx, business.id, identity, lock=True):
        if old.simulated:
            rows.contacts.delete(tx, old.id)
        else:
            # In the demo its conversation is in the queue, and stays there.
            tx.execute(tables.aliases.delete().where(tables.aliases.c.contact_id == old.id))
    rows.contacts.update(tx, identities.resolve(tx, business, identity, simulated=simulated), profile=profile)


def _chat(tx: Tx, instance: str, identity: Identity) -> dict[str, Any]:
    contact = identities.find(tx, instance, identity, lock=False)
    sessions = desk_lists.of_contact(tx, contact.id, _SESSIONS)[::-1] if contact else []
    messages = [
        message
        for session_id in sessions
        for message in desk_lists.thread(tx, session_id, _MESSAGES)
        if message.direction is not Direction.INTERNAL and message.status is not Status.SUPERSEDED
    ]
    turns = sa.select(tables.turns).where(tables.turns.c.id.in_({message.turn_id for message in messages}))
    # A turn is explained beside its last message, which is the customer's own when the bot kept quiet.
    last_of = {message.turn_id: message.id for message in messages}
    return {
        "contact": contact,
        "session": rows.sessions.find(tx, contact.session_id) if contact else None,
        "messages": messages,
        "turns": {last_of[turn.id]: turn for turn in tx.execute(turns)},
    }
