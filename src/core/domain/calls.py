"""The `connections` section of instance.yaml, and a topic's `call`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, JsonValue, SecretStr, model_validator

from core.domain.channels import BaseUrl
from core.domain.strict import StrictModel

PLACEHOLDER = re.compile(r"\{([\w.]+)(?::(\w+))?\}")
FORMATS = ("money", "date", "digits", "iso")
CONTACT = "contact."
PHONE = "contact.phone"
SELF_DECLARED = ("contact.name", "contact.company")  # A customer may give any, so they prove nothing.
_RESERVED = ("found", "error")  # A tool's result has these.


def _expression(text: str) -> str:
    try:
        jmespath.compile(text)
    except JMESPathError:
        raise ValueError(f"'{text}' is not JMESPath; write a place in the JSON, such as a.b[0].c") from None
    return text


def _path(path: str) -> str:
    if not path.startswith("/") or "?" in path or "#" in path:
        raise ValueError("should start with /, as in /pedidos/{pedido}; put what follows a ? in 'query'")
    return path


def _base(url: str) -> str:
    if "?" in url or "#" in url:
        raise ValueError("should have no ? or #; put a key in 'headers', or in each call's 'query'")
    return url


Expression = Annotated[str, AfterValidator(_expression)]
Method = Annotated[
    Literal["GET", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(lambda m: str(m).upper())
]


class Connection(StrictModel):
    base_url: Annotated[BaseUrl, AfterValidator(_base)] | None = None  # With none, every call fails.
    headers: dict[str, SecretStr] = Field(default_factory=dict)
    check: Annotated[str, AfterValidator(_path)] | None = None  # What `doctor` reads, to try the credentials.


class Call(StrictModel):
    model_config = ConfigDict(serialize_by_alias=True)

    connection: str
    path: Annotated[str, AfterValidator(_path)]
    method: Method = "GET"
    query: dict[str, str] = Field(default_factory=dict)
    body: JsonValue = Field(default=None, alias="json")
    read: bool = False
    public: bool = False
    owner: Expression | None = None
    values: dict[str, Expression] = Field(default_factory=dict)

    @property
    def acts(self) -> bool:
        return self.method != "GET" and not self.read

    @property
    def texts(self) -> list[str]:
        """All that may hold a placeholder."""
        return [self.path, *self.query.values(), *_strings(self.body)]

    @model_validator(mode="after")
    def _keeps_to_the_customer(self) -> Self:
        if taken := [name for name in self.values if name in _RESERVED]:
            raise ValueError(f"values: '{taken[0]}' is a name of ours; choose another")
        sent = (name for text in self.texts for name in names_in(text))
        if self.public or any(name.startswith(CONTACT) and name not in SELF_DECLARED for name in sent):
            return self
        if self.acts:
            raise ValueError(
                "anyone could do this for another person, and 'owner' is read only afterwards; send "
                "{contact.phone} for the system to check, or say 'public: true'"
            )
        if not self.owner:
            raise ValueError(
                "anyone could read another person's data; give 'owner', send {contact.phone}, or say "
                "'public: true'"
            )
        return self


@dataclass(frozen=True, slots=True)
class Request:
    method: str
    path: str  # Escaped.
    query: dict[str, str] = field(default_factory=dict)
    body: Any = None
    key: str | None = None  # An action's Idempotency-Key.


def names_in(text: str) -> list[str]:
    return [found[1] for found in PLACEHOLDER.finditer(text)]


def _strings(value: JsonValue) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
