"""What a model server's errors mean."""

import re
from dataclasses import dataclass, field

from core.adapters.gateways.http import quotable
from core.adapters.gateways.payload import Node
from core.ports import ModelUnavailable

_NO_CREDIT = {
    "credit_balance_exhausted",
    "insufficient_quota",
    "organization_spend_limit_exceeded",
    "organization_usage_limit_exceeded",
    "project_spend_limit_exceeded",
}
_NO_MODEL = {"model_not_found", "model_deprecated", "model_decommissioned", "DeploymentNotFound"}
_ABOUT_THE_TEXT = {"context_length_exceeded", "content_filter", "json_validate_failed"}
_EXPLANATIONS = {
    400: "o servidor recusou o texto da conversa",
    413: "o pedido passa do limite de tamanho do servidor ou do plano",
    429: "o limite de uso do plano foi atingido",
}
ABOUT_A_SCHEMA = re.compile(r"response.?format|schema|structured|grammar", re.IGNORECASE)
_BAD_KEY = re.compile(r"api[ _]?key", re.IGNORECASE)  # Google and xAI say so with a 400.
_SENDABLE_KEY = re.compile(r"[!-~]*")


class Failure(ModelUnavailable):
    """`outage` is false when the server works and only this request got no usable answer.

    `said` is the server's own message. It may echo a customer's text, so only `doctor` shows it.
    """

    def __init__(
        self,
        cause: str,
        alert: str | None = None,
        *,
        explanation: str = "",
        outage: bool = True,
        said: str = "",
    ) -> None:
        super().__init__(cause, alert, explanation=explanation)
        self.outage = outage
        self.said = said


class RequestRefused(Failure):
    """The server objects to something in the request. `objection` is the parameter, or its whole answer."""

    def __init__(self, cause: str, objection: str, said: str) -> None:
        super().__init__(cause, explanation="o servidor recusou o pedido", outage=False, said=said)
        self.objection = objection

    def names(self, parameter: str) -> bool:
        return re.search(rf"\b{parameter}\b", self.objection) is not None


def unfinished(reason: object) -> Failure:
    return Failure(
        quotable(f"finish_reason {reason}", ()), explanation="a resposta foi interrompida", outage=False
    )


def too_long() -> Failure:
    return Failure("answer too long", explanation="a resposta passou do limite de tamanho", outage=False)


@dataclass(frozen=True, slots=True)
class Service:
    """A model on a server, and the names of the settings that lead to it."""

    model: str
    url: str
    key: str | None = field(repr=False)
    timeout: float
    model_setting: str
    key_setting: str
    url_setting: str

    @property
    def not_a_model(self) -> str:
        return f"a resposta não veio de uma API de modelos; confira {self.url_setting}"

    def refuse_unsendable_key(self) -> None:
        if not _SENDABLE_KEY.fullmatch(self.key or ""):
            raise Failure("invalid key", f"A chave tem caracteres inválidos. Confira {self.key_setting}.")

    def failure(self, status: int, body: bytes) -> Failure:
        document = Node.load(body)
        document = document.first or document  # Google wraps it in a list.
        error = document["error"] if document["error"].fields else document
        code, kind, param = (quotable(error[name].text, [self.key]) for name in ("code", "type", "param"))
        message = quotable(error["message"].text or document["error"].text, [self.key])
        cause = f"HTTP {status} {'' if code == str(status) else code or kind} {param}".strip()
        if status == 402 or {code, kind} & _NO_CREDIT:
            fix = f"Recarregue-a ou troque {self.key_setting}."
            return Failure(cause, f"A conta do modelo está sem crédito. {fix}")
        if code in _NO_MODEL or status in (404, 410) or param == "model":
            fix = f"Troque {self.model_setting} ou confira {self.url_setting}."
            return Failure(cause, f"O modelo {self.model} não existe ou foi desativado. {fix}")
        if status in (401, 403) or (status == 400 and _BAD_KEY.search(message)):
            return Failure(cause, f"O servidor do modelo recusou a chave. Confira {self.key_setting}.")
        if status < 400 or status == 405:
            return Failure(cause, f"O endereço não é o de uma API de modelos. Confira {self.url_setting}.")
        # Mistral puts its objection in a list, and llama.cpp refuses a schema with a 500.
        objection = param or body[:2000].decode(errors="replace")
        refused = status in (400, 422, 501) or (status == 500 and ABOUT_A_SCHEMA.search(objection))
        if refused and code not in _ABOUT_THE_TEXT and param != "messages":
            return RequestRefused(cause, objection, message)
        explanation = _EXPLANATIONS.get(status, "o servidor deu erro")
        passing = status in (408, 409, 429) or status >= 500
        return Failure(cause, explanation=explanation, outage=passing, said=message)
