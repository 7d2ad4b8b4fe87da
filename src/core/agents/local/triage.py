"""Triagem without a model: find out what the customer wants, and answer it or route it."""

from core.agents.local import texts
from core.agents.local.asking import asks_if_offered, is_question, pieces
from core.agents.local.escalation import NEEDS_A_PERSON, escalate, need_for_a_person
from core.agents.local.intents import Purpose, signals
from core.agents.local.language import keys, plain, terms
from core.agents.local.options import named, pick
from core.agents.local.outages import reports_failure
from core.agents.local.questions import Findings, decline, excluded, look_up
from core.agents.local.small_talk import small_talk
from core.agents.local.triage_replies import FOR_A_PERSON, answered, classified, menu, quoting, which_passage
from core.agents.local.turn import Asked, Turn
from core.agents.request import LocalAnswer
from core.domain.states import REASON_FOR_INTENT, HandoffReason, Intent
from core.domain.text import words
from core.guardrails.cues import is_courtesy, is_no, is_yes

_HINT, _POSSIBLE, _LIKELY, _HALF, _SURE, _VERY_SURE = 0.28, 0.33, 0.4, 0.5, 0.55, 0.85


def triage(turn: Turn) -> LocalAnswer:
    doubts, turn.memory.doubts = turn.memory.doubts, 0
    return (
        _one_of_two(turn)
        or _chosen(turn)
        or small_talk(turn, doubts)
        or _request(turn)
        or _unsure(turn, doubts)
    )


def _one_of_two(turn: Turn) -> LocalAnswer | None:
    """After two passages, "a completa" narrows the talk to one of them."""
    compared, turn.memory.compared = turn.memory.compared, {}
    is_brief = len(words(turn.text)) <= 3 and not signals(turn.text, "wish", "deal")
    heading = named(turn.text, list(compared)) if compared and is_brief else None
    return quoting(turn, turn.business.search.passage(compared[heading])) if heading else None


def _chosen(turn: Turn) -> LocalAnswer | None:
    """The answer to the options that the last reply offered."""
    options = turn.memory.options
    if turn.asked not in (Asked.SEGMENT, Asked.PASSAGE):
        return None
    is_brief = len(words(turn.text)) <= 5 and "?" not in turn.text
    label = pick(turn.text, list(options)) if is_brief or plain(turn.text) in map(plain, options) else None
    if turn.asked == Asked.PASSAGE and len(options) == 2 and (is_yes(turn.text) or is_no(turn.text)):
        label = list(options)[is_no(turn.text)]
    if label is None and is_brief and turn.asked == Asked.PASSAGE and _names_something(turn):
        return answered(turn, look_up(turn, f"{turn.memory.wish.replace('?', '')} {turn.text}"))
    if label is None or (need_for_a_person(turn) > _VERY_SURE and words(label) != words(turn.text)):
        return None
    if label == texts.SOMETHING_ELSE and turn.asked == Asked.PASSAGE:
        return answered(turn, Findings(missed=True))
    if intent := FOR_A_PERSON.get(label):
        return turn.hand_off(REASON_FOR_INTENT[intent], intent=intent)
    if label == texts.SOMETHING_ELSE:
        return turn.hand_off(HandoffReason.INCERTEZA)
    if label == texts.A_QUESTION:
        return turn.reply(1, texts.WHAT_QUESTION, asked=Asked.NEED)
    if turn.asked == Asked.SEGMENT:
        return classified(turn, options[label], turn.memory.wish)
    return quoting(turn, turn.business.search.passage(options[label]))


def _names_something(turn: Turn) -> bool:
    names = any(term.is_subject for term in turn.business.search.read(turn.text))
    return names and need_for_a_person(turn) < _SURE and not is_courtesy(turn.text) and not excluded(turn)


