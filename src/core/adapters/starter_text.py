"""The sentences that `balcao init` writes, or once wrote, as if they were a business's facts."""

import re
from functools import cache

from core.adapters.instance_files import read_instance
from core.knowledge.passages import passages_of
from core.resources import STARTER_INSTANCE

# Homes keep the starter that they were made with, so a released sentence stays here once it is reworded.
_RELEASED = (
    "Ficamos na Rua do Exemplo, 100, no Centro.",
    "Aceitamos Pix, boleto e cartão de crédito.",
    "Nosso telefone é (11) 5550-0100.",
    "O e-mail é contato@minhaempresa.example.",
    "A visita de avaliação custa R$ 80,00.",
    "O orçamento sai em até 2 dias úteis.",
    "Todo serviço tem garantia de 90 dias.",
    "Envie seu currículo para vagas@minhaempresa.example.",
)
STARTER_NAME = "Minha Empresa"


@cache
def starter_sentences() -> tuple[str, ...]:
    starter = read_instance(STARTER_INSTANCE, {})
    texts = [passage.text for package in starter.packages for passage in passages_of(package)]
    texts += [text for topic in starter.instance.topics for text in topic.answer]
    current = (sentence for text in texts for sentence in re.split(r"(?<=[.!?]) +|\n+", text))
    return tuple(dict.fromkeys([*_RELEASED, *filter(None, current)]))
