"""Exact things in a message or a reply, which need no learned reading."""

import re
from collections.abc import Sequence

from core.domain.text import words
from core.language.numbers import counts
from core.language.spelling import bare, before, ending, made_of, phrases, plain

_ADDRESS = (
    r"pessoal|gente|amig[oa]s?|moc[oa]|querid[oa]s?|senhora?|a todos|meu|minha|cara|mano|viu|ai|k|(?:rs)+"
    r"|(?:ha)+"
)
_HELLO = (
    r"bo[ma] (?:dia|tarde|noite)|bomdia|boatarde|boanoite|(?:oi)+e?|ola|opa|alo|ei|hey|hello|hi|salve|e ai"
    r"|eai|eae|iae|como (?:vai|vao|esta|estao)|tudo (?:bem|bom|certo|joia|tranquilo)|boas?|bd|fala"
)

_ONLY_GREETING = made_of(_HELLO, _ADDRESS, r"com voces?|voces?|e|por|beleza|td")
_HAS_GREETING = phrases(_HELLO)

_WAVE = "👋"


_NEGATED = ending(r"nao(?: quero| vou)?(?: mais)?")

_STARS = re.compile("[⭐★🌟]")
_OUT_OF_FIVE = re.compile(r"(?<=\d) ?/ ?5\b")
_UNDECIDED = re.compile(r"\d ou \d")
_LEGAL_FORMS = frozenset(
    {"ltda", "limitada", "sa", "s", "a", "me", "epp", "eireli", "mei", "cia", "inc", "ltd"}
)

_AUTOMATED = phrases(
    r"(?<!nao )(?:sou|aqui e|fala com|falando com|este e|esse e) (?:\w+ ){0,3}(?:, )?(?:\w+ )?(?:robo"
    r"|inteligencia artificial|ia|(?:assistente|atendente|atendimento|recepcionista) (?:virtual|automatic[oa]"
    r"|automatizad[oa]|digital|de ia))",
    r"(?:este|esse) atendimento e (?:automatico|automatizado"
    r"|feito por (?:um robo|ia|inteligencia artificial))",
)
_STAFF = (
    r"(?:atendente(?! virtual)|humano|uma pessoa|alguem|(?:a |nossa |a nossa )equipe"
    r"|(?:o |nosso |o nosso )time|especialista|consultora?)"
)
_FETCH = (
    r"(?:cham[eo]|chamar|falar|conversar|pass[eo]|passar|transfir[ao]|transferir|encaminh[eo]|encaminhar"
    r"|acion[eo])"
)
_OFFERS = phrases(
    rf"(?:quer|deseja|prefere|gostaria|posso|podemos|aceita|que tal) (?:\w+ ){{0,4}}{_FETCH} "
    rf"(?:\w+ ){{0,5}}{_STAFF}",
    rf"(?:quer|deseja|prefere|gostaria) (?:de )?que (?:um |uma )?{_STAFF} (?:\w+ ){{0,4}}(?:ajude|atenda"
    r"|continue|fale|entre|confirme|veja|verifique)",
    rf"se (?:voce )?(?:quiser|preferir) (?:, )?~{_FETCH} ~{_STAFF}",
)
_ON_REQUEST = phrases(
    r"(?:pode|e so|basta) (?:\w+ ){0,2}(?:pedir|falar|chamar|escrever|digitar|dizer) "
    rf"(?:\w+ ){{0,4}}{_STAFF}",
    rf"(?:digite|escreva|peca|diga) ~{_STAFF}|(?:para|se quiser|se preferir) (?:falar com )?~{_STAFF} , "
    r"(?:e so|basta)",
)


def is_greeting(text: str) -> bool:
    said = bare(text)
    return bool(_ONLY_GREETING.fullmatch(said) and _HAS_GREETING.search(said)) or (
        _WAVE in text and not words(text)
    )


def _affirms(pattern: re.Pattern[str], text: str) -> bool:
    return any(not _NEGATED.search(before(hit)) for hit in pattern.finditer(plain(text)))


def survey_score(text: str) -> int | None:
    """The mark in a clause that gives one."""
    if _UNDECIDED.search(text):
        return None
    mark = _OUT_OF_FIVE.sub("", text.replace("\u20e3", ""))
    found = [count.value for count in counts(mark) if not count.is_article or not count.after]
    score = found[0] if found else len(_STARS.findall(text))
    return score if isinstance(score, int) and 1 <= score <= 5 else None


def named_company(text: str, companies: Sequence[str]) -> str | None:
    """The company that the text names; the longest name wins."""
    said = f" {' '.join(words(text))} "
    for company in sorted(companies, key=len, reverse=True):
        name = words(company)
        while len(name) > 1 and name[-1] in _LEGAL_FORMS:
            name.pop()
        if name and (f" {' '.join(name)} " in said or f" {''.join(name)} " in said):
            return company
    return None


def discloses_automation(reply: str) -> bool:
    return bool(_AUTOMATED.search(plain(reply)))


def mentions_person_available(reply: str) -> bool:
    return _affirms(_OFFERS, reply) or _affirms(_ON_REQUEST, reply)
