"""Triagem with no model: serve what is clear, and ask with buttons when it is not."""

from dataclasses import replace

from core.agents.questions import Answers, answer_questions, choice_among
from core.agents.trouble import AFTER_SALES, for_a_person
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.memory import AwaitingChoice, AwaitingConfirm, Option
from core.domain.states import HandoffReason, Intent
from core.guardrails.cues import named_company
from core.knowledge.subjects import segment_option
from core.language.acts import FILLER, LIKELY, QUESTIONS, SURE, TROUBLE, Act, Reading
from core.language.matching import MOST_OPTIONS, Match
from core.language.reader import read
from core.language.terms import subjects

WISHES = (Act.REQUEST, Act.FAULT)
_DETAILS = (Act.STORY, Act.ANSWER, Act.FIX, Act.OTHER)
_MOST_DOUBTS = 2
_MAY_WISH = _MAY_BE_A_TOPIC = 0.3


def triage(view: View) -> Decision:
    said = _said(view)
    if company := named_company(" ".join(view.messages), view.instance.strategic_companies):
        found = view.subjects.match(said).sure
        segment = found.key if found and found.kind == "segment" else None
        reason = HandoffReason.EMPRESA_ESTRATEGICA
        return Decision(Action.HAND_OFF, reason=reason, company=company, segment=segment)
    answers = answer_questions(view)
    wish = wished(said, view)
    person = for_a_person(said, SURE if wish.sure or answers.texts or said.of(Act.REQUEST) else LIKELY)
    if person is None and not wish.sure and (errand := _errand(said, answers, view)):
        person = errand if errand.action is Action.HAND_OFF else None
        if person is None:
            return errand
    if person:
        return replace(person, text="\n\n".join(answers.texts))
    if wishes(said) or (wish.sure and not answers.texts):
        return _serve(wish, said, answers, view)
    if answers:
        return _answered(answers, view)
    return _small_talk(said, wish, view)


def _said(view: View) -> Reading:
    """After "sim, mudar", the request is the one that prompted the question."""
    awaiting = view.memory.awaiting
    if view.left_form and isinstance(awaiting, AwaitingConfirm) and awaiting.said:
        return Reading([*read([awaiting.said]), *view.reading.but(Act.YES)])
    return view.reading


def wishes(said: Reading) -> Reading:
    """The clauses that ask for a service, or else those that well may."""
    return said.of(*WISHES) or Reading(
        c for c in said.but(*QUESTIONS, *FILLER) if c.chance(*WISHES) >= _MAY_WISH
    )


def wished(said: Reading, view: View) -> Match[Option]:
    """What is asked for. Background helps to place a request, and is never declined."""
    own = wishes(said) or said.of(Act.STATUS)
    if not own:
        return Match() if said.of(*QUESTIONS) else _only_segments(view.subjects.match(said.of(*_DETAILS)))
    alone = view.subjects.match(own)
    if alone.sure or not wishes(said):
        return alone if wishes(said) or alone.best >= SURE else Match()
    if len(own) > 1 and (first := next(filter(None, (_segment_in(Reading([c]), view) for c in own)), None)):
        return first
    subject = view.knowledge.find(view.memory.subject)
    around = " ".join(c.text for c in said.of(*_DETAILS, Act.PRICE, Act.OFFER, Act.TIME, Act.STATUS))
    earlier = [f"{subject.heading} {view.memory.line or ''}" if subject else "", *reversed(view.earlier[-3:])]
    for context in filter(None, [around, *(earlier if len(subjects(own.text)) <= 2 else [])]):
        if found := _segment_in(own, view, context):
            return found
    return alone


def _segment_in(said: Reading, view: View, context: str = "") -> Match[Option] | None:
    found = view.subjects.match(said, context)
    return found if found.sure and found.sure.kind == "segment" else None


def _only_segments(match: Match[Option]) -> Match[Option]:
    return match if match.ranked and match.ranked[0][0].kind != "notice" else Match()


def _errand(said: Reading, answers: Answers, view: View) -> Decision | None:
    """A customer's own matter, which no topic has taken. The knowledge may say how it is done."""
    own = Reading(c for c in said if c.chance(*TROUBLE, Act.NUDGE) >= LIKELY and c.act is not Act.FAULT)
    if not own or said.of(Act.REQUEST):
        return None
    ranked = view.subjects.match(own).ranked[:MOST_OPTIONS]
    topics = [
        option
        for option, chance in ranked
        if option.kind in ("topic", "segment") and chance >= _MAY_BE_A_TOPIC
    ]
    if topics and own.of(Act.STATUS) and not answers.texts and not view.memory.doubts:
        return asking_which(topics, own, view)
    return AFTER_SALES if own.but(Act.NUDGE) or view.history else None


