"""Which rule comes before which."""

from collections.abc import Callable

from core.application.turn.draft import Turn
from core.application.turn.policies import (
    attachments,
    awaited,
    consent,
    ended,
    errands,
    known_field,
    outreach,
    preemption,
    queued,
    returning,
    revisions,
    silence,
    subjects,
    thread,
)
from core.language.acts import QUESTIONS, TROUBLE, Act

Policy = Callable[[Turn], bool]
_ASKS_MORE = (*QUESTIONS, *TROUBLE, Act.REQUEST, Act.ANSWER, Act.FIX, Act.PERSON, Act.CALL)


def before_the_agent(turn: Turn) -> None:
    """When a rule settles the turn, no model is called. The others only serve their own clauses."""
    if turn.outcome:
        _after_an_action(turn)
        return
    attachments.take_up_subject(turn)
    _apply(turn, revisions.revised_answer, thread.introduction, consent.opt_out, settle=False)
    if _apply(turn, silence.silent_handoff):
        if turn.queued and turn.business.bot_answers(turn.contact):
            _apply(turn, subjects.urgency, queued.raised)
            turn.says.clear()
        return
    if revisions.nothing_more(turn):
        turn.settled = True
        return
    turn.verdict = preemption.verdict_of(turn)
    if _apply(turn, subjects.urgency, subjects.outage_notice):
        return
    if turn.verdict is None and _apply(turn, errands.confirmed_action):
        return
    if turn.queued:
        rules = [
            queued.raised,
            queued.withdrawal,
            known_field.confirmed_field,
            awaited.picked,
            subjects.forecast,
        ]
    else:
        rules = [returning.back_to_team, preemption.guard_verdict, awaited.accepted_offer, awaited.picked]
        rules += [outreach.answers_our_message]
        rules += [known_field.confirmed_field, subjects.forecast, attachments.unreadable]
    if _apply(turn, *rules):
        return
    _apply(turn, consent.data_request, subjects.known_topic, settle=False)
    _apply(turn, errands.another_record, errands.beside_its_number, settle=False)
    if (
        turn.errand
        and (turn.opens_form or (errands.awaited_action(turn) and not turn.says))
        and not turn.handoff
    ):
        return
    if turn.queued:
        turn.settled = not queued.needs_an_agent(turn)
    elif turn.served and turn.says and not (turn.handoff and _apply(turn, queued.raised)):
        turn.settled = not turn.unserved.of(*_ASKS_MORE)


def _after_an_action(turn: Turn) -> None:
    errands.note_outcome(turn)
    if not _apply(turn, silence.silent_handoff):
        _apply(turn, errands.action_outcome)


def after_the_agent(turn: Turn) -> None:
    thread.remember_request(turn)
    _apply(turn, outreach.answer_for_a_person, settle=False)
    if not turn.muted:
        errands.resume_question(turn)
        thread.resume_form(turn)
    if not turn.muted and not turn.performs:
        queued.still_queued(turn)


def beside_a_person(turn: Turn) -> None:
    """The messages are theirs to answer, so the customer's choices are only recorded."""
    errands.note_outcome(turn)
    _apply(turn, revisions.revised_answer, thread.introduction, consent.opt_out, settle=False)
    turn.says.clear()


def after_the_end(turn: Turn) -> None:
    _apply(turn, revisions.revised_answer, consent.opt_out, ended.survey_answer, settle=False)
    if silence.reason_for_silence(turn):
        turn.says.clear()


def _apply(turn: Turn, *policies: Policy, settle: bool = True) -> bool:
    for policy in policies:
        if policy(turn):
            turn.policy = policy.__name__
            if settle:
                # A button that opens a form leaves the rest to its agent.
                turn.settled = not (turn.opens_form and turn.memory.awaiting is None)
                return True
    return False
