"""What a model is asked to write: what the customer wants, then about what, and only then any text.

A model chooses far better among everyday words than among the codes of `s`, so code derives those. The want
and the subject are asked apart, because in one list a message's subject drowns out what is wanted of it.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from core.agents.form.types import is_placeholder
from core.agents.prompt_sections import quoted, with_examples
from core.agents.view import View
from core.domain.actions import Action, ContractError, Decision
from core.domain.instance import Instance
from core.domain.knowledge import Package
from core.domain.states import HandoffReason, Intent
from core.domain.text import words
from core.guardrails.cues import named_company
from core.knowledge.passages import title_of
from core.language.acts import CERTAIN, FILLER, LIKELY, QUESTIONS, SURE, Act
from core.language.terms import keys

JsonSchema: TypeAlias = dict[str, Any]
Header: TypeAlias = Mapping[str, Any]

WANT, SUBJECT, COMPANY, SERVICE = "intencao", "assunto", "empresa", "servico_pedido"
TEXT, NOT_KNOWN = "resposta", "sem_resposta"
STRING: JsonSchema = {"type": "string"}
STRING_OR_NULL: JsonSchema = {"type": ["string", "null"]}


@dataclass(frozen=True)
class Choice:
    """One value of a key: its name, when it applies, and the header that it stands for."""

    name: str
    meaning: str
    header: Header


def _handoff(name: str, meaning: str, reason: HandoffReason, intent: Intent | None = None) -> Choice:
    return Choice(name, meaning, {"s": Action.HAND_OFF, "handoff_reason": reason, "intent": intent})


ANSWER: Header = {"s": Action.ANSWERED}
ASKING = (
    Choice("duvida", "pergunta sobre horário, endereço, prazo, regras ou como funciona", ANSWER),
    Choice("preco", "pergunta quanto custa ou como pagar", ANSWER),
)
_AFTER_SALES = (HandoffReason.POS_VENDA, Intent.STATUS)
FOR_A_PERSON = (
    _handoff(
        "emergencia", "pessoa, animal ou imóvel em perigo agora; pressa não conta", HandoffReason.URGENCIA
    ),
    _handoff("reclamacao", "insatisfeito com algo que fizemos", HandoffReason.RECLAMACAO, Intent.RECLAMACAO),
    _handoff(
        "cancelamento", "decidiu cancelar o que contratou", HandoffReason.CANCELAMENTO, Intent.CANCELAMENTO
    ),
    _handoff("status", "já é cliente e pergunta do andamento do pedido dele", *_AFTER_SALES),
    _handoff("remarcacao", "quer mudar a data do que já marcou", *_AFTER_SALES),
    _handoff("suporte", "já comprou de nós e tem um defeito ou uma questão de cobrança", *_AFTER_SALES),
    _handoff(
        "atendente", "pede uma pessoa, ou aceita falar com uma", HandoffReason.PEDIDO_CLIENTE, Intent.HUMANO
    ),
    _handoff("ligacao", "pede que liguem, ou não quer digitar", HandoffReason.RECUSA_TEXTO),
)
UNSURE = _handoff("incerteza", "só uma pessoa pode resolver", HandoffReason.INCERTEZA)
STRATEGIC: Header = {"s": Action.HAND_OFF, "handoff_reason": HandoffReason.EMPRESA_ESTRATEGICA}
NOT_SOLD = Choice("nao_oferecemos", "quer algo que a empresa não faz", {"s": Action.OUT_OF_SCOPE})
# The gravest first.
_WANT_FOR = {
    Act.EMERGENCY: "emergencia",
    Act.CANCEL: "cancelamento",
    Act.COMPLAINT: "reclamacao",
    Act.PERSON: "atendente",
    Act.CALL: "ligacao",
    Act.STATUS: "status",
    Act.REQUEST: "",
    Act.FIX: "",
    Act.ANSWER: "",
    **dict.fromkeys(QUESTIONS, "duvida"),
    Act.PRICE: "preco",
    Act.PAY: "preco",
}
_BORNE_OUT_BY: dict[HandoffReason | None, tuple[Act, ...]] = {
    HandoffReason.CANCELAMENTO: (Act.CANCEL, Act.DROP),
    HandoffReason.RECLAMACAO: (Act.COMPLAINT, Act.FAULT, Act.STILL),
}
_ENDS = ".!\n\u2600-\u27bf\U0001f300-\U0001faff"  # An emoji ends a sentence too.
_LAST_QUESTION = re.compile(rf"(?:\A|(?<=[{_ENDS}?])\s)[^{_ENDS}?]{{1,200}}\?\W{{0,4}}\Z")


def fetches(packages: Sequence[Package]) -> list[Choice]:
    return [
        Choice(
            f"consultar_{package.id}",
            f"pergunta algo que falta nas informações, mas pode estar em {quoted(title_of(package), 60)}",
            {"s": Action.FETCH, "packages": [package.id]},
        )
        for package in packages
    ]


def topics(instance: Instance) -> list[Choice]:
    return [
        Choice(
            topic.name,
            with_examples(topic.description or topic.name, topic.examples),
            {"s": Action.ANSWERED if topic.is_answered else Action.HAND_OFF, "topic": topic.name},
        )
        for topic in instance.topics
    ]


def named(name: object, choices: Iterable[Choice]) -> Choice | None:
    """A server that ignores the schema lets the model drop an accent or add a capital."""
    alike = [choice for choice in choices if name and words(choice.name) == words(str(name))]
    return max(alike, key=lambda choice: choice.name == name, default=None)


def behind(header: Header, choices: Iterable[Choice]) -> Choice | None:
    """The choice that best accounts for an earlier reply's header."""
    fitting = [c for c in choices if all(header.get(k) == v for k, v in c.header.items() if k != "intent")]
    return max(fitting, key=lambda choice: len(choice.header), default=None)


