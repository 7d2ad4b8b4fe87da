"""Finds CPF, CNPJ and payment card numbers, by their shape, their label or their check digits."""

import re
from collections.abc import Container, Iterator

from stdnum import luhn
from stdnum.br import cnpj, cpf

_CANDIDATE = re.compile(
    r"(?<![^\W_])(?<!\+)(?:"
    r"(?P<CARTAO>\d{4}(?:[ .-]\d{4}){3}|\d{4}[ .-]\d{6}[ .-]\d{4,5}|\d{15,19})"
    r"|(?P<CNPJ>\d{2}[. ]?\d{3}[. ]?\d{3}[/. ]?\d{4}[-. ]?\d{2}"
    r"|[0-9A-Z]{2}\.?[0-9A-Z]{3}\.?[0-9A-Z]{3}/?[0-9A-Z]{4}-?\d{2})"
    r"|(?P<CPF>\d{3}[. -]?\d{3}[. -]?\d{3}(?:[-./ ]| - )?\d{2})"
    r")(?![^\W_])",
    re.I | re.A,
)
_DIGITS = re.compile(r"\d\d(?![^\W_])")
_FORMATTED = re.compile(r"\d{3}\.\d{3}\.\d{3}[-.]\d{2}|\d{9}-\d{2}|\w{2}\.?\w{3}\.?\w{3}/\w{4}-\d{2}")
_LABEL = re.compile(
    r"\b(?:(?P<CPF>cpf)|(?P<CNPJ>cnpj)|(?P<CARTAO>cart[aã]o)"
    r"|(?P<phone>tel|telefone|fone|cel|celular|whats|whatsapp|zap|contato|lig(?:a|ar|ue)))\b",
    re.I,
)
_ISSUED = re.compile(
    r"(?=\d{16}$)(?:4|5[1-5]|2(?:22[1-9]|2[3-9]|[3-6]|7[01]|720)"  # Visa and Mastercard
    r"|50(?:41|6[67]|9)|6277|636[23]|6011|64[4-9]|65|606282|637[056]|3841)\d+"  # Elo, Discover and Hipercard
    r"|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11}"  # American Express and Diners
)
_MOBILE = re.compile(r"(?:1[1-9]|2[12478]|3[1-578]|4[1-9]|5[1345]|6[1-9]|7[134579]|8[1-9]|9[1-9])9[6-9]\d{7}")


def canonical(number: str) -> str:
    return "".join(filter(str.isalnum, number)).upper()


def find_documents(text: str, known: Container[str] = ()) -> Iterator[tuple[str, re.Match[str]]]:
    """Each document with its kind. `known` holds `canonical` numbers already seen to be documents."""
    # Every document ends in two digits, and most messages have none.
    for match in _CANDIDATE.finditer(text) if _DIGITS.search(text) else ():
        kind, number = str(match.lastgroup), canonical(match[0])
        labels = [
            label.lastgroup for label in _LABEL.finditer(text[max(0, match.start() - 30) : match.start()])
        ]
        label = labels[-1] if labels else None
        if number in known or _FORMATTED.fullmatch(match[0]) or (label == kind and number[-6:].isdigit()):
            yield kind, match
        elif kind == "CPF":
            # One mobile number in a hundred has a CPF's check digits.
            phone = label == "phone" or (match[0].isdigit() and _MOBILE.fullmatch(number))
            if not phone and cpf.is_valid(number):
                yield kind, match
        elif kind == "CNPJ" and cnpj.is_valid(number):
            yield kind, match
        elif len(number) >= 14 and number.isdigit() and number[0] in "23456" and luhn.is_valid(number):
            yield "CARTAO", match


def is_card(number: str) -> bool:
    """One long number in ten passes Luhn's check, and every IMEI does, so an issuer must match as well."""
    return bool(_ISSUED.fullmatch(number)) and luhn.is_valid(number) and not cnpj.is_valid(number)


def with_check_digits(base: str) -> str:
    """Completes the 9 digits of a CPF, or the 12 digits or letters of a CNPJ."""
    kind = cpf if len(base) == 9 else cnpj
    return next(number for digits in range(100) if kind.is_valid(number := f"{base}{digits:02d}"))
