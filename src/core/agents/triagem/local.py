"""Triagem with no model: serve what is clear, and ask with buttons when it is not."""

from dataclasses import replace

from core.agents.errand.offering import errands_beside, errands_for, errands_guessed, lookups_for
from core.agents.questions import Answers, answer_questions, candidates, choice_among
from core.agents.triagem.small_talk import small_talk
from core.agents.triagem.wishes import DETAILS, MAY_WISH, wished, wishes
from core.agents.trouble import AFTER_SALES, for_a_person
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.memory import AwaitingChoice, AwaitingConfirm, Option
from core.domain.states import HandoffReason, Intent
from core.domain.text import words
from core.guardrails.cues import named_company
from core.knowledge.subjects import segment_option
from core.language.acts import CERTAIN, FILLER, LIKELY, QUESTIONS, SURE, TROUBLE, Act, Reading
from core.language.matching import MOST_OPTIONS, Match
from core.language.reader import read
from core.language.terms import subjects

_MOST_DOUBTS = 3
_MAY_BE_AN_ERRAND = (HandoffReason.POS_VENDA, HandoffReason.CANCELAMENTO, HandoffReason.RECLAMACAO)
_SHORT_LIST = 6
_LONGEST_LIST = 9  # With "Outra coisa", all that a WhatsApp list holds.


def triage(view: View) -> Decision:
    decision = _triage(view)
    return _with_errands(decision, view) if view.instance.errands and not view.memory.doubts else decision


def _with_errands(decision: Decision, view: View) -> Decision:
    """No doubt ends at a person, or in the wrong errand, before the customer has seen the errands."""
    choice = decision.awaiting if isinstance(decision.awaiting, AwaitingChoice) else None
    guessed = [option.key for option in errands_guessed(view)]
    in_doubt = choice or decision.unanswered or decision.missed or decision.topic in guessed
    is_small_talk = decision.action is Action.CONTINUE and not decision.awaiting
    if not (in_doubt or decision.reason in _MAY_BE_AN_ERRAND or (guessed and is_small_talk)):
        is_an_answer = decision.action is Action.ANSWERED and not (decision.topic or decision.awaiting)
        return _offering(errands_beside(view), decision, view) if is_an_answer else decision
    errands = errands_for(decision, view)
    if not errands and decision.unanswered and not choice:
        return _offering(lookups_for(view), decision, view)
    shown = list(choice.options[:-1]) if choice else []
    options = [*errands, *shown] if errands else [*shown, *lookups_for(view)] if choice else []
    if set(options) <= set(shown):
        return decision
    # What was already worth a button keeps its place before the errands that are only listed.
    options = list(dict.fromkeys([*options[:1], *shown[:MOST_OPTIONS], *options]))
    asking = asking_which(options[:_LONGEST_LIST], view.reading, view)
    return replace(asking, text="\n\n".join([*answer_questions(view).texts, asking.text]))


def _offering(errands: list[Option], decision: Decision, view: View) -> Decision:
    awaiting = decision.awaiting
    or_person = isinstance(awaiting, AwaitingConfirm) and awaiting.step == "person"
    if not errands or (awaiting and not or_person):
        return decision
    text = f"{decision.text}\n\n{view.texts.offer_errand}"
    return replace(decision, text=text, awaiting=AwaitingChoice(options=tuple(errands), or_person=or_person))


