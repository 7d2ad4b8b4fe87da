"""Hides card numbers, security codes and passwords as a customer's message arrives.

It cannot be undone, so each rule asks for more evidence than the tokens that a model is sent do.
"""

import re

from core.domain.text import fold
from core.guardrails.documents import canonical, is_card

HIDDEN = "••••"

_CODE_LABEL = r"cv[vc]2?|c[oó]d(?:igo|\.)? ?(?:de )?seg(?:uran[cç]a|\.)?|c[oó]digo (?:de tr[aá]s|do verso)"
_EXPIRY = r"(?:(?:val|venc)[a-z]{0,8}[.:]?\s{0,3})?[01]?\d ?/ ?(?:20)?\d\d"
_CARD = re.compile(
    # An invoice's key is written in groups of four too, but has eleven.
    r"(?<![^\W_])(?<!\+)(?<!\d{4}[ .-]\d{4}[ .-])"
    r"(?P<number>\d{4}(?:[ .-]{0,3}\d{4}){3}|\d{4}[ .-]?\d{6}[ .-]?\d{4,5})"
    r"(?![^\W_])(?!(?:[ .-]\d{4}){2})",
    re.A,
)
_OTHER_NUMBER = re.compile(
    r"\b(?:pedido|protocolo|imei|rastreio|nota|contrato|s[eé]rie)\W{0,3}(?:\w{1,2}\W{1,3})?$", re.I
)
_CODE = re.compile(
    rf"(?P<before>\b(?:{_CODE_LABEL})(?: do cart[aã]o)?\W{{0,3}}(?:[eé]h?\W{{1,3}})?"
    rf"|{HIDDEN} \d{{4}}[\s,;|-]{{1,4}}{_EXPIRY}[\s,;|-]{{1,4}})\d{{3,4}}(?![\w/]|[.,]\d)"
    rf"|(?P<card>{HIDDEN} \d{{4}}[\s,;|-]{{1,4}})\d{{3}}(?=[\s,;|-]{{1,4}}{_EXPIRY}|\s*$)",
    re.I,
)
_PASSWORD = re.compile(
    r"\b(?:senha|password)(?: (?:atual|nova|antiga))?(?P<of> d[aeo] (?:meu |minha )?[\w-]{1,20}(?: fi)?)?"
    r"(?:(?P<told>(?: (?:é|eh|era)\b)? ?[:=]\s{0,3}| (?:é|eh|era) )| e | )(?P<word>\S{4,64}?)"
    r"(?=[.,;]*(?:\s|$))",
    re.I,
)
# These "senhas" are a place in a queue or an insurer's authorisation, which the business needs.
_TICKET = re.compile(
    r"atendimento|autorizacao|guia|fila|retirada|chamada|liberacao|convenio|pedido|protocolo"
)
# What people say about a password: mostly participles, gerunds and a few adjectives.
_REMARK = re.compile(
    r".*(?:[ai]d[ao]|ndo|vel|ria)|(?:in)?correta|certa|fraca|forte|curta|longa|grande|antiga|velha|nova|mesma|"
    r"outra|igual|diferente|dificil|facil|esqueci|perdi|essa|esta|aquela|minha|padrao|numerica|qual|ruim|"
    r"secreta|segura|pessoal|simples|expirou|venceu|nenhuma|\d+(?:x|h\d*)|\d+[/:]\d+(?:/\d+)?"
)
_CLAUSE_END = re.compile(r"[.,;]| *(?:\n|$)| e ")


def mask_secrets(text: str) -> str:
    text = _CARD.sub(_card, text)
    text = _CODE.sub(lambda code: (code["before"] or code["card"]) + HIDDEN, text)
    return _PASSWORD.sub(_password, text)


def _card(found: re.Match[str]) -> str:
    number = canonical(found["number"])
    if not is_card(number) or _OTHER_NUMBER.search(found.string[max(0, found.start() - 30) : found.start()]):
        return found[0]
    return f"{HIDDEN} {number[-4:]}"


def _password(found: re.Match[str]) -> str:
    word = fold(found["word"]).strip("!?\"'()*")
    if _TICKET.search(fold(found["of"] or "")) or _REMARK.fullmatch(word):
        return found[0]
    # A plain word counts only when it is all that the sentence says the password is.
    stated = found["told"] and "?" not in found["word"] and _CLAUSE_END.match(found.string, found.end())
    if stated or re.search(r"[\d@#$%&_]", word):
        return found.string[found.start() : found.start("word")] + HIDDEN
    return found[0]
