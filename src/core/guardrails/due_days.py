"""Deadlines with no number in them: "fica pronto na sexta", "chega amanhã", "sai em janeiro"."""

import re
from collections.abc import Iterator

from core.domain.text import words
from core.guardrails.figure import Fact, Figure, Kind

MONTHS = words("janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro")

_WEEKDAY = r"segunda(?! via)|terca|quarta|quinta|sexta|sabado|domingo"
_RELATIVE = r"depois de amanha|amanha|hoje|semana que vem|proxima semana|mesmo dia|dia seguinte|mes que vem"
_NAMED = rf"(?P<name>(?P<weekday>{_WEEKDAY})|{_RELATIVE}|{'|'.join(MONTHS)})"
_ANY = re.compile(rf"\b{_NAMED}s?\b")
_DUE = re.compile(
    r"\b(?:pront[oa]s?|chega(?:m|ra|rao)?|sai(?:ra)?|saem|entregue|entregamos|instalamos|vence"
    r"|(?<!equipe )(?<!time )(?<!atendimento )volta(?:ra)?|normaliza\w{0,3}|resolvid[oa]|liberad[oa])"
    rf"(?: (?:ate|ainda|ja|[ao]|n[ao]|nest[ae]|ness[ae]|em|proxim[ao])){{0,3}} {_NAMED}\b"
)
_ABOUT_DEADLINES = re.compile(
    r"\b(?:prazo|pront[oa]|cheg|sai|saem|entreg|instal|venc|volt|normaliz|resolv|liber|retir|envi|despach"
    r"|resultado|laudo|previs)"
)


def promised_days(reply: str) -> Iterator[Figure]:
    """`reply` is folded."""
    return map(_figure, _DUE.finditer(reply))


def sourced_days(source: str) -> Iterator[Figure]:
    """Opening on Fridays is no source for "pronto na sexta": its line or heading must tell a deadline."""
    start, under_deadlines = 0, False
    for line in source.splitlines(keepends=True):
        tells = bool(_ABOUT_DEADLINES.search(line))
        if line.startswith("#"):
            under_deadlines = tells
        for day in _ANY.finditer(source, start, start + len(line)):
            if tells or under_deadlines or not day["weekday"]:
                yield _figure(day)
        start += len(line)


def _figure(day: re.Match[str]) -> Figure:
    name = day["name"]
    fact = Fact(Kind.DATE, (0, MONTHS.index(name) + 1, 0)) if name in MONTHS else Fact(Kind.NAMED_DAY, name)
    return Figure(*day.span("name"), (fact,))
