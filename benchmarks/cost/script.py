"""What the customers write to the `gogenetic` sample, and what the stand-in model answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from typing import Any


@dataclass(frozen=True)
class Exchange:
    said: str
    header: str
    reply: str


OPENING = Exchange(
    "Boa tarde! Vocês atendem laboratórios de universidade?",
    '{"s":1}',
    "Atendemos, sim, pesquisadores de todo o Brasil. Qual é o seu nome e a sua instituição?",
)
QUESTIONS = (
    Exchange(
        "Sou a Marina, do Instituto Araucária. Quanto custa o sequenciamento Sanger?",
        '{"s":2,"segment":"PESQUISA","intent":"duvida"}',
        "O Sanger custa R$ 45,00 por reação. O prazo é de 5 dias úteis.",
    ),
    Exchange(
        "e a metagenômica 16S, qual o valor por amostra?",
        '{"s":5}',
        "A metagenômica custa R$ 320,00 por amostra, já com a extração de DNA.",
    ),
    Exchange(
        "Quais são as formas de pagamento? Dá pra parcelar?",
        '{"s":5}',
        "Aceitamos Pix, boleto e cartão. Parcelamos em até 3 vezes sem juros.",
    ),
    Exchange(
        "como faço para enviar as amostras até vocês",
        '{"s":5}',
        "Pode ser pelos Correios ou por transportadora. Identifique cada amostra e inclua a ficha.",
    ),
    Exchange(
        "Tem desconto por volume em pedidos grandes?",
        '{"s":5}',
        "Tem, sim. Pedidos com 50 amostras ou mais têm 10% de desconto.",
    ),
)
FORM = (
    Exchange(
        "Ótimo, quero um orçamento para o meu doutorado",
        '{"s":1,"data":{"nome":"Marina","empresa":"Instituto Araucária"}}',
        "Vamos lá, Marina. Qual análise você precisa?",
    ),
    Exchange(
        "vai ser metagenômica mesmo", '{"s":1,"data":{"analise":"Metagenômica"}}', "Quantas amostras são?"
    ),
    Exchange(
        "umas 60, de solo de mata", '{"s":1,"data":{"amostras":60}}', "Para qual e-mail vai a proposta?"
    ),
    Exchange(
        "marina@araucaria.example",
        '{"s":2,"data":{"email":"marina@araucaria.example"}}',
        "Obrigada, Marina! Já tenho tudo para a proposta.",
    ),
)
# A greeting, five questions, then a form that ends in a handoff: ten turns and eleven model calls.
TEN_TURNS = (OPENING, *QUESTIONS, *FORM)

_BY_TEXT = {exchange.said: exchange for exchange in TEN_TURNS}
_LETTERS = str.maketrans("0123456789", "bghjlmnrxz")
_TO_THE_FORM = '{"s":2,"segment":"PESQUISA","intent":"servico"}'


def endless() -> Iterator[Exchange]:
    return cycle(QUESTIONS)


def as_written_by(phone: str, exchange: Exchange) -> str:
    """No two customers write the same text, or a cache would do their work."""
    return f"{exchange.said} {phone[-5:].translate(_LETTERS)}"


def model_answer(request: dict[str, Any]) -> str:
    prompt, *_, last = (message["content"] for message in request["messages"])
    exchange = _BY_TEXT[last.rpartition(" ")[0]]
    if exchange is FORM[0] and "Você faz a Triagem" in prompt:
        return _TO_THE_FORM
    return exchange.header + exchange.reply
