"""What code alone decides about an action: whether a yes is one, and what to say of its outcome."""

import re
from datetime import timedelta

from core.agents.errand import steps
from core.agents.errand.local import cancels, exact_values, is_exact, other_values, values_in
from core.agents.errand.offering import is_a_guess
from core.agents.form.types import about
from core.application.turn.draft import Turn
from core.application.turn.view import view_of
from core.domain.effects import EndErrand, Finish, OpenForm, Perform, Say
from core.domain.instance import Topic
from core.domain.memory import Asked, AwaitingConfirm, Form
from core.domain.messages import Author, Direction, Status
from core.domain.states import Flag, HandoffReason, SessionState
from core.domain.text import words
from core.domain.trace import ToolTrace
from core.knowledge.subjects import topic_option
from core.language.acts import FILLER, LIKELY, QUESTIONS, SURE, Act, Reading
from core.language.options import placed_option
from core.language.reader import read
from core.language.terms import spelled_out, subjects

LAPSES_IN = timedelta(minutes=30)
_HOLDS_BACK = (*QUESTIONS, Act.NO, Act.WAIT, Act.FIX, Act.DROP, Act.PERSON, Act.UNKNOWN)
_ASSENTS = frozenset(words("ok okay certo beleza blz fechado combinado"))  # Not all are read as a yes.
_GO_AHEAD = frozenset(words("sim pode quero então por favor pf pfv mesmo ele ela obrigado obrigada"))
_ASKING_VERB = re.compile(r"(\w{3,}?)(?:o|ar|er|ir|amento)")
_VERB_WITHIN = 3  # Words, as in "Confirma o cancelamento".
_WITH_A_YES = frozenset(
    words(
        "isso esse essa e aí exato exatamente certinho correto claro perfeito ótimo bom boa bem tá está tudo "
        "ser confirmo confirmado confirma confirmar autorizo aprovo aprovado positivo com certeza gentileza "
        "manda ver bora vamos segue seguir fazer faz aham uhum opa já agora eu de acordo é muito valeu "
        "agradeço grato grata oi olá"
    )
)


def awaited_action(turn: Turn) -> AwaitingConfirm | None:
    awaited = turn.awaited
    return awaited if isinstance(awaited, AwaitingConfirm) and awaited.action else None


def confirmed_action(turn: Turn) -> bool:
    awaited = awaited_action(turn)
    if awaited is None or (asked := awaited.action) is None:
        return False
    said, topic = turn.unserved, None if asked.agent else turn.business.instance.topic(asked.name)
    picked = placed_option(said.text, steps.YES_OR_NO)
    yes = picked == steps.YES_OR_NO[0] or (not picked and _is_a_yes(turn, awaited))
    if not (yes or picked or _is_a_no(turn, topic)):
        return False
    turn.awaited = None
    if yes and _still_stands(turn, asked):
        turn.apply([Perform(asked)])
    elif yes:
        ask_again(turn, awaited)
    else:
        turn.apply([Say(turn.texts.action_declined), EndErrand()])
    turn.served += said
    return True


def _is_a_yes(turn: Turn, awaited: AwaitingConfirm) -> bool:
    """All of the burst agrees, and adds nothing that the question did not hold."""
    said = turn.unserved
    if len(turn.worded) < len(turn.waiting) or "?" in said.text:
        return False
    if _echoes(said, awaited.said):
        return True
    if said.last_word is not Act.YES:
        return bool(words(said.text)) and set(words(said.text)) <= _ASSENTS
    # The reader hears a yes in "pode deixar como tá, vai dar tempo sim", so no other word may come with it.
    asked = set(spelled_out(awaited.said)) - {"nao", "nem", "sem"}
    new = set(spelled_out(said.text)) - asked - _verb_forms(awaited.said)
    if not new <= _ASSENTS | _GO_AHEAD | _WITH_A_YES or _names_another_option(turn):
        return False
    return said.chance(Act.YES) >= SURE and said.chance(*_HOLDS_BACK) < LIKELY


def _echoes(said: Reading, question: str) -> bool:
    """Portuguese says yes with the question's own verb: "Cancelo o pedido?" "Pode cancelar."."""
    forms = _verb_forms(question)
    heard = set(words(said.text))
    is_plain = bool(heard & forms) and heard <= forms | _GO_AHEAD | _ASSENTS
    return is_plain and "nao" not in _asking(question) and said.chance(Act.NO, Act.WAIT, Act.DROP) < LIKELY


def _asking(question: str) -> list[str]:
    return words(re.split(r"[.!\n]\s", question.partition("?")[0])[-1])


def _verb_forms(question: str) -> set[str]:
    verbs = (_ASKING_VERB.fullmatch(word) for word in _asking(question)[:_VERB_WITHIN])
    return {verb[1] + ending for verb in verbs if verb for ending in ("a", "e", "ar", "er", "ir")}


def _names_another_option(turn: Turn) -> bool:
    return any(other_values(view_of(turn)).values())