def _serve(wish: Match[Option], said: Reading, answers: Answers, view: View) -> Decision:
    found, segments = wish.sure, view.instance.segments
    own = wishes(said)
    if found is None and len(segments) == 1 and own.of(Act.REQUEST) and not subjects(own.text):
        found = segment_option(view.instance, next(iter(segments)))
    besides = replace(answers, unsure=[], unknown=answers.unknown or bool(answers.unsure), offered=None)
    before = besides.decision(view, view.texts.team_will_answer)
    if found and found.kind == "segment":
        declined = [
            o.key for c in own for o in [view.subjects.match(Reading([c])).sure] if o and o.kind == "decline"
        ]
        service = answers.declined or next(iter(declined), None)
        return replace(
            before, action=Action.ADVANCE, segment=found.key, intent=Intent.SERVICO, service=service
        )
    if found and found.kind == "decline":
        return replace(
            before,
            action=Action.OUT_OF_SCOPE,
            service=found.key,
            unanswered=False,
            text="\n\n".join(answers.texts),
        )
    if found and found.kind == "topic":
        return replace(before, action=Action.ANSWERED, topic=found.key)
    options = [option for option in wish.likely if option.kind != "notice"]
    if own.of(Act.FAULT) and not own.of(Act.REQUEST) and not options:
        return replace(AFTER_SALES, text="\n\n".join(answers.texts))
    ranked = [option for option, _ in wish.ranked if option.kind == "segment"]
    every = [*options, *ranked, *(segment_option(view.instance, name) for name in segments)]
    asking = asking_which(
        list(dict.fromkeys(every))[: MOST_OPTIONS if wish.best >= _MAY_WISH else 9], said, view
    )
    return replace(asking, text="\n\n".join([*answers.texts, asking.text]))


def asking_which(options: list[Option], said: Reading, view: View) -> Decision:
    if view.memory.doubts >= _MOST_DOUBTS or (view.memory.doubts and _offered_before(options, view)):
        return Decision(Action.HAND_OFF, reason=HandoffReason.INCERTEZA)
    otherwise = HandoffReason.POS_VENDA if said.of(*TROUBLE) and not said.of(Act.REQUEST) else ""
    awaiting = choice_among(options, view, said.text, otherwise)
    return Decision(Action.CONTINUE, view.texts.which_subject, awaiting=awaiting, missed=True)


def _offered_before(options: list[Option], view: View) -> bool:
    awaiting = view.memory.awaiting
    return isinstance(awaiting, AwaitingChoice) and set(options) <= set(awaiting.options)


def _answered(answers: Answers, view: View) -> Decision:
    texts = view.texts
    if answers.offered and not answers.unsure and not answers.declined:
        if view.instance.segments[answers.offered].agent:
            return Decision(Action.ADVANCE, segment=answers.offered, intent=Intent.DUVIDA)
        offer = texts.offer_form.format(service=view.instance.label_of(answers.offered))
        waits = AwaitingConfirm(step="form", segment=answers.offered)
        return replace(answers.decision(view, offer), awaiting=waits)
    decision = answers.decision(view, texts.offer_person)
    if decision.unanswered:
        return replace(decision, awaiting=AwaitingConfirm(step="person", reason=HandoffReason.INCERTEZA))
    return decision


def _small_talk(said: Reading, wish: Match[Option], view: View) -> Decision:
    texts, memory = view.texts, view.memory
    if unclear := Reading(c for c in said.of(*_DETAILS, *TROUBLE) if subjects(c.text) and not c.name):
        # A bare "estacionamento" is a question.
        if (answers := answer_questions(view, Reading([unclear[-1]]))).texts and len(
            subjects(unclear.text)
        ) <= 3:
            return _answered(replace(answers, unknown=False), view)
        if options := [option for option in wish.likely if option.kind != "notice"]:
            return asking_which(options, unclear, view)
        if memory.doubts or unclear.chance(Act.OTHER) >= SURE:
            return asking_which(
                [segment_option(view.instance, name) for name in view.instance.segments][:9], unclear, view
            )
    replies = {
        Act.ROBOT: texts.robot,
        Act.VAGUE: texts.tell_me,
        Act.PRAISE: texts.glad,
        Act.SOLVED: texts.glad,
        Act.THANKS: texts.welcome,
        Act.WAIT: texts.take_your_time,
        Act.DROP: texts.goodbye,
        Act.NO: texts.goodbye,
    }
    if view.history and not said.of(Act.HELLO, Act.INTRO) and not unclear:
        replies[Act.ACK] = texts.goodbye
    if reply := next((text for act, text in replies.items() if said.of(act)), None):
        return Decision(Action.CONTINUE, reply)
    return Decision(Action.CONTINUE, _opening(said, view), missed=bool(unclear))


def _opening(said: Reading, view: View) -> str:
    texts = view.texts
    if name := next((clause.name for clause in said if clause.name), None):
        welcome = texts.nice_to_meet.format(name=name.split()[0]) if view.history else ""
        return f"{welcome} {texts.how_can_i_help}".strip()
    if view.customer_name or view.memory.introduced:
        return texts.how_can_i_help
    asks_company = view.instance.serves_companies and not view.customer_company
    return texts.ask_name_and_company if asks_company else texts.ask_name
