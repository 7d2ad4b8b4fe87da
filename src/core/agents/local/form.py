"""Where a segment's form stands in this turn, and the reply that moves it on."""

from collections.abc import Sequence
from typing import Any

from core.agents.local import texts
from core.agents.local.asking import pieces
from core.agents.local.language import keys
from core.agents.local.turn import Asked, Turn
from core.agents.request import LocalAnswer
from core.domain.forms import accepted, missing_fields
from core.domain.instance import FormField


class Form:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.fields = turn.instance.fields_of(turn.request.segment)
        self.pending = self._field_asked()
        told = {"nome": turn.memory.name, "empresa": turn.memory.company}
        turn.data |= {key: value for key, value in told.items() if value and value != self.data.get(key)}

    @property
    def data(self) -> dict[str, Any]:
        return {**self.turn.request.data, **self.turn.data}

    @property
    def is_complete(self) -> bool:
        return not missing_fields(self.fields, self.data)

    def _field_asked(self) -> FormField | None:
        """After a model's turn, the field is the one that its question most resembles."""
        waiting = [field for field in self.fields if field.name not in self.turn.request.data]
        if noted := next((field for field in waiting if field.name == self.turn.memory.field), None):
            return noted
        asked = keys(" ".join(piece for piece in pieces(self.turn.last_reply) if "?" in piece))
        return max(
            waiting,
            key=lambda field: (len(asked & keys(f"{field.name} {field.question}")), field.required),
            default=None,
        )

    def advance(self) -> FormField | None:
        """Notes the field to ask next. Optional ones are asked on the way, but never hold the form open."""
        self.turn.data = dict(accepted(self.fields, self.turn.data))
        done = {*self.data, *self.turn.memory.skipped}
        field = None if self.is_complete else next((f for f in self.fields if f.name not in done), None)
        self.turn.memory.field = field.name if field else None
        return field

    def go_on(
        self,
        *parts: str,
        quoted: Sequence[str] = (),
        unanswered: bool = False,
        action: int = 1,
        header: dict[str, str] | None = None,
    ) -> LocalAnswer:
        """Says `parts`, then asks the next question or closes the form."""
        turn, field = self.turn, self.advance()
        if field is None:
            said = [part for part in parts if part not in (texts.NOTED, texts.NO_PROBLEM, texts.FORM_OPENING)]
            invitation = turn.contact_invitation(at_most=2)
            return turn.reply(2, *said, texts.FORM_DONE, invitation, quoted=quoted, unanswered=unanswered)
        return turn.reply(
            1 if turn.data and action == 5 else action,  # Only s=1 and s=2 carry data.
            *parts,
            field.question,
            asked={"nome": Asked.NAME, "empresa": Asked.COMPANY}.get(field.name, Asked.FIELD),
            options=dict.fromkeys(field.options, ""),
            quoted=quoted,
            unanswered=unanswered,
            header=header,
        )
