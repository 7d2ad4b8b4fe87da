"""The queue's agent with no model."""

from dataclasses import replace

from core.agents.form.answers import read_answers
from core.agents.form.corrections import which_field
from core.agents.questions import answer_questions
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.states import Intent
from core.language.acts import LIKELY, SURE, Act


def attend(view: View) -> Decision:
    said, answers = view.reading, answer_questions(view)
    values = read_answers(view) if view.memory.form else {}
    decision = replace(answers.decision(view, view.texts.team_will_answer), data=values)
    found = (
        view.subjects.match(said.of(Act.REQUEST)).sure
        if not values and said.chance(Act.REQUEST) >= LIKELY
        else None
    )
    if found and found.kind == "segment" and found.key != view.segment:
        return replace(decision, action=Action.ADVANCE, segment=found.key, intent=Intent.SERVICO)
    if found and found.kind == "decline":
        return replace(decision, action=Action.OUT_OF_SCOPE, service=found.key)
    if (
        not values
        and not answers
        and said.chance(Act.FIX) >= SURE
        and any(c.values for c in said.of(Act.FIX))
    ):
        return which_field(view) or decision
    return decision
