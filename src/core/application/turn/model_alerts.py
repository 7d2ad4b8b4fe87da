"""Tells the business when the model has stopped answering, since the local engine hides it well."""

from core.application.turn.draft import Turn
from core.ports import FAILURES_TO_ALERT
from core.store import conversations, journal
from core.store.database import Tx

_RUN = (
    "O modelo de linguagem falhou {count} vezes seguidas, e o motor local está atendendo. "
    "Última causa: {cause}. O comando balcao doctor testa o modelo."
)


def alert_on_failure(tx: Tx, turn: Turn) -> None:
    """Call it before the turn is recorded. Runs are read from the rows, so that all workers share them."""
    failure = next((call.failure for call in turn.calls if call.failure), None)
    if failure is None:
        return
    instance, message = turn.contact.instance, failure.alert
    if not message and conversations.last_turns_fell_back(tx, instance, FAILURES_TO_ALERT - 1):
        message = _RUN.format(count=FAILURES_TO_ALERT, cause=failure.explained)
    if message:
        journal.alert(tx, instance, "model", message)
