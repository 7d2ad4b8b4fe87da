"""Messages whose words are no answer to the form's question."""

from core.application.turn.draft import FILES, Turn
from core.domain.instance import FormField
from core.domain.memory import AwaitingField
from core.domain.messages import Kind, Origin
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


def field_quoted(turn: Turn, message: Message) -> FormField | None:
    """The answered question that a message replies to, while the form is asking another."""
    if not isinstance(turn.awaited, AwaitingField) or message.kind is not Kind.TEXT:
        return None
    quote = next(
        (item["text"] for item in message.detail("about") or () if item["origin"] == Origin.QUOTE), ""
    )
    fields = turn.business.instance.fields_of(turn.memory.form)
    field = next((field for field in fields if quote.endswith(field.question)), None)
    return field if field and field.name in turn.data and field.name != turn.awaited.name else None


def field_tapped(turn: Turn, message: Message) -> FormField | None:
    """Where two fields share an option, the question over the button decides, and then the one asked."""
    question, asked = message.detail("button"), getattr(turn.awaited, "name", None)
    offering = [f for f in turn.business.instance.fields_of(turn.memory.form) if message.text in f.options]
    if question is None or not offering:
        return None
    return max(offering, key=lambda field: (field.question in question, field.name == asked))
