"""The names by which a gateway knows a customer."""

import re
from dataclasses import dataclass

_PHONE = re.compile(r"\+?[0-9 ().\-]{8,24}")
_CARRIER_CODE = re.compile(r"^0[1-9]\d(?=[1-9]{2}\d{8,9}$)")  # The 015 of "015 41 99999-0001".


def phone_key(phone: str, *, international: bool = False) -> str | None:
    """The spelling used to match a phone, never to send to it. None when it is no phone.

    Gateways always give the country code (`international`); people often leave it out. 55 is also an area
    code, so the length decides.
    """
    phone = phone.strip()
    if not _PHONE.fullmatch(phone):
        return None
    digits = re.sub(r"\D", "", phone)
    if not (international or phone.startswith("+")):
        digits = _CARRIER_CODE.sub("", digits).lstrip("0")
        if len(digits) == 10 or (len(digits) == 11 and digits[2] == "9"):
            digits = "55" + digits
    # Mobiles start with 6 to 9 and gained a ninth digit; landlines did not.
    if len(digits) == 12 and digits.startswith("55") and digits[4] in "6789":
        digits = f"{digits[:4]}9{digits[4:]}"
    return digits if 8 <= len(digits) <= 15 else None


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
        return (f"phone:{self.phone_key or self.phone}", *self.ids)
