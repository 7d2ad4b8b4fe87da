"""Messages whose words are no answer to the form's question."""

from core.application.turn.draft import FILES, Turn
from core.domain.instance import FormField
from core.domain.memory import AwaitingField
from core.domain.messages import Kind
from core.domain.records import Message


def is_attached(message: Message) -> bool:
    """A caption, a contact's card or an order."""
    return message.kind in (*FILES, Kind.CONTACT, Kind.ORDER)


def fills_no_field(turn: Turn, message: Message) -> bool:
    return is_attached(message) or bool(message.detail("noted")) or is_old_button(turn, message)


def is_old_button(turn: Turn, message: Message) -> bool:
    """Buttons stay on the customer's screen long after their question."""
    if message.detail("button") is None or not isinstance(turn.awaited, AwaitingField):
        return False
    field = field_tapped(turn, message)
    return field is None or field.name != turn.awaited.name


def field_tapped(turn: Turn, message: Message) -> FormField | None:
    """Where two fields share an option, the question over the button decides, and then the one asked."""
    question, asked = message.detail("button"), getattr(turn.awaited, "name", None)
    offering = [f for f in turn.business.instance.fields_of(turn.memory.form) if message.text in f.options]
    if question is None or not offering:
        return None
    return max(offering, key=lambda field: (field.question in question, field.name == asked))
