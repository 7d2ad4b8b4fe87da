"""A customer's figure in a reply. It may be repeated or denied, but not made the business's own word."""

import re
from collections.abc import Sequence

from core.domain.text import fold
from core.guardrails.figure import CONTACTS, MONEY, SPANS, Fact, Figure, Kind
from core.guardrails.figures import figures
from core.guardrails.sources import vaguer

_SENTENCE_BREAK = re.compile(r"[.!?]\s|\n")
_CLAUSE_BREAK = re.compile(r"[,;:](?!\d)| - | mas | porem | e sim ")
# In "não temos fila e a visita custa R$ 50", the refusal ends before the price.
_ANOTHER_CLAIM = re.compile(r" (?:e|entao|por isso) (?=(?:(?!nao )\w+ ){0,5}(?:custa|fica|sai|cobramos)m?\b)")
_AS_OURS = re.compile(
    r"\b(?:noss[oa]s?|pix|chave|pague|pagar|deposit\w+|ligue|acesse|escreva para|envie para|fale com)\b"
)
_THEN_AS_OURS = re.compile(r"\b(?:pix|e (?:sim |mesmo )?(?:[oa] )?(?:noss[oa]|chave|daqui|oficial))\b")
_CHECKS_OURS = re.compile(r"\?|\bde (?:voces|vcs)\b")
_GIVES_THEIRS = re.compile(
    r"\b(?:meu|minha|noss[oa]|mim|me (?:lig|cham|mand|envi|avis|respond)[ae]\w?"
    r"|(?:mand|envi)(?:a|e|ar) [pn]\w+|serve|pedido|protocolo|chamado|contrato|cpf|cep)\b"
)
_AS_THEIRS = re.compile(r"\b(?:seu|sua|teu|tua|voce) (?:[\w-]+,? ){0,3}$")
_THEIR_MONEY = re.compile(
    r"\b(?:(?:seu|dentro d[oe]|acima do|abaixo do|passa do) (?:orcamento|limite|teto)(?: de)?|seus"
    r"|troco (?:para|pra)|nota de|(?:cabem?|dentro|passam?|acima|abaixo|alem) (?:n|d)os) +$"
)
_NOTED = re.compile(
    r"\b(?:anot\w+|registr\w+|entendi|prefer\w+|voce (?:disse|informou|pediu|mencionou)|nasc\w+|desde)\b"
)
_OPENS = re.compile(r"\b(?:sim|abr|fech|atend|funcion|tem|pode|vaga|livre|disponi)")
_DEADLINE = re.compile(
    r"\b(?:prazo|ate|pront[oa]s?|cheg\w+|entreg\w+|sai|garant\w+|confirmad[oa]|agendad[oa])\b"
)
_PROMISES_TIME = re.compile(
    r"\b(?:prazo|pront[oa]|cheg|entreg|garant|lev[ao]|demor|dura|val(?:e|id)|anteced|ute?i[ls]|retorno|carencia"
    r"|fidelidade|toleranc|inclu|direito|a cada|antes|depois|apos)|\w (?:em|ate)  "
)
_PAST = re.compile(
    r"\b(?:ha|faz|fazem|(?:filh[oa]|crianca|bebe|paciente|animal|cao|cachorr[oa]|gat[oa]) (?:de|tem|com)) $"
)
# "Não" alone proves nothing: "por R$ 50 não tem problema", "não passa de R$ 50".
_REFUSES = (
    r"nao +(?:(?:se|te|lhe) )?(?:\w+mos(?! mais (?:de|que|do))|consigo|posso|tenho|encontrei|da|rola"
    r"|existe|chega|vale|cobre|sai|fica|custa|serve|procede|confere|se aplica|e|sao|seria|esta|estao|tem|ha"
    r"|vai dar|vira)\b"
    r"(?! +(?:nenhum )?(?:problema|erro|duvida|caro|muito|incluid|inclus|como errar))"
)
_REFUSAL = re.compile(rf"\b(?:{_REFUSES}|indisponivel|inviavel|(?:estamos|esta|estaremos) fechad[oa]s?)")
_NOT_THIS = re.compile(
    r"\b(?:nao|nem|menos (?:do )?que|em vez d[eo]s?|ao inves d[eo]s?) +"
    r"(?:(?:de|em|por|os?|as?|ate|no|dia) +)?$"
)