def _request(turn: Turn) -> LocalAnswer | None:
    if not plain(turn.text):
        return None
    if is_yes(turn.text) and turn.memory.about:
        return _service(turn, None)
    need, chances = need_for_a_person(turn), turn.chances
    if segment := turn.business.offer.example(turn.text, exact=True):
        return classified(turn, segment, turn.text)
    refusal = excluded(turn)
    if need > _VERY_SURE and not (refusal and turn.purpose is Purpose.STATUS and not _is_own(turn)):
        return escalate(turn)
    if refusal:
        findings = decline(turn, refusal)
        header = {"out_of_scope_service": refusal.service}
        return turn.reply(4, *findings.parts, quoted=findings.quoted, header=header)
    if (
        not is_question(turn.text)
        and need < _SURE
        and (segment := turn.business.offer.example(turn.text))
        and chances[Purpose.QUESTION] < _SURE
    ):
        return classified(turn, segment, turn.text)
    asks = _asking(turn)
    findings = look_up(turn, turn.text) if asks > 0.15 else Findings()
    if findings.guessed and (need > _LIKELY or _is_offered(turn)):
        findings = Findings(missed=True)
    leads = max(chances[purpose] for purpose in NEEDS_A_PERSON)
    if need > _SURE and need + leads > 2 * _SURE and not (findings.passages and asks > 0.3):
        return escalate(turn)
    if findings.passages and "?" in turn.text and max(chances.values()) < _LIKELY:
        return answered(turn, findings)
    purpose = max((p for p in Purpose if p != Purpose.QUESTION), key=chances.__getitem__)
    if (
        findings.parts
        and asks > max(chances[purpose] * (0.7 if is_question(turn.text) else 1), _POSSIBLE)
        and not _also_orders(turn)
    ):
        return answered(turn, findings)
    is_scrap = len(words(turn.text)) <= 2 and not is_question(turn.text)
    if asks > max(chances[purpose], _SURE if is_scrap else _LIKELY) and not _also_orders(turn):
        return _unanswered(turn, findings)
    return _by_purpose(turn, purpose)


def _is_own(turn: Turn) -> bool:
    return signals(turn.text, "already", "my_order", "progress", "i_did")


def _asking(turn: Turn) -> float:
    """The chance that the message is a question, however long the story that leads to it."""
    asked = [piece for piece in pieces(turn.text) if is_question(piece)]
    last = turn.business.purposes.chances(asked[-1])[Purpose.QUESTION] if asked else 0
    return max(
        turn.chances[Purpose.QUESTION] + bool(asked) / 10, last * (1 - need_for_a_person(turn)) * _VERY_SURE
    )


def _is_offered(turn: Turn) -> str | None:
    """A question such as "vocês fazem X?" is answered by the segment that lists X."""
    offer = turn.business.offer
    return offer.lists(turn.text) or offer.does(turn.text) if asks_if_offered(turn.text) else None


def _also_orders(turn: Turn) -> bool:
    """An order with a question in it is a lead, and the form answers the question."""
    told = " ".join(piece for piece in pieces(turn.text) if not is_question(piece))
    if not told or told == turn.text or not turn.business.offer.segment(told):
        return False
    return turn.business.purposes.chances(told)[Purpose.SERVICE] > _VERY_SURE and len(words(told)) > 2


