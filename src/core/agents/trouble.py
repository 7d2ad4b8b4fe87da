"""What the local engine gives to a person, in any state, and how surely it may say why."""

from core.domain.actions import Action, Decision
from core.domain.states import HandoffReason, Intent
from core.domain.text import words
from core.language.acts import LIKELY, SURE, Act, Reading

_REASONS = {
    Act.EMERGENCY: (HandoffReason.URGENCIA, None),
    Act.CANCEL: (HandoffReason.CANCELAMENTO, Intent.CANCELAMENTO),
    Act.COMPLAINT: (HandoffReason.RECLAMACAO, Intent.RECLAMACAO),
    Act.PERSON: (HandoffReason.PEDIDO_CLIENTE, Intent.HUMANO),
    Act.CALL: (HandoffReason.RECUSA_TEXTO, None),
}
AFTER_SALES = Decision(Action.HAND_OFF, reason=HandoffReason.POS_VENDA, intent=Intent.STATUS)


def for_a_person(said: Reading, at_least: float = LIKELY) -> Decision | None:
    """The gravest first."""
    for act, (reason, intent) in _REASONS.items():
        # The guard has had its say on a request for a person. A missed emergency costs most of all.
        least = SURE if act is Act.PERSON else 0 if act is Act.EMERGENCY and at_least < SURE else at_least
        if said.of(act) and (chance := said.chance(act)) >= least:
            # A word or two are too few to tell a customer that they have complained.
            is_brief = act is Act.COMPLAINT and len(words(said.of(act).text)) < 3
            return Decision(Action.HAND_OFF, reason=reason, intent=intent, doubtful=chance < SURE or is_brief)
    return None