def _triage(view: View) -> Decision:
    said = _said(view)
    if company := named_company(" ".join(view.messages), view.instance.strategic_companies):
        found = view.subjects.match(said).sure
        segment = found.key if found and found.kind == "segment" else None
        return Decision(
            Action.HAND_OFF, reason=HandoffReason.EMPRESA_ESTRATEGICA, company=company, segment=segment
        )
    answers, wish = answer_questions(view), wished(said, view)
    has_a_rival = wish.clear or answers.texts or said.of(Act.REQUEST)
    # Whoever goes on to ask something that we can answer may be complaining of somebody else.
    asks = said.chance(*QUESTIONS) >= CERTAIN and said.text.endswith("?")
    is_a_preamble = asks and answers.texts and said.chance(Act.COMPLAINT) < CERTAIN
    said = said.but(Act.COMPLAINT) if is_a_preamble else said
    if person := for_a_person(said, SURE if has_a_rival else LIKELY):
        return replace(person, text="\n\n".join(answers.texts))
    if not wish.clear and (matter := _own_matter(said, answers, view)):
        return matter
    if said.chance(Act.OTHER) >= SURE and view.instance.topics and (choice := _unclear(said, view)):
        return choice
    if wishes(said) or (wish.clear and not answers.texts):
        return _serve(wish, said, answers, view)
    if _is_back(said, answers, view):
        return Decision(Action.HAND_OFF, reason=HandoffReason.RETORNO)
    return _answered(answers, view) if answers else _unclear(said, view) or small_talk(said, view)


def _said(view: View) -> Reading:
    """After "sim, mudar", the request is the one that prompted the question."""
    awaiting = view.memory.awaiting
    if view.left_form and isinstance(awaiting, AwaitingConfirm) and awaiting.said:
        return Reading([*read([awaiting.said]), *view.reading.but(Act.YES)])
    return view.reading


def _own_matter(said: Reading, answers: Answers, view: View) -> Decision | None:
    """A customer's own matter, which no topic has taken."""
    calls_off = said.of(Act.DROP, Act.STOP) if not view.history and subjects(said.text) else ()
    own = Reading(
        [*said.of(*TROUBLE).but(Act.FAULT), *calls_off, *(said.of(Act.NUDGE) if view.history else ())]
    )
    if not own or said.of(Act.REQUEST):
        return None
    doubtful = own.chance(*TROUBLE, Act.NUDGE, Act.DROP, Act.STOP) < SURE
    if doubtful and said.chance(Act.PRAISE) >= SURE:
        return None
    about = view.subjects.match(own)
    passages = view.knowledge.match(own) if doubtful else Match()
    worth_asking = doubtful or (own.of(Act.STATUS) and about.best >= MAY_WISH and not about.sure)
    if (
        worth_asking
        and not calls_off
        and not answers.texts
        and not view.memory.doubts
        and (options := candidates(about, passages, own[0], view))
    ):
        return asking_which(_widened(options, about, "topic"), own, view)
    if own.of(Act.CANCEL) or Reading(calls_off).chance(Act.DROP, Act.CANCEL, Act.STOP) >= LIKELY:
        return Decision(
            Action.HAND_OFF, reason=HandoffReason.CANCELAMENTO, intent=Intent.CANCELAMENTO, doubtful=True
        )
    if doubtful and view.history and not subjects(own.text):
        return None
    return replace(AFTER_SALES, text="\n\n".join(answers.texts))


def _is_back(said: Reading, answers: Answers, view: View) -> bool:
    """Soon after a resolution, what cannot be placed is most likely about it."""
    may_be = said.chance(*TROUBLE, Act.NUDGE, Act.VAGUE) >= 1 - SURE and bool(
        subjects(said.but(*FILLER).text)
    )
    return bool(view.memory.return_team) and may_be and not answers.texts


