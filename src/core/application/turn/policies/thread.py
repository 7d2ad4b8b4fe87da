"""What is carried from turn to turn: who the customer is, what they asked for, and the form's question."""

from core.agents.form.known import question_for
from core.agents.form.types import asks_for_name
from core.application.turn.draft import Turn
from core.application.turn.view import view_of
from core.domain.effects import SaveLead
from core.domain.memory import LONGEST_REQUEST, AwaitingChoice, AwaitingField
from core.domain.states import SessionState
from core.domain.text import shorten, words
from core.language.acts import FILLER, LIKELY, SURE, TROUBLE, Act, Reading, Setting
from core.language.lexicon import first_names
from core.language.reader import read
from core.language.terms import spelled_out
from core.language.weights import readers

_KEPT_REQUESTS = 3


def introduction(turn: Turn) -> bool:
    """A name is stored only when it is given as one: unasked in an introduction, or after our invitation."""
    labels = (
        [option.label for option in turn.awaited.options] if isinstance(turn.awaited, AwaitingChoice) else []
    )
    if words(turn.reading.text) in map(words, labels):
        return False  # A button's two capitalised words look like a name.
    fields = turn.business.instance.fields_of(turn.memory.form)
    invited = turn.awaited == AwaitingField(name="nome") and not any(map(asks_for_name, fields))
    # The name that answers a form's question may be a patient's or a pet's.
    in_form = isinstance(turn.awaited, AwaitingField) and not invited
    given = [
        c for c in turn.reading if (c.name or c.company) and (not in_form or c.chance(Act.INTRO) >= SURE)
    ]
    given = [c for c in given if invited or c.act not in (Act.ANSWER, Act.FIX)]
    given = [
        c
        for c in given
        if invited or c.act is not Act.INTRO or c.chance(Act.INTRO) >= LIKELY or len(turn.reading) == 1
    ]
    values = {key: value for c in given for key, value in (("nome", c.name), ("empresa", c.company)) if value}
    if invited and not values and (name := _bare_name(turn)):
        values, given = {"nome": name}, list(turn.reading)
        turn.served += given
    if values and turn.queued:
        turn.apply([SaveLead(values)])
        turn.served += [] if in_form else Reading(given).of(Act.INTRO, Act.ANSWER)
        if "nome" in values:
            turn.awaited = None if invited else turn.awaited
            turn.say(turn.texts.nice_to_meet.format(name=values["nome"].split()[0]))
    turn.data |= values
    return bool(values and turn.queued)


def _bare_name(turn: Turn) -> str | None:
    """A word or two that we have never seen, right after we asked for a name."""
    said = turn.reading.text.strip(" .!")
    is_bare = 0 < len(said.split()) <= 3 and all(word.isalpha() for word in said.split())
    if not is_bare or not readers().common.isdisjoint(set(spelled_out(said)) - first_names()):
        return None
    skills = turn.business.skills
    if set(spelled_out(said)[:1]) <= first_names() and len(said.split()) == 1:
        return said.capitalize()
    if skills.subjects.match(turn.reading).likely or skills.knowledge.match(turn.reading).likely:
        return None
    return next((clause.name for clause in read([said], Setting.FIELD, turn.texts.ask_name)), None)


def remember_request(turn: Turn) -> None:
    """The operator's summary holds it, however long ago it was made."""
    memory = turn.memory
    asking = turn.reading.of(Act.REQUEST, Act.DATA, Act.OTHER, *TROUBLE) or (
        () if memory.requests else turn.reading.but(*FILLER, Act.VAGUE)
    )
    if said := " ".join(dict.fromkeys(turn.messages[clause.message] for clause in asking)):
        kept = list(dict.fromkeys([*memory.requests, shorten(said, LONGEST_REQUEST)]))
        memory.requests = kept[:1] + kept[1:][1 - _KEPT_REQUESTS :]
    memory.reported_fault = bool(turn.reading.of(Act.FAULT, Act.STILL)) or (
        memory.reported_fault and not turn.left_form
    )


def resume_form(turn: Turn) -> None:
    """After a side matter the form goes on, and a reply that says nothing leaves its question standing."""
    if turn.memory.awaiting or turn.handoff or turn.state.is_final:
        return
    field, was_asked = turn.next_field, isinstance(turn.awaited, AwaitingField)
    by_an_agent = bool(turn.calls and turn.calls[-1].agent.tools and not turn.saves_lead)
    if (
        turn.state is SessionState.QUALIFYING
        and field
        and not by_an_agent
        and (turn.awaited or turn.saves_lead)
    ):
        question, turn.memory.awaiting = question_for(field, view_of(turn))
        turn.apply([question])
    elif turn.queued and was_asked and not turn.calls:
        turn.memory.awaiting = turn.awaited
