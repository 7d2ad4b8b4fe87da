"""The names by which a gateway knows a customer."""

import re
from dataclasses import dataclass

_PHONE = re.compile(r"\+?[0-9 ().\-]{8,24}")
# A phone copied from a page or from WhatsApp gains other dashes and spaces, and direction marks.
_PASTED = {
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **dict.fromkeys([0xA0, 0x2007, 0x2009, 0x202F], " "),
    **dict.fromkeys([0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]),
}
_CARRIER_CODE = re.compile(r"^0[1-9]\d(?=[1-9]{2}\d{8,9}$)")  # The 015 of "015 41 99999-0001".
_TRUNK_ZERO = re.compile(r"^550(?:[1-9]\d)?(?=[1-9]{2}(?:9\d{8}|[2-9]\d{7})$)")  # "+55 (041) 99999-0001".
# WhatsApp puts a 1 after Mexico's code and a 9 after Argentina's, which people leave out.
_MEXICAN = re.compile(r"521?([2-9]\d{9})")
_ARGENTINE = re.compile(r"549?0?([1-3]\d{9}(?:\d\d)?)")
_ARGENTINE_15 = re.compile(r"^(11|[23]\d{2,3}?)15")  # Dialled after the area code, within the country.
_MOBILE_MARK = re.compile(r"^(?:(52)1|(54)9)(?=\d{10}$)")


def phone_key(phone: str, *, international: bool = False) -> str | None:
    """The spelling used to match a phone, never to send to it. None when it is no phone.

    Gateways always give the country code (`international`); people often leave it out. 55 is also an area
    code, so the length decides.
    """
    phone = phone.translate(_PASTED).strip()
    if not _PHONE.fullmatch(phone):
        return None
    digits = re.sub(r"\D", "", phone)
    if not (international or phone.startswith("+")):
        digits = _CARRIER_CODE.sub("", digits).lstrip("0")
        if len(digits) == 10 or (len(digits) == 11 and digits[2] == "9"):
            digits = "55" + digits
    digits = _abroad(_TRUNK_ZERO.sub("55", digits))
    # Mobiles start with 6 to 9 and gained a ninth digit; landlines did not.
    if len(digits) == 12 and digits.startswith("55") and digits[4] in "6789":
        digits = f"{digits[:4]}9{digits[4:]}"
    return digits if 8 <= len(digits) <= 15 else None


def whole_phone(typed: str) -> str | None:
    """The key of a phone that a person typed. One with no area code would never match a customer."""
    key = phone_key(typed)
    return key if key and len(key) >= (8 if typed.lstrip().startswith("+") else 11) else None


def _abroad(digits: str) -> str:
    if mexican := _MEXICAN.fullmatch(digits):
        return f"521{mexican[1]}"
    if argentine := _ARGENTINE.fullmatch(digits):
        national = argentine[1] if len(argentine[1]) == 10 else _ARGENTINE_15.sub(r"\1", argentine[1])
        return f"549{national}" if len(national) == 10 else digits
    return digits


@dataclass(frozen=True, slots=True)
class Identity:
    """Everything that one payload says about who the customer is."""

    phone: str | None = None  # With its country code, as the gateway wrote it.
    ids: tuple[str, ...] = ()  # Opaque and prefixed by kind: "bsuid:BR.123", "lid:1@lid", "chatwoot:1:7".
    profile_name: str | None = None

    @classmethod
    def typed(cls, contact: str) -> "Identity":
        """A contact as a person or a script names it: a phone in any spelling, an alias or any other id."""
        if phone := phone_key(contact):
            return cls(phone=phone)
        contact = contact.strip()
        if re.fullmatch(r"[A-Z]{2}\.(ENT\.)?[A-Za-z0-9]+", contact):
            return cls(ids=(f"bsuid:{contact}",))
        if contact.endswith("@lid") and not contact.startswith("lid:"):
            return cls(ids=(f"lid:{contact}",))
        is_alias = contact.startswith(("bsuid:", "lid:", "chatwoot:", "simulator:", "api:"))
        return cls(ids=(contact if is_alias else f"api:{contact}",))

    @property
    def phone_key(self) -> str | None:
        return phone_key(self.phone, international=True) if self.phone else None

    @property
    def aliases(self) -> tuple[str, ...]:
        if not self.phone:
            return self.ids
        key = self.phone_key or self.phone
        # Both spellings, so that a customer who was stored under each becomes one.
        spellings = dict.fromkeys([key, _MOBILE_MARK.sub(r"\1\2", key)])
        return (*(f"phone:{spelling}" for spelling in spellings), *self.ids)
