"""The one real call that `balcao doctor` makes: Triagem's own request, for a tiny business."""

import asyncio
import time
from typing import TYPE_CHECKING

from core.adapters.llm.chat import OpenAIChat
from core.adapters.llm.failures import Failure
from core.adapters.llm.refusals import SCHEMA
from core.agents.invoker import AgentInvokerImpl
from core.application.business.current import Skills
from core.application.turn.agents import TRIAGEM
from core.domain.actions import ContractError
from core.domain.instance import Instance
from core.ports import Finding
from core.store.database import utc_now

if TYPE_CHECKING:
    from core.adapters.llm.own_model import OwnModel

_BUSINESS = Instance.model_validate({"name": "Oficina", "segments": {"revisao": {}}})
_UNTIL_THEN = "Until it is, the local engine answers. See docs/model.md."


async def try_model(model: "OpenAIChat | OwnModel") -> list[Finding]:
    view = await asyncio.to_thread(Skills(_BUSINESS, ()).first_view, "bom dia", utc_now())
    started = time.perf_counter()
    call = await AgentInvokerImpl(model).invoke(TRIAGEM, view, {})
    if failure := call.failure:
        said = failure.alert or (isinstance(failure, Failure) and failure.said) or failure.explanation
        return [
            Finding("error", f"A real call's answer was not usable ({failure.cause}): {said}", _UNTIL_THEN)
        ]
    try:
        call.step()
    except ContractError as error:
        fix = "Each such answer goes to a person. Use a server that honours JSON Schema, or a stronger model."
        return [Finding("error", f"A real call's answer was not usable: {error}", fix)]
    cost = f"{time.perf_counter() - started:.1f} s, {call.input_tokens + call.output_tokens} tokens"
    findings = [Finding("ok", f"A real call's answer was usable ({cost})")]
    if model.refuses(SCHEMA):
        fix = "Balcão asks without it. A small model then gives more unusable answers."
        findings.append(Finding("warning", "The server refuses a JSON Schema", fix))
    return findings