def _is_a_no(turn: Turn, topic: Topic | None) -> bool:
    """A no that brings another value is a correction, which the agent reads."""
    said, view = turn.unserved, view_of(turn)
    calls_off = said.chance(Act.DROP, *[Act.CANCEL] * (not cancels(topic))) >= LIKELY
    if said.last_word is not Act.NO and not calls_off:
        return False
    corrects = any(turn.data.get(name) != value for name, value in exact_values(view).items())
    has_more = said.chance(*QUESTIONS, Act.REQUEST, Act.PERSON) >= SURE or any(c.values for c in said)
    return not (corrects or _names_another_option(turn) or (has_more and not calls_off))


def _still_stands(turn: Turn, asked: Asked) -> bool:
    """The question is recent, is our last message, and had left before the customer wrote."""
    last = next((m for m in reversed(turn.history) if m.direction is Direction.OUTBOUND), None)
    if last is None or last.author is not Author.BOT or last.turn_id is None:
        return False
    was_seen = last.status is not Status.PENDING and all(message.id > last.id for message in turn.waiting)
    # A stored time is rounded.
    return was_seen and last.created_at > asked.at - timedelta(seconds=1) and turn.now - asked.at <= LAPSES_IN


def ask_again(turn: Turn, awaited: AwaitingConfirm) -> None:
    assert awaited.action is not None
    question, waits = steps.confirming(awaited.action, awaited.said, view_of(turn))
    turn.finish(Finish((question,), waits))


def resume_question(turn: Turn) -> None:
    """After a side matter that code served, the action is read back anew."""
    awaited, is_free = awaited_action(turn), not (turn.memory.awaiting or turn.handoff or turn.performs)
    if awaited and is_free and turn.errand and not turn.calls:
        ask_again(turn, awaited)


def note_outcome(turn: Turn) -> None:
    """Whoever has the conversation, the briefing and the trace have it."""
    if made := turn.outcome:
        turn.memory.acting = False
        turn.remember(made)
        turn.tools.append(ToolTrace(name=made.tool, args=made.args, result=made.as_result()))
        if made.outcome in ("failed", "unknown"):
            turn.flags.add(Flag.ERROR)


def action_outcome(turn: Turn) -> bool:
    """False when an engineer's agent is there to word its own success."""
    made, instance = turn.outcome, turn.business.instance
    assert made is not None
    view, topic = view_of(turn), None if made.agent else instance.topic(made.tool)
    if topic and topic.call:
        turn.topic = topic.name
        step = steps.telling(topic, made, view)
        turn.finish(step if isinstance(step, Finish) else Finish(step.effects))
    elif made.outcome == "simulated":
        turn.say(turn.texts.action_simulated)
    elif made.outcome != "found":
        turn.say(steps.apology(made, view))
        turn.hand_off(HandoffReason.FALHA_TECNICA, turn.texts.handoff)
    else:
        segment = instance.segments.get(view.segment or "")
        if turn.state is SessionState.QUALIFYING and segment and segment.agent == made.agent:
            return False
        turn.say(turn.texts.action_done)
    return True


def answers_the_errand(turn: Turn, said: Reading) -> bool:
    """An answer such as "é o pedido 4821" sounds like asking after an order, whichever errand asked."""
    if turn.errand is None or turn.opens_form or said.chance(Act.REQUEST) >= SURE:
        return False
    return bool(exact_values(view_of(turn)))


def another_record(turn: Turn) -> bool:
    """After a lookup, "e o 4822?" is the same lookup again."""
    last = turn.memory.lookups[-1] if turn.memory.lookups else None
    topic = turn.business.instance.topic(last.tool) if last and not last.acted else None
    if topic is None or not topic.call or turn.next_field or turn.errand or turn.served:
        return False
    view, said = view_of(turn), turn.unserved.but(*FILLER)
    for field in filter(is_exact, topic.fields):
        found = " ".join(map(str, values_in(said.text, field, view)))
        if found and not subjects(said.text) - about(field) - subjects(f"{found} outro outra"):
            turn.topic = topic.name
            turn.served += said
            turn.apply([OpenForm(Form(topic=topic.name))])
            return True
    return False


def beside_its_number(turn: Turn) -> bool:
    """In "quero trocar, pedido 4821", the number and its name say nothing of what is wanted."""
    if not (turn.errand and turn.opens_form) and (turn.served or turn.next_field or turn.errand):
        return False
    view, text = view_of(turn), turn.unserved.text
    for topic in turn.business.instance.errands:
        rest = text
        for field in filter(is_exact, topic.fields):
            for value in values_in(text, field, view):
                named = rf"(?:{re.escape(field.name)} )?(?:n[º°o.]? ?|número |#)?{re.escape(str(value))}"
                rest = re.sub(named, "", rest, flags=re.IGNORECASE)
        said = read([rest]).but(*FILLER) if rest != text else Reading()
        match = view.subjects.match(said)
        sure = None if turn.state is SessionState.TRIAGE and is_a_guess(match, view) else match.sure
        is_graver = said.chance(Act.COMPLAINT, *[Act.CANCEL] * (not cancels(topic))) >= SURE
        if sure == topic_option(topic) and topic is not turn.errand and not is_graver:
            turn.topic = topic.name
            turn.apply([OpenForm(Form(topic=topic.name))])
            return True
    return False
