"""A recorded session's turns and its operators' deeds, as a fixture's steps."""

from collections import defaultdict, deque
from datetime import datetime, timedelta
from math import ceil
from typing import Any
from zoneinfo import ZoneInfo

from core.application.business.current import Business
from core.application.desk.notices import MAX_MINUTES
from core.application.desk.operators import signature
from core.application.replay.people import Disguise
from core.application.replay.turn import replay_of
from core.domain.labels import described
from core.domain.messages import Author, Direction, Kind
from core.domain.records import Message
from core.domain.states import SessionState
from core.store.database import Row
from core.store.recording import Recording

_MINUTE, _YEAR = timedelta(minutes=1), timedelta(days=365)
_OPERATOR = "ana"  # A fixture's default, which stands for every real one.
_STATE_AFTER = {
    "return": SessionState.TRIAGE,
    "resolve": SessionState.CLOSED,
    "transfer": SessionState.HANDOFF_PENDING,
}
_ABOUT_THE_RECORD = ("correct", "tag", "untag")


def duration(length: timedelta) -> str:
    return f"{ceil(min(max(length, timedelta(0)), _YEAR) / _MINUTE)}m"


class Script:
    def __init__(self, business: Business, recorded: Recording, disguise: Disguise) -> None:
        self._recorded, self._disguise = recorded, disguise
        self._zone = ZoneInfo(business.instance.timezone)
        self._messages = {message.id: message for message in recorded.messages}
        self._replies: dict[int | None, list[Message]] = defaultdict(list)
        for message in recorded.messages:
            if message.direction is Direction.OUTBOUND:
                self._replies[message.turn_id].append(message)
        self._muted = self._answered_by_a_person = False
        self._state = SessionState.TRIAGE
        self._said: set[int] = set()
        self._away = False
        self._confirming: dict[str, Any] | None = None
        self.steps: list[dict[str, Any]] = []
        deeds = deque(filter(_is_deed, recorded.messages))
        firsts = [turn.created_at for turn in recorded.turns] + [deed.created_at for deed in deeds]
        began = min(firsts, default=recorded.session.created_at)
        self.began = self._now = self._local(began)
        self.first_knowledge = self._knowledge = recorded.knowledge_at(began)
        for turn in recorded.turns:
            self._add_turn(turn, deeds)
        for deed in deeds:
            self._add_deed(self._clock(deed.created_at), deed)

    def _add_turn(self, turn: Row, deeds: deque[Message]) -> None:
        consumed = [self._messages[key] for key in turn.trace.messages if key in self._messages]
        if any(message.detail("outcome") for message in consumed):
            # A replay runs the action, and tells its outcome, in the step that confirmed it.
            told = [reply.text for reply in self._replies[turn.id]]
            if self._confirming:
                self._confirming |= replay_of(turn, told, self._disguise, reworded=False)
            self._state = turn.state_after
            return
        # After a handback, the bot reads again what a person left unanswered.
        waiting = [message for message in consumed if message.id not in self._said]
        self._said.update(message.id for message in consumed)
        first, last = min((m.id for m in waiting), default=0), max((m.id for m in waiting), default=0)
        while deeds and (deeds[0].id < first or (not waiting and _precedes_a_handback(deeds))):
            self._add_deed(self._clock(deeds[0].created_at), deeds.popleft())
        step = self._clock(turn.created_at) | self._circumstances(turn)
        # Whoever acted between a message and its turn did so inside the replay's quiet period.
        while deeds and (deeds[0].id < last or self._came_first(deeds[0], turn)):
            deed = deeds.popleft()
            if early := [message for message in waiting if message.id < deed.id]:
                unanswered = {"answer_later": True, "expect": {"recorded": ""}}
                self.steps.append(step | self._burst(early, turn) | unanswered)
                step, waiting = {}, [message for message in waiting if message.id > deed.id]
            self._add_deed(step | {"answer_later": True}, deed)
            step = {}
        step |= self._burst(waiting, turn) if waiting else {"wait": "0s"}
        replies = [reply.text for reply in self._replies[turn.id]]
        reworded = any(self._disguise.text(message.text) != message.text for message in consumed)
        step |= replay_of(turn, replies, self._disguise, reworded=reworded)
        if self._answered_by_a_person:
            # A held reply leaves with the customer's next message, and would be counted too.
            step["expect"].pop("replies", None)
        self._confirming = step if turn.trace.performs else self._confirming
        self.steps.append(step)
        self._state = turn.state_after

    def _add_deed(self, step: dict[str, Any], deed: Message) -> None:
        self.steps.append(step | self._deed(deed))
        if deed.detail("action") != "wait":
            return
        # Where the conversation goes when it wakes depends on whether its owner is there.
        later = (m for m in self._recorded.messages if m.id > deed.id)
        away = next((m.detail("owner_absent") for m in later if m.detail("owner_absent") is not None), False)
        if away != self._away:
            self._away = away
            self.steps.append({"operator": "away" if away else "available", "answer_later": True})

    def _came_first(self, deed: Message, turn: Row) -> bool:
        if deed.created_at != turn.created_at:
            return bool(deed.created_at < turn.created_at)
        # A clock that did not move between them leaves only what the turn found and what it wrote.
        found_it_done = deed.kind is Kind.LOG and self._state != turn.state_before == _state_after(deed)
        found_it_done &= deed.detail("action") not in _ABOUT_THE_RECORD
        return found_it_done or any(deed.id < reply.id for reply in self._replies[turn.id])

    def _local(self, moment: datetime) -> datetime:
        return moment.astimezone(self._zone).replace(microsecond=0)

    def _clock(self, moment: datetime) -> dict[str, Any]:
        if (local := self._local(moment)) <= self._now:
            return {}
        self._now = local
        return {"at": local.isoformat()}

    def _circumstances(self, turn: Row) -> dict[str, Any]:
        """What changed around the conversation, as far as this turn felt it."""
        step: dict[str, Any] = {}
        if (muted := turn.trace.muted) != self._muted:
            step["contact"], self._muted = {"never_bot": muted}, muted
        knowledge = self._recorded.knowledge_at(turn.created_at)
        if edits := {key: text for key, text in knowledge.items() if text != self._knowledge.get(key)}:
            step["knowledge"], self._knowledge = edits, knowledge
        if notice := self._recorded.notices.get(turn.trace.notice):
            minutes = min(max(ceil((notice.expires_at - turn.created_at) / _MINUTE), 1), MAX_MINUTES)
            step["notice"] = {"text": notice.text, "examples": notice.examples, "minutes": minutes}
        return step

    def _burst(self, messages: list[Message], turn: Row) -> dict[str, Any]:
        burst: list[Any] = []
        for message in messages:
            said: dict[str, Any] = {"text": self._disguise.message(message.text)}
            if message.detail("revises"):
                said["was"] = self._disguise.message(message.detail("was"))
            if about := message.detail("about"):
                said["about"] = {item["origin"]: self._disguise.message(item["text"]) for item in about}
            if message.detail("button") is not None:
                said["button"] = True
            if message.kind is not Kind.TEXT:
                said["kind"] = message.kind
            if (age := turn.created_at - message.sent_at) > _MINUTE:
                said["age"] = duration(age)
            burst.append(said if len(said) > 1 else said["text"])
        return {"user": burst[0] if len(burst) == 1 else burst}

    def _deed(self, message: Message) -> dict[str, Any]:
        deed = {"action": message.detail("action")}
        if deed["action"] is None:
            # Nobody but a bulk reply writes to a customer without claiming the conversation.
            written = "reply" if self._state is SessionState.HUMAN_ACTIVE else "bulk_reply"
            deed["action"] = "phone" if message.author is Author.PHONE else written
            text = message.text.removeprefix(signature(message.author_name or ""))
            deed["text"] = self._disguise.message(described(message.kind, text)).strip() or "…"
            self._answered_by_a_person = True
        if deed["action"] in _ABOUT_THE_RECORD:
            deed["text"] = self._disguise.message(message.detail("text"))
            deed |= {"field": message.detail("field")} if deed["action"] == "correct" else {}
        if deed["action"] in ("bulk_reply", *_ABOUT_THE_RECORD):
            return {"operator": deed}
        if deed["action"] == "wait":
            deed["until"] = self._local(datetime.fromisoformat(message.detail("until"))).isoformat()
        if deed["action"] == "transfer":
            deed |= {"team": message.detail("team")} | ({"to": _OPERATOR} if message.detail("to") else {})
        self._state = _state_after(message)
        return {"operator": deed if len(deed) > 1 else deed["action"], "expect": {"state": self._state}}


def _precedes_a_handback(deeds: deque[Message]) -> bool:
    return deeds[0].detail("action") != "return" and any(deed.detail("action") == "return" for deed in deeds)


def _state_after(deed: Message) -> SessionState:
    action = None if deed.detail("to") else deed.detail("action")
    return _STATE_AFTER.get(action or "", SessionState.HUMAN_ACTIVE)


def _is_deed(message: Message) -> bool:
    if message.direction is not Direction.OUTBOUND:
        return message.kind is Kind.LOG and message.detail("action") is not None
    # A bot's reply that an operator sent again still belongs to its turn.
    return message.author in (Author.OPERATOR, Author.PHONE) and message.turn_id is None
