"""A conversation written down as a test, and the files that hold one."""

import json
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, PrivateAttr, ValidationError, model_validator

from core.domain.errors import InvalidInput
from core.domain.first_release import upgraded_memory
from core.domain.identity import phone_key
from core.domain.instance import Name
from core.domain.memory import Memory
from core.domain.strict import StrictModel, explain
from core.domain.text import shorten, storable
from core.evals.engines import ReplayEngine
from core.evals.expectations import OneOrMore
from core.evals.steps import ContactRecord, Duration, Knowledge, Moment, Step
from core.files.text import read_text

_MAX_FILE = 4 * 1024 * 1024
_A_TUESDAY_MORNING = datetime.fromisoformat("2026-03-10T10:00:00-03:00")


def _dialable(phone: str) -> str:
    if key := phone_key(phone):
        return key
    raise ValueError('should be a phone number such as "5541988887777"')


class Customer(ContactRecord):
    phone: Annotated[str, AfterValidator(_dialable)] = "5541988887777"


class Channel(StrictModel):
    window: bool = True  # Free text arrives only within 24 hours of the customer's last message.
    template: bool = False
    desk: bool = False  # It has its own inbox for people, as Chatwoot does.


class Inheritance(StrictModel):
    """What the session took over from an earlier one. With a segment, it resumes that form."""

    segment: str | None = None
    data: dict[str, Any] = Field(default_factory=dict)
    memory: Memory = Field(default_factory=Memory)
    last_heard: Duration = timedelta(0)  # How long ago the customer wrote, for the 24-hour window.

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, given: Any) -> Any:
        if not isinstance(given, dict) or not isinstance(memory := given.get("memory", {}), dict):
            return given
        segment = given.get("segment")
        return given | {"memory": upgraded_memory(memory, segment, in_form=bool(segment))}


class World(StrictModel):
    now: Moment = _A_TUESDAY_MORNING
    contact: Customer = Customer()
    channel: Channel = Channel()
    settings: dict[str, Any] = Field(default_factory=dict)  # Keys of instance.yaml.
    knowledge: Knowledge = Field(default_factory=dict)
    session: Inheritance | None = None


class ConversationFixture(StrictModel):
    id: Name
    title: str = ""
    instance: Name
    engines: Annotated[OneOrMore[ReplayEngine], Field(min_length=1)] = tuple(ReplayEngine)
    tone: bool = True
    world: World = World()
    turns: tuple[Step, ...]
    _path: Path | None = PrivateAttr(default=None)

    @property
    def source(self) -> str:
        return str(self._path or self.id)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not any(step.expect for step in self.turns):
            raise ValueError("turns: needs at least one turn with an 'expect'")
        now, written = self.world.now, False
        for index, step in enumerate(self.turns):
            if step.at and step.at < now:
                raise ValueError(f"turns[{index}].at: the clock is already at {now.isoformat()}")
            now = step.at or (now + step.wait if step.wait else now)
            written |= bool(step.user)
            if step.redeliver and not written:
                raise ValueError(f"turns[{index}].redeliver: the customer has not written yet")
        return self


def load_fixture(path: Path) -> ConversationFixture:
    try:
        fixture = ConversationFixture.model_validate(json.loads(read_text(path, _MAX_FILE), **_STRICT_JSON))
    except ValidationError as error:
        raise InvalidInput(explain(path, error)) from None
    except json.JSONDecodeError as error:
        raise InvalidInput(f"{path}: line {error.lineno}: not valid JSON: {_slip(error)}") from None
    except (ValueError, OverflowError, RecursionError) as error:
        raise InvalidInput(f"{path}: {error}") from None
    fixture._path = path
    return fixture


def load_fixtures(paths: Iterable[Path]) -> list[ConversationFixture]:
    """A folder stands for every .json file under it. Every unusable file is reported at once."""
    fixtures, problems = [], []
    for file in dict.fromkeys(file for path in paths for file in _files(path)):
        try:
            fixtures.append(load_fixture(file))
        except InvalidInput as error:
            problems.append(str(error))
    if problems:
        raise InvalidInput("\n".join(problems))
    return fixtures


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() == ".json"
        and not file.is_dir()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if not found:
        raise InvalidInput(f"{path}: holds no .json fixture")
    return found


def _slip(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "the file is empty"
    if before.endswith(",") and rest.startswith(("}", "]")):
        return f"remove the comma before '{rest[0]}'"
    return f"{error.msg}; found {shorten(rest, 30)!r}" if rest.strip() else "the file ends too soon"


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # The later of two equal keys would silently replace an expectation.
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise ValueError(f"the key '{storable(key)}' appears twice; keep one")
    return {storable(key): _storable(value) for key, value in pairs}


def _storable(value: Any) -> Any:
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return storable(value) if isinstance(value, str) else value


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not valid JSON")


_STRICT_JSON: dict[str, Any] = {"object_pairs_hook": _object, "parse_constant": _no_constant}
