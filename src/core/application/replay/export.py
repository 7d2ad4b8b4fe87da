"""A real session as a fixture: the world that it began in, and its steps."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from core.application.business.current import Business, digest
from core.application.replay.people import Disguise
from core.application.replay.steps import Script, duration
from core.domain.channels import TemplatedSettings
from core.domain.errors import Conflict, NotFound
from core.domain.trace import Start
from core.store import recording, rows
from core.store.database import Tx
from core.store.recording import Recording

_FREE_TEXT = {
    "user",
    "text",
    "llm",
    "recorded",
    "data",
    "name",
    "company",
    "profile",
    "fields",
    "recap",
    "requests",
    "said",
    "tool_results",
}


def export_fixture(tx: Tx, business: Business, session_id: int) -> dict[str, Any]:
    """JSON that `balcao replay` passes, for as long as the product behaves as it did."""
    session = rows.sessions.get(tx, session_id)
    if session.instance != business.id:
        raise NotFound(f"no session has the id {session_id}")
    recorded = recording.load(tx, session)
    disguise = Disguise(business, recorded)
    script = Script(business, recorded, disguise)
    if not any("expect" in step for step in script.steps):
        raise Conflict("Esta conversa ainda não teve nenhuma resposta para exportar.")
    start = recorded.start
    world = {
        "now": script.began.isoformat(),
        "contact": _contact(recorded, start, disguise),
        "channel": _channel(business, recorded),
        "knowledge": _unlike_the_files(recorded, script.first_knowledge),
    }
    world = {key: value for key, value in world.items() if value}
    if start.segment or start.memory.stored() or "operator" in script.steps[0]:
        world["session"] = _inheritance(recorded, start, disguise, script.began)
    # Each step is timed at its turn, so the quiet period has already passed.
    world["settings"] = {"quiet_seconds": 0, **disguise.settings()}
    return {
        "id": f"{business.id}-{session.id}",
        "title": f"Conversa de {script.began:%d/%m/%Y}",
        "instance": business.id,
        "world": world,
        "turns": script.steps,
    }


def remaining_text(fixture: dict[str, Any]) -> list[str]:
    """All that people wrote and the fixture still holds, for someone to read before sharing it."""
    world = fixture["world"]
    return list(dict.fromkeys(_prose([world.get("contact"), world.get("session"), fixture["turns"]])))


def _prose(value: Any, free: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            if key not in ("tools", "kind", "age"):
                yield from _prose(item, free or key in _FREE_TEXT)
    elif isinstance(value, list):
        for item in value:
            yield from _prose(item, free)
    elif free and isinstance(value, str) and value:
        yield value


def _contact(recorded: Recording, start: Start, disguise: Disguise) -> dict[str, Any]:
    """The profile is the one that was scored, if any was."""
    tools = (tool for turn in recorded.turns for tool in turn.trace.tools if tool.name == "predict_churn")
    known = start.model_dump(include={"name", "company", "opted_out", "fields"})
    values = {
        **disguise.value(known),
        "phone": disguise.phone(recorded.contact.phone),
        "profile": next((disguise.value(t.args.get("profile")) for t in tools), None),
    }
    return {key: value for key, value in values.items() if value}


def _channel(business: Business, recorded: Recording) -> dict[str, bool]:
    gateway = business.gateway(next((m.channel for m in reversed(recorded.messages) if m.channel), None))
    if gateway is None:
        return {"window": False}
    template = isinstance(gateway.settings, TemplatedSettings) and gateway.settings.template is not None
    return {"window": gateway.has_window, "template": template, "desk": gateway.has_desk}


def _unlike_the_files(recorded: Recording, knowledge: dict[str, str | None]) -> dict[str, str | None]:
    """A replay reads the instance's files, which lack console edits and may have changed since."""
    files = {key: version for key, version in recorded.file_digests.items() if version}
    return {
        key: content
        for key in sorted({*files, *knowledge})
        if ((content := knowledge.get(key)) and digest(content)) != files.get(key)
    }


def _inheritance(recorded: Recording, start: Start, disguise: Disguise, began: datetime) -> dict[str, Any]:
    values = {
        "segment": start.segment,
        "data": disguise.value(start.data),
        "memory": disguise.memory(start.memory),
        "last_heard": duration(began - recorded.last_heard) if recorded.last_heard else None,
    }
    return {key: value for key, value in values.items() if value}
