"""A week at a desk, for the demo: the bundled fixtures played through the product by invented customers."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import takewhile

from core.application.desk import operators
from core.application.messaging import direct
from core.application.services import Services
from core.domain.identity import Identity
from core.domain.records import Handoff
from core.domain.states import HandoffReason, SessionState
from core.evals.fixture import ConversationFixture
from core.evals.play import play
from core.evals.virtual import VirtualClock, run_due_work
from core.store import conversations
from core.store.database import Tx

DAYS = 6

_QUEUED = (
    HandoffReason.QUALIFICACAO_CONCLUIDA,
    HandoffReason.POS_VENDA,
    HandoffReason.EMPRESA_ESTRATEGICA,
    HandoffReason.RECLAMACAO,
    HandoffReason.CANCELAMENTO,
    HandoffReason.CLIENTE_FRUSTRADO,
)
_COLLEAGUES = ("carla", "rafael")
_REPLY = "Olá! Já li a sua conversa e sigo com você daqui."


async def play_week(
    services: Services, clock: VirtualClock, fixtures: Sequence[ConversationFixture], now: datetime
) -> None:
    """The clock must start `DAYS` before `now`. The last conversations are left in the queue."""
    chance = random.Random(DAYS)
    usable = list(filter(None, map(_shareable_start, fixtures)))
    by_reason = {reason: fixture for fixture in reversed(usable) if (reason := _left_queued_for(fixture))}
    queued = [by_reason[reason] for reason in _QUEUED if reason in by_reason]
    past = [fixture for fixture in chance.sample(usable, len(usable)) if fixture not in queued]
    gap = (now - timedelta(hours=3) - clock.now) / len(past)
    starts = [clock.now + gap * number for number in range(len(past))]
    starts += [now - timedelta(minutes=2 + 3 * number) for number in reversed(range(len(queued)))]
    for number, (fixture, start) in enumerate(zip([*past, *queued], starts, strict=True)):
        clock.now = max(clock.now, start)
        phone = f"55419555{number:05d}"
        await play(services, clock, fixture, phone=phone, name=fixture.world.contact.name)
        handoff = await services.database.read(_open_handoff, fixture.instance, phone)
        if handoff and number < len(past):
            await _attend(services, clock, chance, handoff, phone)
    clock.now = now
    await run_due_work(services)


def _shareable_start(fixture: ConversationFixture) -> ConversationFixture | None:
    """The steps before the first that would move the clock, change the business or play a fault."""
    world = fixture.world
    plain = takewhile(lambda s: not (s.settings or s.notice or s.at or s.wait or s.fail), fixture.turns)
    turns = tuple(plain)
    if (
        world.settings
        or world.knowledge
        or world.session
        or not turns
        or any(s.operator or s.interrupt or s.answer_later for s in turns)
    ):
        return None
    return fixture.model_copy(update={"turns": turns})


def _left_queued_for(fixture: ConversationFixture) -> str | None:
    last = fixture.turns[-1].expect
    return last.handoff_reason if last and last.state is SessionState.HANDOFF_PENDING else None


def _open_handoff(tx: Tx, instance: str, phone: str) -> Handoff | None:
    contact = conversations.contact_by_alias(tx, instance, Identity(phone).aliases[0])
    return conversations.open_handoff(tx, contact.session_id) if contact and contact.session_id else None


async def _attend(
    services: Services, clock: VirtualClock, chance: random.Random, handoff: Handoff, phone: str
) -> None:
    operator = chance.choice(_COLLEAGUES)
    clock.advance(minutes=chance.uniform(1, 35))
    await services.database.write(operators.reply, services.catalog, handoff.id, operator, _REPLY)
    clock.advance(minutes=chance.uniform(2, 10))
    await services.database.write(operators.resolve, services.catalog, handoff.id, operator)
    if services.catalog[handoff.instance].instance.survey:
        await direct.submit(services, handoff.instance, phone, chance.choice("34555"))
        await run_due_work(services)
