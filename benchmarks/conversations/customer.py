"""A scripted customer, who answers whichever field is asked and taps the button that they mean."""

from dataclasses import dataclass, field
from typing import Any

from benchmarks.conversations.judge import Said, holds
from core.application.desk import operators
from core.application.errands.actions import perform
from core.application.messaging import direct
from core.application.process_message import ProcessMessageUseCase
from core.application.services import Services
from core.domain.memory import AwaitingChoice, AwaitingConfirm, AwaitingField, Memory, Option
from core.domain.records import Session
from core.store import conversations, deeds, rows
from core.store.database import Tx

_MOST_ANSWERS = 14


@dataclass
class Customer:
    services: Services
    instance: str
    phone: str
    script: dict[str, Any]
    turns: list[Said] = field(default_factory=list)
    asked_again: list[str] = field(default_factory=list)
    session: Session | None = None

    @property
    def memory(self) -> Memory:
        return Memory.model_validate(self.session.memory if self.session else {})

    @property
    def _wanted(self) -> dict[str, Any]:
        return (self.script["end"].get("lead") or {}).get("data", {})

    def action_keys(self, tx: Tx) -> set[str]:
        assert self.session is not None
        own = rows.actions.select.where(rows.actions.c.contact_id == self.session.contact_id)
        return {deed.key for deed in rows.actions.all(tx, own)}

    async def converse(self) -> None:
        for step in self.script["steps"]:
            if "say" in step:
                await self._say(step)
            elif "form" in step:
                await self._fill(step)
            elif "confirm" in step and getattr(self.memory.awaiting, "action", None):
                await self._send(step["confirm"], step)
            elif "operator" in step:
                await self._resolve()

    async def _say(self, step: dict[str, Any]) -> None:
        await self._send(step["say"], step)
        if pick := self._pick(step):
            await self._send(pick, step, tapped=True)

    async def _send(self, burst: Any, step: dict[str, Any], *, tapped: bool = False) -> None:
        texts = [str(text) for text in (burst if isinstance(burst, list) else [burst])]
        for text in texts:
            message = await direct.submit(self.services, self.instance, self.phone, text)
        await ProcessMessageUseCase(self.services).execute(message.contact_id)
        if await self.services.database.read(deeds.unfinished, message.contact_id):
            await perform(self.services, message.contact_id)
            await ProcessMessageUseCase(self.services).execute(message.contact_id)
        read = self.services.database.read
        if (result := await read(direct.result_of, message.id)) is None:
            raise RuntimeError(f"the turn crashed on {texts}")
        self.session = await read(rows.sessions.get, result.session_id)
        flags = (await read(conversations.turn, (await read(rows.messages.get, message.id)).turn_id)).flags
        self.turns.append(
            Said(texts, "\n".join(result.replies), result.trace, step, tapped, flags or "", self.memory)
        )

    def _pick(self, step: dict[str, Any]) -> str | None:
        awaiting, means = self.memory.awaiting, str(step.get("means", ""))
        if isinstance(awaiting, AwaitingChoice):
            meant = [option for option in awaiting.options if self._is_meant(option, step)]
            gives_up = awaiting.options[-1].kind == "person" and means
            return meant[0].label if meant else awaiting.options[-1].label if gives_up else None
        if isinstance(awaiting, AwaitingConfirm) and awaiting.step == "leave_queue":
            return "sim" if self.script["end"].get("queue") == ["none"] else "não"
        agrees = "handoff" if getattr(awaiting, "step", "") == "person" else "lead"
        if isinstance(awaiting, AwaitingConfirm) and not awaiting.action and means.startswith(agrees):
            return "sim"
        return None

    def _is_meant(self, option: Option, step: dict[str, Any]) -> bool:
        business = self.services.catalog[self.instance]
        kind, _, key = str(step.get("means", "")).partition(" ")
        if passage := option.kind == "passage" and business.skills.knowledge.find(option.key):
            return any(holds(passage.text, piece) for piece in step.get("told", ()))
        if option.kind == "field":
            return option.key in self._wanted and holds(self.turns[-1].texts[-1], self._wanted[option.key])
        return option.kind == {"lead": "segment"}.get(kind, kind) and key in ("", option.key)

    async def _fill(self, step: dict[str, Any]) -> None:
        answers = {
            name: list(said) if isinstance(said, list) else [said] for name, said in step["form"].items()
        }
        for _ in range(_MOST_ANSWERS):
            awaiting = self.memory.awaiting
            if (
                not isinstance(awaiting, AwaitingField)
                or awaiting.name not in answers
                or awaiting.name == step.get("until")
            ):
                return
            left, wanted = answers[awaiting.name], self._wanted.get(awaiting.name)
            fields = self.services.catalog[self.instance].instance.fields_of(self.memory.form)
            if not left and any(wanted in field.options for field in fields if field.name == awaiting.name):
                await self._send(wanted, {}, tapped=True)
                continue
            if awaiting.name in step.get("given", ()) or not left:
                self.asked_again.append(awaiting.name)
            said = left.pop(0) if left else step["form"][awaiting.name][-1]
            await self._say(said if isinstance(said, dict) else {"say": said})

    async def _resolve(self) -> None:
        assert self.session is not None
        write, catalog = self.services.database.write, self.services.catalog
        handoff = await write(operators.take_over, catalog, self.session.id, "ana")
        await write(operators.reply, catalog, handoff.id, "ana", "Pronto, resolvido por aqui.")
        await write(operators.resolve, catalog, handoff.id, "ana")
