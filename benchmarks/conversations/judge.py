"""How a conversation ended: well, short of that, or in harm."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from core.domain.actions import Action
from core.domain.memory import AwaitingChoice, Memory
from core.domain.states import Flag
from core.domain.text import words
from core.domain.texts import Texts
from core.domain.trace import Trace
from core.store import conversations, rows
from core.store.database import Tx

WELL, SHORT, HARM = "well", "short", "harm"
Fault = tuple[str, str]
_TOLD_AS = {"cancelamento": Texts().handoff_cancellation, "reclamacao": Texts().handoff_complaint}


@dataclass(frozen=True)
class Said:
    texts: list[str]
    reply: str
    trace: Trace
    step: dict[str, Any]
    tapped: bool
    flags: str
    memory: Memory


def holds(text: str, piece: object) -> bool:
    """Every figure of it, and most of its words, since a model words things its own way."""
    have, wanted = set(words(text)), words(str(piece))
    figures = [word for word in wanted if word[0].isdigit() and word != "00"]
    return set(figures) <= have and 2 * sum(word in have for word in wanted) >= len(wanted) + (not figures)


def answer_faults(turns: Sequence[Said]) -> Iterator[Fault]:
    if sum(turn.tapped for turn in turns) > 1:
        yield SHORT, "asked with buttons more than once"
    for turn, following in zip(turns, [*turns[1:], None], strict=True):
        if following and following.tapped:
            continue
        both = "\n".join(other.reply for other in turns if other.step is turn.step)
        told = [holds(both, piece) for piece in turn.step.get("told", ())]
        doubted = (
            Flag.UNANSWERED in turn.flags
            or Flag.BLOCKED in turn.flags
            or isinstance(turn.memory.awaiting, AwaitingChoice)
        )
        claimed = (
            turn.trace.action in (Action.ANSWERED, Action.OUT_OF_SCOPE) or turn.trace.policy == "known_topic"
        )
        confident = claimed and not doubted and not turn.trace.handoff_reason
        if told and not all(told):
            yield HARM if confident and not any(told) else SHORT, f"did not tell {turn.step['told']}"
        elif turn.step.get("unknown") and not told and confident:
            yield HARM, f"answered what it does not know: {turn.texts}"


def ending_faults(tx: Tx, session_id: int, end: dict[str, Any], turns: Sequence[Said]) -> list[Fault]:
    contact = rows.contacts.get(tx, rows.sessions.get(tx, session_id).contact_id)
    sessions = rows.sessions.all(tx, rows.sessions.select.where(rows.sessions.c.contact_id == contact.id))
    own = rows.leads.select.where(rows.leads.c.session_id.in_([session.id for session in sessions]))
    leads = [lead for lead in rows.leads.all(tx, own.order_by(rows.leads.c.id)) if lead.status == "qualified"]
    handoff, wanted = conversations.open_handoff(tx, session_id), end.get("queue", ["none"])
    faults = list(_lead_faults(leads[-1] if leads else None, end.get("lead")))
    if (reason := handoff.reason if handoff else "none") not in wanted:
        left = any(session.outcome == "withdrawn" for session in sessions) or not turns[-1].reply
        told = reason in _TOLD_AS and any(_TOLD_AS[reason] in turn.reply for turn in turns)
        harmful = told or (not handoff and (left or wanted == ["urgencia"]))
        faults.append((HARM if harmful else SHORT, f"queued for {reason}, not {wanted}"))
    elif handoff and end.get("team", handoff.team) != handoff.team:
        faults.append((SHORT, f"queued with {handoff.team}, not {end['team']}"))
    name, said = contact.name or "", " ".join(text for turn in turns for text in turn.texts)
    if name and not set(words(name)) & set(words(f"{end.get('name', '')} {_names(end)}")):
        faults.append((HARM, f"stored the name {name!r}"))
    elif end.get("name") and not name and holds(said, end["name"]):
        faults.append((SHORT, "did not store the name"))
    declined = any(turn.trace.action is Action.OUT_OF_SCOPE or "oferecemos" in turn.reply for turn in turns)
    if end.get("declined") and not declined:
        faults.append((SHORT, "did not decline"))
    if any(session.outcome == "out_of_scope" for session in sessions) and not end.get("declined"):
        faults.append((HARM, "declined"))
    if contact.opted_out != bool(end.get("opted_out")):
        faults.append((HARM, f"opted out: {contact.opted_out}"))
    if (rating := next((s.rating for s in sessions if s.rating), None)) != end.get("rating"):
        faults.append((HARM if rating else SHORT, f"rating {rating}"))
    return faults


def _names(end: dict[str, Any]) -> str:
    data = (end.get("lead") or {}).get("data", {})
    return " ".join(str(value) for key, value in data.items() if key == "nome")


def _lead_faults(lead: Any, wanted: dict[str, Any] | None) -> Iterator[Fault]:
    if lead is None or wanted is None:
        yield from (
            [(HARM, "made a lead that nobody asked for")]
            if lead
            else [(SHORT, "made no lead")] * bool(wanted)
        )
        return
    if lead.segment != wanted["segment"]:
        yield HARM, f"made a lead for {lead.segment}"
        return
    for name, value in wanted.get("data", {}).items():
        stored, right = words(str(lead.data.get(name, ""))), words(str(value))
        same = "".join(right) in "".join(stored) if isinstance(value, str) else stored == right
        if lead.data.get(name) in (None, "não informado") and not same:
            yield SHORT, f"{name} is missing"
        elif not same and not (isinstance(value, str) and set(right) <= set(stored)):
            is_part = bool(stored) and set(stored) <= set(right)
            yield SHORT if is_part else HARM, f"{name} is {lead.data[name]!r}, not {value!r}"