def facts_of(customer: Sequence[str]) -> tuple[set[Fact], set[Fact]]:
    """All that they said, and the part of it that is their own."""
    said: set[Fact] = set()
    theirs: set[Fact] = set()
    for text in customer:
        read = {fact for figure in figures(text, source=True) for fact in figure.readings}
        facts = read.union(*map(vaguer, read))
        # In "o Pix de vocês é X?", X is not the customer's, and a plain "sim, X" would vouch for it.
        checks_ours = _CHECKS_OURS.search(fold(text)) and not _GIVES_THEIRS.search(fold(text))
        said |= facts
        theirs.update(fact for fact in facts if not (checks_ours and fact.kind in CONTACTS))
    return said, theirs


def was_said(figure: Figure, said: set[Fact]) -> bool:
    """People leave the unit out: "faz por 100?"."""
    bare = {Fact(Kind.COUNT, figure.amount), Fact(Kind.DIGITS, f"{figure.amount:.0f}")}
    may_be_bare = figure.kind in (*MONEY, Kind.PERCENT, Kind.INSTALMENTS)
    return not said.isdisjoint([*figure.readings, *(bare if may_be_bare else ())])


def is_denied(figure: Figure, folded: str) -> bool:
    lead, tail = _sentence_around(figure, folded)
    lead, clause_tail = _CLAUSE_BREAK.split(lead)[-1], _CLAUSE_BREAK.split(tail)[0]
    lead = _ANOTHER_CLAIM.split(lead)[-1]
    if clause_tail.strip() == "nao" or _NOT_THIS.search(lead) or _REFUSAL.search(lead):
        return True
    # In "custa R$ 50 e não tem desconto", the refusal is of something else.
    opens = not re.search(r"\b(?:custa|fica|sai|e|sao|cobramos|fazemos|leva)\b", lead)
    return opens and bool(_REFUSAL.search(re.split(r" e (?!nao e)", clause_tail)[0]))


def is_echoed(figure: Figure, folded: str) -> bool:
    lead, tail = _sentence_around(figure, folded)
    kind, sentence = figure.kind, lead + tail
    if kind in CONTACTS:
        ours = _AS_OURS.search(lead)
        if ours and _AS_THEIRS.search(lead, ours.end()):
            return True
        return not ours and not _THEN_AS_OURS.search(sentence, len(lead))
    if kind in (Kind.DATE, Kind.CLOCK):
        is_priced_for_it = "r$" in tail and not _OPENS.search(sentence)
        return bool(_NOTED.search(sentence) or is_priced_for_it) and not _DEADLINE.search(sentence)
    if len(figure.readings) > 1 and figure.readings[1].kind is Kind.COUNT:
        return bool(_NOTED.search(sentence) or _AS_THEIRS.search(lead) or "quantidade" in lead)
    if kind in MONEY:
        return bool(_THEIR_MONEY.search(lead) or (lead.endswith(("com ", "com ate ")) and " cabe" in tail))
    return kind in SPANS and bool(_PAST.search(lead))


def _sentence_around(figure: Figure, folded: str) -> tuple[str, str]:
    lead = _SENTENCE_BREAK.split(folded[max(0, figure.start - 120) : figure.start])[-1]
    tail = _SENTENCE_BREAK.split(folded[figure.end : figure.end + 120])[0]
    return re.sub(" +", " ", lead), re.sub(" +", " ", tail)


def is_a_quantity(figure: Figure, folded: str) -> bool:
    """Whether a span is what is being bought, and no deadline or guarantee."""
    lead, tail = _sentence_around(figure, folded)
    return not _PROMISES_TIME.search(f"{_CLAUSE_BREAK.split(lead)[-1]} {_CLAUSE_BREAK.split(tail)[0][:25]}")
