"""Tells whoever runs the bot that a channel has stopped working."""

from itertools import takewhile

from core.application.business.current import Business
from core.domain.messages import ChannelState, Remedy, Status
from core.domain.records import Message
from core.ports import FAILURES_TO_ALERT, SendFailed
from core.store import conversations, journal
from core.store.database import Tx

_TRIES_TO_ALERT = 7  # About a minute of them.
_LOOKED_AT = 20


def apply_state(tx: Tx, business: Business, channel: str, state: ChannelState) -> None:
    key = f"channel:{channel}{journal.STANDING}"
    if state.problem:
        journal.alert(tx, business.id, key, state.problem)
    else:
        journal.dismiss_alert(tx, business.id, key)


def note_failure(tx: Tx, message: Message, failure: SendFailed) -> None:
    """`message` is as the failure left it. Not every dead channel says so in a code that we know."""
    if failure.remedy is Remedy.ALERT:
        problem = str(failure)
    elif message.status is Status.PENDING and message.attempts == _TRIES_TO_ALERT:
        problem = f"os envios não estão saindo. {failure}"
    elif failure.remedy in (Remedy.GIVE_UP, Remedy.UNKNOWN) and _all_are_failing(tx, message):
        problem = f"os últimos envios falharam, para clientes diferentes. {failure}"
    else:
        return
    journal.alert(tx, message.instance, f"channel:{message.channel}", f"Canal {message.channel}: {problem}")


def _all_are_failing(tx: Tx, message: Message) -> bool:
    latest = conversations.latest_sends(tx, message.instance, message.channel, _LOOKED_AT)
    run = list(takewhile(lambda send: send.status in (Status.FAILED, Status.UNKNOWN), latest))
    return len(run) >= FAILURES_TO_ALERT and len({send.contact_id for send in run}) > 1
