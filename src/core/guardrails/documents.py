"""Finds CPF, CNPJ and payment card numbers, by their shape, their label or their check digits."""

import re
from collections.abc import Container, Iterator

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
            if not phone and number == with_check_digits(number[:-2]):
                yield kind, match
        elif kind == "CNPJ" and number == with_check_digits(number[:-2]):
            yield kind, match
        elif len(number) >= 14 and number.isdigit() and number[0] in "23456" and _passes_luhn(number):
            yield "CARTAO", match


def with_check_digits(base: str) -> str:
    """Completes the 9 digits of a CPF, or the 12 digits or letters of a CNPJ."""
    cycle = 10 if len(base) == 9 else 8
    for _ in range(2):
        total = sum((ord(symbol) - ord("0")) * (2 + place % cycle) for place, symbol in enumerate(base[::-1]))
        base += str(total * 10 % 11 % 10)
    return base


def _passes_luhn(number: str) -> bool:
    digits = [int(digit) * (1 + place % 2) for place, digit in enumerate(number[::-1])]
    return sum(digit // 10 + digit % 10 for digit in digits) % 10 == 0
