"""A fictional garage, and what its customers will write. One seed always gives the same plan."""

import re
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from random import Random

INSTANCE, TEMPLATE = "oficina", "lembrete"
PERSON_REQUEST = "quero falar com um atendente"
THINKING, SENDING, ANY_TIME = "while the model thinks", "while a send is refused", "at any time"

# The local engine can quote an answer to each, so an outage does not simply fill the queue.
_FACTS = {
    "Endereço": ("qual é o endereço da oficina?", "O endereço da oficina é Rua das Gaivotas, no Centro."),
    "Pagamento": ("quais são as formas de pagamento?", "As formas de pagamento são Pix e cartão."),
    "Estacionamento": ("vocês têm estacionamento?", "Há estacionamento gratuito ao lado."),
    "Garantia": ("como funciona a garantia das peças?", "A garantia das peças é a do fabricante."),
    "Sala de espera": ("existe sala de espera com café?", "A sala de espera tem café e internet."),
}
QUESTIONS = [question for question, _ in _FACTS.values()]
KNOWLEDGE = {"COMPANY_INFO": "# A oficina\n" + "".join(f"\n## {k}\n{v[1]}\n" for k, v in _FACTS.items())}
SETTINGS = {
    "name": "Oficina Vento Sul",
    "quiet_seconds": 0.3,
    "max_replies": 10_000,
    "templates": {TEMPLATE: {"name": TEMPLATE, "variables": ["codigo"], "text": "Lembrete {codigo}."}},
    "segments": {"FROTA": {"description": "Manutenção de frotas", "examples": ["preciso revisar a frota"]}},
}

# Numbers travel as letters, because the output checks would replace a reply with an unsourced figure.
_DIGITS, _LETTERS = "0123456789", "bcdfghjlmn"
_MESSAGE, _DRAFT = "xz", "xw"


def _spelled(prefix: str, number: int) -> str:
    return prefix + str(number).translate(str.maketrans(_DIGITS, _LETTERS))


def _read(prefix: str, text: str) -> list[int]:
    words = re.findall(rf"\b{prefix}([{_LETTERS}]+)\b", text)
    return [int(word.translate(str.maketrans(_LETTERS, _DIGITS))) for word in words]


def numbers_in(text: str) -> list[int]:
    """Of the customer's messages that a text is, or answers."""
    return _read(_MESSAGE, text)


def draft_in(text: str) -> int | None:
    return next(iter(_read(_DRAFT, text)), None)


def model_reply(draft: int, numbers: list[int]) -> str:
    answered = " ".join(_spelled(_MESSAGE, number) for number in numbers)
    return f'{{"s":5}}Resposta {_spelled(_DRAFT, draft)} para {answered}.'


def reminder(phone: str, key: str, send_at: datetime) -> dict[str, object]:
    """A request to the outbound route. The gateway sees its key as the template's variable."""
    filled = {"template": TEMPLATE, "variables": {"codigo": key}}
    return {"contact": phone, "key": key, "send_at": send_at.isoformat(), **filled}


@dataclass(frozen=True)
class Line:
    """One customer message. Numbers rise in the order that a customer writes."""

    number: int
    phone: str
    said: str
    at: float = 0  # Seconds into the run.
    repeat_after: float | None = None  # The gateway delivers it again.
    claim: str | None = None  # When an operator takes the conversation.

    @property
    def text(self) -> str:
        return f"{self.said} {_spelled(_MESSAGE, self.number)}"

    @property
    def external_id(self) -> str:
        return f"wamid.in.{self.number}"


def plan(seed: int, messages: int, contacts: int, seconds: float) -> list[list[Line]]:
    """Each contact's lines."""
    chance, conversations, number = Random(seed), [], 0
    for contact in range(contacts):
        count = messages // contacts + (contact < messages % contacts)
        span = min(seconds, 4.0 * count)
        # Three messages in ten follow the last at once, as a burst.
        gaps = [0 if chance.random() < 0.3 else chance.expovariate(1) for _ in range(count)]
        start, scale = chance.uniform(0, seconds - span), span / (sum(gaps) + chance.expovariate(1))
        turning_point = chance.randrange(count)
        claim = (THINKING, SENDING, ANY_TIME)[contact // 8 % 3] if contact % 8 == 0 else None
        lines = []
        for index, offset in enumerate(accumulate(gaps)):
            number += 1
            wants_person = index == turning_point and contact % 20 == 1
            said = PERSON_REQUEST if wants_person else QUESTIONS[(contact + index) % len(QUESTIONS)]
            repeat = chance.choice((0, chance.uniform(0, 5))) if chance.random() < 0.15 else None
            taken = claim if index == turning_point else None
            lines.append(Line(number, f"554198{contact:07d}", said, start + offset * scale, repeat, taken))
        conversations.append(lines)
    return conversations