def unknown(answer: Header, key: str) -> ContractError:
    return ContractError(f"unknown value: {ascii(f'{key}={answer.get(key)}')[:60]}")


def declined(answer: Header, view: View) -> Header:
    """The service's name reaches the customer, so it must be in their own words."""
    given, said = str(answer.get(SERVICE) or ""), " ".join(view.messages)
    is_theirs = words(given) and not is_placeholder(given) and keys(given) <= keys(said)
    return {**NOT_SOLD.header, "out_of_scope_service": given if is_theirs else said}


def strategic_company(company: object, view: View) -> str | None:
    """The one that the model names, whole or in part, in words that the customer really used."""
    said = words(" ".join([*view.request_texts, view.customer_company or ""]))
    given, listed = words(str(company or "")), view.instance.strategic_companies
    if not given or not set(given) <= set(said):
        return None
    in_part = (name for name in listed if set(given) <= set(words(name)))
    return named_company(str(company), listed) or next(in_part, None)


def one_of(names: Iterable[str]) -> JsonSchema:
    # Strict mode refuses a line break or a quote in a value, as in an option for a 32" screen.
    return {
        "type": "string",
        "enum": list(dict.fromkeys(" ".join(n.replace('"', "”").split()) for n in names)),
    }


def or_null(schema: JsonSchema) -> JsonSchema:
    # Not a list of types, beside which llama.cpp ignores an enum.
    return {"anyOf": [schema, {"type": "null"}]}


def strict_object(properties: Mapping[str, JsonSchema]) -> JsonSchema:
    """As OpenAI's strict mode wants it. A model writes the keys in this order."""
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties),
        "additionalProperties": False,
    }


def hint(view: View, wants: Mapping[Act, str], subject: str | None = None) -> list[str]:
    """Our own reading, when it is sure. A capable model needs none, and a small one gains much by it."""
    named = {**_WANT_FOR, **wants}
    meant = view.reading.but(*FILLER, Act.STORY) or view.reading
    sure = [c.act for c in meant if c.chance(*(QUESTIONS if c.act in QUESTIONS else (c.act,))) >= SURE]
    want = next((name for act, name in named.items() if name and act in sure), None)
    parts = [f'"{key}": "{value}"' for key, value in ((WANT, want), (SUBJECT, subject)) if value]
    return [f"Leitura automática da última mensagem, que pode errar: {', '.join(parts)}."] if parts else []


def answer_in(text: str, view: View, want: Choice) -> str:
    """The model's words, if the customer asked something. It often writes when told not to."""
    asks = want in ASKING or view.reading.chance(*QUESTIONS) >= LIKELY
    return without_question(text) if asks else ""


def without_question(text: str) -> str:
    """A reply asks one thing, and code is about to ask it."""
    while (shorter := _LAST_QUESTION.sub("", text).strip()) != text:
        text = shorter
    return text


def told_surely(decision: Decision, view: View) -> Decision:
    """The handoff stands, but "cancelamento" and "sinto muito" are said only if the words bear them out."""
    acts = _BORNE_OUT_BY.get(decision.reason)
    return replace(decision, doubtful=view.reading.chance(*acts) < 1 - CERTAIN) if acts else decision