def _serve(wish: Match[Option], said: Reading, answers: Answers, view: View) -> Decision:
    found, segments, own = wish.clear, view.instance.segments, wishes(said)
    if found is None and len(segments) == 1 and own.of(Act.REQUEST) and not subjects(own.text):
        found = segment_option(view.instance, next(iter(segments)))
    told = Decision(Action.ANSWERED, "\n\n".join(answers.texts))
    if answers.declined and not (found and found.kind == "segment" and len(subjects(own.text)) > 1):
        return replace(told, action=Action.OUT_OF_SCOPE, service=answers.declined)
    if found and found.kind == "segment":
        each = (view.subjects.match(Reading([clause])).clear for clause in own)
        service = answers.declined or next((o.key for o in each if o and o.kind == "decline"), None)
        # "Vocês fazem?" beside a request is answered by opening its form.
        lacking = bool(answers.unknown or answers.unsure) and said.but(Act.OFFER).chance(*QUESTIONS) >= SURE
        before = replace(answers, unsure=[], unknown=lacking, offered=None).decision(
            view, view.texts.team_will_answer
        )
        return replace(
            before, action=Action.ADVANCE, segment=found.key, intent=Intent.SERVICO, service=service
        )
    if found and found.kind == "decline":
        return replace(told, action=Action.OUT_OF_SCOPE, service=found.key)
    if found and found.kind == "topic":
        return replace(told, topic=found.key)
    if own.of(Act.FAULT) and not own.of(Act.REQUEST) and not wish.likely:
        return replace(AFTER_SALES, text=told.text)
    ranked = [
        o
        for o, _ in wish.ranked
        if o.kind in ("segment", "decline") or (o in wish.likely and o.kind != "notice")
    ]
    options = ranked[:MOST_OPTIONS] if subjects(said.but(*FILLER).text) else _every_segment(view)
    if options and subjects(own.text):
        passage = candidates(Match(), view.knowledge.match(own), own[0], view)[:1]
        options = _widened([*options, *passage], wish, "segment", "decline", "topic")
    asking = asking_which(options or _every_segment(view), said, view)
    return replace(asking, text="\n\n".join([*answers.texts, asking.text]).strip())


def _widened(options: list[Option], found: Match[Option], *kinds: str) -> list[Option]:
    """Past three options WhatsApp shows a list anyway, so a weak guess need not hide the rest."""
    others = (option for option, _ in found.ranked if option.kind in kinds)
    return list(dict.fromkeys([*options, *others]))[:_SHORT_LIST]


def _every_segment(view: View) -> list[Option]:
    return [segment_option(view.instance, name) for name in view.instance.segments][:_LONGEST_LIST]


def _unclear(said: Reading, view: View) -> Decision | None:
    """A message about something, with no act that says what is wanted."""
    unclear = Reading(c for c in said.of(*DETAILS, Act.VAGUE) if subjects(c.text) and not c.name)
    goes_on = view.left_form and unclear.of(Act.ANSWER, Act.FIX)  # "Esquece o bolo, só os docinhos."
    if not unclear or (said.of(Act.THANKS, Act.PRAISE, Act.WAIT, Act.DROP, Act.SOLVED) and not goes_on):
        return None
    # A bare "estacionamento" is a question.
    if len(words(unclear.text)) <= 3 and (answers := answer_questions(view, Reading(unclear[-1:]))).texts:
        return _answered(answers, view)
    about = view.subjects.match(unclear)
    options = candidates(about, view.knowledge.match(unclear), unclear[0], view)
    if unclear.chance(Act.OTHER) >= LIKELY:  # Whoever offers their own trade names our services too.
        options = [*_widened([], about, "topic")[:MOST_OPTIONS], *options]
    if options:
        return asking_which(_widened(options, about, "topic"), unclear, view)
    if view.memory.doubts > 1:
        return asking_which(_every_segment(view), unclear, view)
    return Decision(Action.CONTINUE, view.texts.tell_me, missed=True)


def asking_which(options: list[Option], said: Reading, view: View) -> Decision:
    if view.memory.doubts >= _MOST_DOUBTS or (view.memory.doubts and _offered_before(options, view)):
        return Decision(Action.HAND_OFF, reason=HandoffReason.INCERTEZA)
    otherwise = HandoffReason.POS_VENDA if said.of(*TROUBLE) and not said.of(Act.REQUEST) else ""
    otherwise = HandoffReason.CANCELAMENTO if said.chance(Act.CANCEL) >= SURE else otherwise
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
