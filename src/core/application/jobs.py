"""What each kind of job does, whichever runner calls it."""

from typing import assert_never

from core.application.errands.actions import perform
from core.application.messaging.delivery import deliver
from core.application.messaging.events import post_event
from core.application.process_message import ProcessMessageUseCase
from core.application.services import Services
from core.ports import JobKind


async def run_job(services: Services, kind: JobKind, key: int) -> None:
    match kind:
        case JobKind.TURN:
            await ProcessMessageUseCase(services).execute(key)
        case JobKind.SEND | JobKind.PACED:
            await deliver(services, key)
        case JobKind.EVENT:
            await post_event(services, key)
        case JobKind.ACTION:
            await perform(services, key)
        case _:
            assert_never(kind)
