"""Subjects that are neither a lead nor a knowledge question."""

from core.agents.local.fields import read_field
from core.application.turn.draft import Turn
from core.application.turn.policies.preemption import wants_to_cancel
from core.application.turn.policies.strict import strategic_company
from core.domain import phrases
from core.domain.instance import FormField, Topic
from core.domain.states import HandoffReason


def matching_topic(turn: Turn) -> Topic | None:
    topic = turn.business.skills.topics.match(turn.said) if turn.texts else None
    return None if topic is None or wants_to_cancel(turn) else topic


def known_topic(turn: Turn) -> bool:
    if topic := matching_topic(turn):
        handle_topic(turn, topic)
    return topic is not None


def handle_topic(turn: Turn, topic: Topic) -> None:
    turn.topic = topic.name
    if company := strategic_company(turn):
        turn.data["empresa_detectada"] = company
    if topic.answer and company:
        turn.hand_off(HandoffReason.EMPRESA_ESTRATEGICA)
        turn.afterword = topic.answer
        return
    if topic.answer:
        turn.say(topic.answer)
        if question := turn.next_field:
            turn.afterword, turn.options = question.question, question.options
        return
    turn.hand_off(HandoffReason.ASSUNTO, team=topic.team)
    assert turn.handoff is not None
    turn.handoff.topic = turn.memory.topic = topic.name
    # Where the gateway has its own inbox the conversation leaves us now, so nobody would read the answers.
    if not turn.business.has_desk(turn.contact.channel) and (question := _next_question(turn, topic)):
        turn.afterword = f"{phrases.TOPIC_FIELDS_START} {question.question}"
        turn.options = question.options


def topic_field(turn: Turn) -> bool:
    """Takes the answer to a topic's question, which is asked only once the customer is queued."""
    topic = turn.business.instance.topic(turn.memory.topic)
    asked = (
        next((item for item in topic.fields if item.name == turn.memory.topic_field), None) if topic else None
    )
    if topic is None or asked is None or not turn.texts or turn.said.rstrip().endswith("?"):
        return False
    value = read_field(asked, turn.said)
    if value is None:
        return False
    turn.data[asked.name] = value
    if question := _next_question(turn, topic):
        turn.ask(question, phrases.NOTED)
    else:
        turn.say(phrases.TOPIC_FIELDS_DONE)
    return True


def _next_question(turn: Turn, topic: Topic) -> FormField | None:
    question = next((item for item in topic.fields if item.name not in turn.data), None)
    turn.memory.topic_field = question.name if question else None
    return question