def _by_purpose(turn: Turn, purpose: Purpose) -> LocalAnswer | None:
    offer, chance = turn.business.offer, turn.chances[purpose]
    segment = offer.segment(turn.text)
    contested = max(turn.chances[other] for other in NEEDS_A_PERSON) > min(_LIKELY, chance * 0.8)
    if purpose == Purpose.BROKEN and chance > _LIKELY:
        passage = None if reports_failure(turn.text) else turn.business.search.about(turn.text)
        if passage and passage.heading.startswith("Como "):
            return quoting(turn, passage)
        if repairer := offer.repairer(turn.text):
            return classified(turn, repairer, turn.text)
        if reports_failure(turn.text) and not offer.repairs:
            return turn.hand_off(HandoffReason.RECLAMACAO, intent=Intent.RECLAMACAO)
    if purpose in (Purpose.SERVICE, Purpose.BROKEN) and (chance > _LIKELY or segment) and not contested:
        return _service(turn, segment)
    is_reply = turn.asked in (Asked.SEGMENT, Asked.NEED) or (len(words(turn.text)) <= 3 and chance < _SURE)
    is_reply = is_reply or (purpose != Purpose.LEAVING and bool(offer.segment(turn.text, sure=True)))
    if segment and is_reply and need_for_a_person(turn) < _LIKELY and not is_question(turn.text):
        return _service(turn, segment)
    if chance < _SURE:
        return None
    if purpose == Purpose.LEAVING:
        return turn.reply(1, texts.GOODBYE)
    if purpose == Purpose.WHO:
        return turn.reply(1, texts.WHO, texts.HOW_CAN_I_HELP, asked=Asked.NEED)
    if purpose == Purpose.VAGUE and turn.asked not in (Asked.NEED, Asked.SEGMENT):
        return turn.reply(1, texts.TELL_ME, asked=Asked.NEED)
    return None


def _service(turn: Turn, segment: str | None) -> LocalAnswer:
    offer, memory = turn.business.offer, turn.memory
    wish = f"{memory.wish}\n{turn.text}" if turn.asked == Asked.SEGMENT else turn.text
    if not segment and memory.about and not offer.evidence(turn.text):
        wish = f"{memory.about}\n{memory.wish}\n{turn.text}"
    if segment := segment or offer.segment(wish) or offer.only_segment(wish):
        return classified(turn, segment, wish)
    if turn.asked == Asked.SEGMENT:
        return turn.hand_off(HandoffReason.INCERTEZA, intent=Intent.SERVICO)
    # The knowledge may speak of something that no segment sells, such as a sister brand's service.
    if offer.is_new(turn.text) and (passage := turn.business.search.about(turn.text)):
        return quoting(turn, passage)
    return menu(turn, texts.WHICH_SEGMENT)


def _unanswered(turn: Turn, findings: Findings) -> LocalAnswer:
    offer = turn.business.offer
    if findings.choices and turn.asked != Asked.PASSAGE:
        return which_passage(turn, findings.choices)
    if "?catalogo" in keys(turn.text) and len(offer.labels) > 1:
        return menu(turn, texts.WE_OFFER)
    if segment := _is_offered(turn):
        return classified(turn, segment, turn.text)
    wants = turn.chances[Purpose.SERVICE] > _HINT and not any(term.is_facet for term in terms(turn.text))
    if wants and (segment := offer.segment(turn.text, sure=True)):
        return classified(turn, segment, turn.text)
    if need_for_a_person(turn) > _LIKELY:
        return escalate(turn)
    if turn.asked != Asked.PASSAGE and (near := turn.business.search.nearest(turn.text)):
        return which_passage(turn, near, texts.DO_YOU_MEAN)
    asks_nothing = (
        not (is_question(turn.text) or asks_if_offered(turn.text))
        and turn.chances[Purpose.QUESTION] < _SURE + 0.1
    )
    is_vague = asks_nothing or all(term.everyday for term in terms(turn.text))
    if is_vague and turn.asked != Asked.NEED and len(words(turn.text)) < 9:
        return turn.reply(1, texts.TELL_ME, asked=Asked.NEED)
    return answered(turn, Findings(missed=True))


def _unsure(turn: Turn, doubts: int) -> LocalAnswer:
    if need_for_a_person(turn) > _HALF and turn.purpose in NEEDS_A_PERSON and len(words(turn.text)) > 2:
        return escalate(turn)
    if doubts or turn.asked == Asked.SEGMENT:
        return turn.hand_off(HandoffReason.INCERTEZA)
    if turn.asked in (Asked.NAME, Asked.COMPANY) and len(words(turn.text)) <= 3 and "?" not in turn.text:
        return turn.reply(1, texts.HOW_CAN_I_HELP, asked=Asked.NEED)
    return menu(turn, texts.NOT_SURE)
