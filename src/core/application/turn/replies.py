"""The effects of what both the dispatchers and the policies do."""

from dataclasses import replace

from core.agents.form.known import question_for
from core.agents.form.progress import next_field
from core.agents.view import View
from core.domain.actions import Decision
from core.domain.effects import Demand, Effect, Finish, HandOff, OpenForm, Say, messages_of
from core.domain.instance import Topic, Urgency
from core.domain.memory import AwaitingChoice, AwaitingConfirm, Form
from core.domain.states import HandoffReason
from core.domain.text import words
from core.language.terms import keys

_LONGEST_NAME = 5  # Words, of a service that the business has not listed.


def saying(decision: Decision) -> Say:
    options = decision.awaiting.options if isinstance(decision.awaiting, AwaitingChoice) else ()
    return Say(decision.text, tuple(option.label for option in options), decision.written)


def handing_off(decision: Decision, view: View) -> list[Effect]:
    reason, texts = decision.reason or HandoffReason.INCERTEZA, view.texts
    if reason is HandoffReason.URGENCIA:
        return for_urgency(_likeliest_urgency(view), view)
    fixed = (
        texts.raised if view.queued_for else texts.handoff if decision.doubtful else texts.for_handoff(reason)
    )
    own = decision.whole and decision.text
    return [HandOff(reason, company=decision.company), saying(decision), Say("" if own else fixed)]


def _likeliest_urgency(view: View) -> Urgency | None:
    """Advice for another emergency would be worse than none."""
    urgent = view.instance.urgent
    likely = [urgent[int(o.key)] for o in view.subjects.match(view.reading).likely if o.kind == "urgent"]
    return next(iter(likely or (urgent if len(urgent) == 1 else ())), None)


def for_urgency(urgency: Urgency | None, view: View) -> list[Effect]:
    handoff = HandOff(HandoffReason.URGENCIA, urgency.team if urgency else None)
    return [handoff, Say((urgency and urgency.answer) or ""), Say(view.texts.handoff_urgent)]


def declining(service: str | None, view: View, *, final: bool = False) -> list[Effect]:
    if service is None:
        return []
    listed = any(item.service == service for item in view.instance.out_of_scope)
    is_a_name = len(words(service)) <= _LONGEST_NAME and words(service) != words(" ".join(view.messages))
    named = (
        service
        if listed or (is_a_name and keys(service) <= keys(" ".join(view.messages)))
        else "esse serviço"
    )
    return [Demand(service, final), Say(view.texts.not_offered.format(service=named))]


def for_topic(topic: Topic, view: View) -> Finish:
    if topic.call:
        return Finish((OpenForm(Form(topic=topic.name)),))
    if topic.is_answered:
        return Finish(messages_of(topic.answer, topic.send))
    handoff = HandOff(HandoffReason.ASSUNTO, topic.team, topic.name)
    if view.queued_for:
        return Finish((Say(view.texts.raised),))
    effects: list[Effect] = [handoff, Say(view.texts.handoff_topic)]
    form = Form(topic=topic.name)
    if field := next_field(topic.fields, form, {}):
        question, waits = question_for(field, view)
        question = replace(question, text=f"{view.texts.meanwhile} {question.text}")
        return Finish((*effects, OpenForm(form), question), waits)
    return Finish(tuple(effects))


def asking_to_leave(view: View) -> Finish:
    return Finish((Say(view.texts.confirm_leaving),), AwaitingConfirm(step="leave_queue"))
