"""Reworded questions against a real FAQ, each section of which is one business's knowledge."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel, TypeAdapter, ValidationError

from benchmarks.conversations.customer import Customer
from benchmarks.conversations.play import TUESDAY_10AM
from benchmarks.quality.measure import Measure, Target, rate
from core import bootstrap
from core.adapters.instance_files import InstanceFolder, read_text
from core.adapters.logs import configure_logging
from core.adapters.settings import Settings
from core.agents.budget import fitted
from core.application.business.current import Skills
from core.application.services import Services
from core.application.turn.agents import TRIAGEM
from core.domain.errors import InvalidInput
from core.domain.instance import Instance
from core.domain.knowledge import Package, tidied
from core.domain.memory import Awaiting, AwaitingChoice
from core.domain.text import words
from core.evals.virtual import VirtualClock
from core.knowledge.index import lines_of
from core.knowledge.passages import Passage

FILE = Path("faq/espaco-empresa.json")
BUSINESS = Instance.model_validate(
    {"name": "Espaço Empresa", "segments": {"ATENDIMENTO": {"examples": ["quero agendar um atendimento"]}}}
)


class Entry(BaseModel):
    section: str
    question: str
    answer: str
    rewordings: list[str]


@dataclass(frozen=True)
class Section:
    package: Package
    asked: list[tuple[str, str]]  # Each rewording, and the question that it rewords.


@dataclass(frozen=True)
class Outcome:
    quoted: bool  # The reply holds the answer.
    strayed: bool  # It holds another question's, even with a stated doubt or beside the right one.
    offered: bool
    prompted: bool


def sections(data: Path, part: str) -> list[Section]:
    """Rewordings alternate between "dev", which the ranking was tuned on, and "test"."""
    try:
        entries = TypeAdapter(list[Entry]).validate_json(read_text(data / FILE, 10_000_000))
    except ValidationError:
        raise InvalidInput(f"{data / FILE}: needs a list with {', '.join(Entry.model_fields)}") from None
    texts, asked = defaultdict(list), defaultdict(list)
    for entry in entries:
        texts[entry.section].append(f"## {' '.join(entry.question.split())}\n\n{entry.answer}")
    every = [(entry, text) for entry in entries for text in entry.rewordings]
    for entry, text in every[part == "test" :: 2]:
        asked[entry.section].append((text, entry.question))
    return [Section(Package("FAQ", tidied("\n\n".join(texts[name]))), asked[name]) for name in asked]


def judged(text: str, question: str, reply: str, awaiting: Awaiting, skills: Skills) -> Outcome:
    index = skills.knowledge
    own = [p for p in index.passages if _plain(question).startswith(_plain(p.heading))]
    own = [p for p in own if len(p.heading) == max(len(other.heading) for other in own)]
    right = [passage for passage in index.passages if passage.text in {p.text for p in own}]
    rest = _plain(reply)
    quoted = any(_lines([passage])[0] in rest for passage in right)
    for line in _lines(right):
        rest = rest.replace(line, " | ")
    options = awaiting.options if isinstance(awaiting, AwaitingChoice) else ()
    return Outcome(
        quoted,
        any(line in rest for line in _lines(index.passages)),
        any(index.find(option.key) in right for option in options),
        not set(right).isdisjoint(fitted(TRIAGEM, skills.first_view(text, TUESDAY_10AM)).passages),
    )


def _lines(passages: Sequence[Passage]) -> list[str]:
    """The start of each sentence that is long enough to tell whose it is."""
    each = ([_plain(line)[:120] for line in lines_of(passage)] for passage in passages)
    return [line for lines in each for line in [x for x in lines if len(x) > 30] or lines]


def _plain(text: str) -> str:
    return f" {' '.join(words(text))} "


@asynccontextmanager
async def knowing(packages: tuple[Package, ...]) -> AsyncIterator[Services]:
    """An instance named "faq", on a temporary database and with no model."""
    with TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=f"sqlite:///{home}/faq.db", redis_url=None)
        folder = InstanceFolder("faq", Path(home), BUSINESS, packages)
        async with bootstrap.open_services(settings, [folder], VirtualClock(TUESDAY_10AM)) as services:
            services.model = None
            yield services


async def _ask(section: Section) -> list[Outcome]:
    """Each is a new customer's first message, through the real inbox and graph."""
    outcomes = []
    async with knowing((section.package,)) as services:
        for number, (text, question) in enumerate(section.asked):
            customer = Customer(services, "faq", f"554199{number:07d}", {"steps": [{"say": text}]})
            await customer.converse()
            said, skills = customer.turns[0], services.catalog["faq"].skills
            outcomes.append(judged(text, question, said.reply, said.memory.awaiting, skills))
    return outcomes


def measure(data: Path | None, part: str = "test") -> Iterator[Measure]:
    if data is not None and (data / FILE).exists():
        configure_logging("WARNING")
        yield from rates([found for section in sections(data, part) for found in asyncio.run(_ask(section))])


def rates(found: Sequence[Outcome]) -> Iterator[Measure]:
    yield rate("Reworded questions answered rightly", [o.quoted and not o.strayed for o in found], Target(50))
    yield rate("Answered with another's answer", [o.strayed for o in found], Target(most=6))
    yield rate("Given the answer or its button", [o.quoted or o.offered for o in found], Target(85))
    yield rate("The model's prompt holds the answer", [o.prompted for o in found], Target(95))
