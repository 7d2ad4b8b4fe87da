"""A recorded session's turns and its operators' deeds, as a fixture's steps."""

from collections import deque
from datetime import datetime, timedelta
from math import ceil
from typing import Any
from zoneinfo import ZoneInfo

from core.application.business import Business
from core.application.fixture_people import Disguise
from core.application.notices import MAX_MINUTES
from core.domain.instance import CONTACT_FIELDS
from core.domain.labels import described
from core.domain.messages import Author, Direction, Kind
from core.domain.records import Message
from core.domain.states import Engine, HandoffReason, SessionState
from core.guardrails.tone import MelToneGuard
from core.store.database import Row
from core.store.recording import Recording

_MINUTE, _YEAR = timedelta(minutes=1), timedelta(days=365)
_OPERATOR = "ana"  # A fixture's default, which stands for every real one.
_STATE_AFTER = {"return": SessionState.TRIAGE, "resolve": SessionState.CLOSED}


def duration(length: timedelta) -> str:
    return f"{ceil(min(max(length, timedelta(0)), _YEAR) / _MINUTE)}m"


class Script:
    def __init__(self, business: Business, recorded: Recording, disguise: Disguise) -> None:
        self._recorded, self._disguise = recorded, disguise
        self._zone = ZoneInfo(business.instance.timezone)
        self._messages = {message.id: message for message in recorded.messages}
        self._muted = self._claimed = self._answered_by_a_person = False
        self.steps: list[dict[str, Any]] = []
        deeds = deque(filter(_is_deed, recorded.messages))
        firsts = [*recorded.turns[:1], *list(deeds)[:1]]
        began = min((first.created_at for first in firsts), default=recorded.session.created_at)
        self.began = self._now = self._local(began)
        self.first_knowledge = self._knowledge = recorded.knowledge_at(began)
        for turn in recorded.turns:
            self._add_turn(turn, deeds)
        self.steps += [self._clock(deed.created_at) | self._deed(deed) for deed in deeds]

    def _add_turn(self, turn: Row, deeds: deque[Message]) -> None:
        waiting = [self._messages[key] for key in turn.trace["messages"] if key in self._messages]
        first, last = min((m.id for m in waiting), default=0), max((m.id for m in waiting), default=0)
        while deeds and deeds[0].id < first:
            self.steps.append(self._clock(deeds[0].created_at) | self._deed(deeds.popleft()))
        step = self._clock(turn.created_at) | self._circumstances(turn)
        # Whoever acted between a message and its turn did so inside the replay's quiet period.
        while deeds and (deeds[0].id < last or deeds[0].created_at < turn.created_at):
            deed = deeds.popleft()
            if early := [message for message in waiting if message.id < deed.id]:
                unanswered = {"answer_later": True, "expect": {"recorded": ""}}
                self.steps.append(step | self._burst(early, turn) | unanswered)
                step, waiting = {}, [message for message in waiting if message.id > deed.id]
            self.steps.append(step | self._deed(deed) | {"answer_later": True})
            step = {}
        step |= self._burst(waiting, turn) if waiting else {"wait": "0s"}
        self.steps.append(step | self._agents(turn.trace) | {"expect": self._outcome(turn)})
        self._claimed = turn.state_after is SessionState.HUMAN_ACTIVE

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
        if (muted := turn.trace.get("muted", False)) != self._muted:
            step["contact"], self._muted = {"never_bot": muted}, muted
        knowledge = self._recorded.knowledge_at(turn.created_at)
        if edits := {key: text for key, text in knowledge.items() if text != self._knowledge.get(key)}:
            step["knowledge"], self._knowledge = edits, knowledge
        if notice := self._recorded.notices.get(turn.trace.get("notice")):
            minutes = min(max(ceil((notice.expires_at - turn.created_at) / _MINUTE), 1), MAX_MINUTES)
            step["notice"] = {"text": notice.text, "examples": notice.examples, "minutes": minutes}
        return step

    def _burst(self, messages: list[Message], turn: Row) -> dict[str, Any]:
        burst: list[Any] = []
        for message in messages:
            said = {"text": self._disguise.message(message.text)}
            if message.kind is not Kind.TEXT:
                said["kind"] = message.kind
            if (age := turn.created_at - message.sent_at) > _MINUTE:
                said["age"] = duration(age)
            burst.append(said if len(said) > 1 else said["text"])
        return {"user": burst[0] if len(burst) == 1 else burst}

    def _agents(self, trace: dict[str, Any]) -> dict[str, Any]:
        calls, script = trace.get("calls", []), list[Any]()
        for call in calls:
            if (text := call["raw"] if call["engine"] == Engine.LLM else call.get("rejected")) is not None:
                script.append(self._disguise.text(text))
            elif "failure" in call:
                script.append({"error": call["failure"]})
        failed = {tool["name"] for tool in trace.get("tools", ()) if tool["result"].get("error")}
        if not calls and trace.get("handoff_reason") == HandoffReason.FALHA_TECNICA:
            failed.add("turn")
        engine = calls and (Engine.LLM if script else Engine.LOCAL)
        step = {"engine": engine, "llm": script, "fail": sorted(failed)}
        return {key: value for key, value in step.items() if value}

    def _outcome(self, turn: Row) -> dict[str, Any]:
        trace, disguise = turn.trace, self._disguise
        parts = [
            disguise.text(message.text)
            for message in self._recorded.messages
            if message.turn_id == turn.id and message.direction is Direction.OUTBOUND
        ]
        expect = {"state": turn.state_after, "guard": turn.verdict}
        expect |= {
            key: trace[key] for key in ("action", "segment", "intent", "handoff_reason") if key in trace
        }
        # Where one invented name ends is not the point of the test.
        if data := {key: value for key, value in trace.get("data", {}).items() if key not in CONTACT_FIELDS}:
            expect["data"] = disguise.value(data)
        if tools := trace.get("tools"):
            expect["tools"] = [_tool(tool) for tool in tools]
        # A person's held reply leaves with the customer's next message, and would be counted too.
        if len(parts) <= 1 and not self._answered_by_a_person:
            expect["replies"] = len(parts)
        expect["recorded"] = "\n".join(parts)
        if "tone" in trace.get("checks", {}) or MelToneGuard().check(expect["recorded"]):
            expect["tone"] = False
        return expect

    def _deed(self, message: Message) -> dict[str, Any]:
        deed = {"action": message.detail("action")}
        if deed["action"] is None:
            # Nobody but a bulk reply writes to a customer without claiming the conversation.
            written = "reply" if self._claimed else "bulk_reply"
            deed["action"] = "phone" if message.author is Author.PHONE else written
            deed["text"] = self._disguise.message(described(message.kind, message.text)).strip() or "…"
            self._answered_by_a_person = True
        if deed["action"] == "bulk_reply":
            return {"operator": deed}
        state = _STATE_AFTER.get(deed["action"], SessionState.HUMAN_ACTIVE)
        if deed["action"] == "transfer":
            deed["team"] = message.detail("team")
            if message.detail("to"):
                deed["to"] = _OPERATOR
            else:
                state = SessionState.HANDOFF_PENDING
        self._claimed = state is SessionState.HUMAN_ACTIVE
        return {"operator": deed if len(deed) > 1 else deed["action"], "expect": {"state": state}}


def _is_deed(message: Message) -> bool:
    if message.direction is not Direction.OUTBOUND:
        return message.kind is Kind.LOG and message.detail("action") is not None
    # A bot's reply that an operator sent again still belongs to its turn.
    return message.author in (Author.OPERATOR, Author.PHONE) and message.turn_id is None


def _tool(call: dict[str, Any]) -> dict[str, Any]:
    result = {key: call["result"][key] for key in ("found", "error") if key in call["result"]}
    arguments = {"args": call["args"]} if call["name"] == "get_packages" else {}
    return {"name": call["name"], **arguments, "result": result}
