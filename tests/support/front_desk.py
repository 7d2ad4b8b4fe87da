"""The whole product in this process, on a virtual clock: the real inbox, graph, database and outbox."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path

from core import bootstrap
from core.adapters.instance_files import InstanceFolder
from core.adapters.settings import Settings
from core.application.business.current import Skills
from core.application.desk import contacts
from core.application.messaging import inbox
from core.domain.channels import MetaSettings
from core.domain.identity import Identity
from core.domain.instance import Instance
from core.domain.knowledge import Package
from core.domain.messages import InboundMessage
from core.domain.texts import Texts
from core.evals.virtual import VirtualClock, run_due_work
from core.ports import Completion, MediaUnavailable
from core.store import listings, rows, tables
from tests.support import crashes
from tests.support.files import File

ANA = "5541988887777"
TUESDAY_10AM = "2026-03-10T10:00:00-03:00"
TEXTS = Texts()

OFICINA = {
    "name": "Oficina Exemplo",
    "agent_name": "Bia",
    "business_hours": {"mon-fri": ["08:00-12:00", "13:00-18:00"]},
    "holidays": "BR-PR",
    "strategic_companies": ["Transportes Aurora"],
    "segments": {
        "FROTA": {
            "description": "Manutenção de frotas de empresas",
            "examples": ["preciso revisar os caminhões da empresa", "manutenção da frota"],
            "team": "comercial",
            "fields": [
                {"name": "veiculos", "question": "Quantos veículos são?", "type": "number"},
                {
                    "name": "tipo",
                    "question": "São leves ou pesados?",
                    "type": "choice",
                    "options": ["leves", "pesados"],
                },
            ],
        }
    },
    "out_of_scope": [{"service": "funilaria", "examples": ["desamassar a porta"]}],
    "routing": {"cancelamento": "retencao"},
    "topics": [
        {
            "name": "segunda_via",
            "examples": ["preciso do boleto", "segunda via do boleto"],
            "answer": "Baixe seu boleto em https://oficina.example/boletos.",
        },
        {
            "name": "fornecedor",
            "examples": ["segue a nota fiscal"],
            "team": "compras",
            "fields": [{"name": "pedido", "question": "Qual é o número do pedido?", "type": "number"}],
        },
    ],
}
KNOWLEDGE = {
    "PRECOS": "# Preços\n\n## Troca de óleo\nA troca de óleo custa R$ 180,00.\n\n"
    "## Alinhamento\nO alinhamento custa R$ 90,00.",
    "COMPANY_INFO": "# A oficina\n\n## Endereço\nFicamos na Rua das Flores, 10, em Curitiba.",
}


class ScriptedModel:
    """Each entry is a raw reply, an exception to raise, or a coroutine function that gives a raw reply."""

    def __init__(self):
        self.script, self.requests = [], []

    async def complete(self, messages, schema=None, tools=()):
        self.requests.append(messages)
        entry = self.script.pop(0)
        if isinstance(entry, Exception):
            raise entry
        return Completion(await entry() if callable(entry) else entry, 100, 10)


class FakeGateway:
    """A gateway at its port. `script` holds exceptions or coroutine functions for the next sends."""

    text_limit, takes_markdown, has_window, has_desk = 4096, False, True, False

    def __init__(self, **settings):
        secrets = dict.fromkeys(("app_secret", "verify_token", "access_token"), "x")
        self.settings = MetaSettings(phone_number_id="1", base_url="http://127.0.0.1", **secrets, **settings)
        self.sent, self.script, self.files = [], [], {}

    def address_for(self, phone):
        return phone

    def file_objection(self, file):
        return None

    async def send(self, message):
        entry = self.script.pop(0) if self.script else None
        if isinstance(entry, Exception):
            raise entry
        self.sent.append(replace(message, file=message.file and File.of(message.file)))
        external_id = f"out.{len(self.sent)}"
        if entry:
            await entry(message, external_id)
        return external_id

    async def show_typing(self, address, external_id):
        pass

    async def fetch_media(self, media, limit):
        if media.locator not in self.files:
            raise MediaUnavailable("O arquivo expirou.")
        return self.files[media.locator].opened()


class FrontDesk:
    def __init__(self, services, clock, gateway):
        self.services, self.clock, self.gateway = services, clock, gateway
        self.database, self.catalog, self.model = services.database, services.catalog, services.model
        self._ids = count(1)

    def message(self, text="", phone=ANA, **details):
        values = {"external_id": f"in.{next(self._ids)}", "sender": Identity(phone), "address": phone}
        return InboundMessage(text=text, **values | details)

    async def receive(self, *events):
        await inbox.receive(self.services, "oficina", "meta", events)

    async def hear(self, delivery):
        """A stand-in's webhook, through the real gateway, and the work that follows."""
        events = self.catalog["oficina"].gateways[delivery.channel].parse(delivery.request("oficina"))
        await inbox.receive(self.services, "oficina", delivery.channel, events)
        await self.wait(seconds=8)

    async def wait(self, **duration):
        """Moves the clock, runs what is due, and returns the texts that went out."""
        before = len(self.gateway.sent)
        self.clock.advance(**duration)
        await run_due_work(self.services)
        await asyncio.gather(*self.services.asides)
        crashes.check()
        return [message.text for message in self.gateway.sent[before:]]

    async def say(self, *texts, llm=(), phone=ANA, **details):
        """One burst, and the replies to it. Every scripted model reply must be used."""
        if self.model:
            self.model.script += [llm] if isinstance(llm, str) else llm
        await self.receive(*(self.message(text, phone, **details) for text in texts))
        replies = await self.wait(seconds=8)
        assert not (self.model and self.model.script), "a scripted reply was not used"
        return replies

    async def act(self, action, *arguments):
        """One of `core.application.desk.operators`'s actions."""
        return await self.database.write(action, self.catalog, *arguments)

    async def know(self, phone=ANA, **record):
        return await self.database.write(
            contacts.save_contact, self.catalog["oficina"], Identity(phone), record
        )

    async def contact(self, phone=ANA):
        return await self.database.read(contacts.get_contact, "oficina", phone)

    async def session(self, phone=ANA):
        return await self.database.read(rows.sessions.get, (await self.contact(phone)).session_id)

    async def transcript(self, phone=ANA):
        return await self.database.read(listings.transcript, (await self.session(phone)).id)

    async def handoff(self):
        """The latest one."""
        return (await self.all("handoffs"))[-1]

    async def leads(self):
        return [(lead.segment, lead.status, lead.data) for lead in await self.all("leads")]

    async def all(self, name):
        table = tables.metadata.tables[name]
        return await self.database.read(
            lambda tx: tx.execute(table.select().order_by(*table.primary_key)).all()
        )


@asynccontextmanager
async def front_desk(
    database_url, *, model=True, now=TUESDAY_10AM, gateway=None, knowledge=KNOWLEDGE, folder=None, **settings
):
    packages = tuple(Package(*item) for item in knowledge.items())
    folder = InstanceFolder(
        "oficina", folder or Path(), Instance.model_validate(OFICINA | settings), packages
    )
    clock, gateway = VirtualClock(datetime.fromisoformat(now)), gateway or FakeGateway()
    async with bootstrap.open_services(Settings(database_url=database_url), [folder], clock) as services:
        services.catalog["oficina"].gateways["meta"] = gateway
        services.model = ScriptedModel() if model else None
        yield FrontDesk(services, clock, gateway)


def first_view(text, packages=(), instance=None, **changes):
    """What an agent sees of a message, with no database."""
    skills = Skills(instance or Instance.model_validate(OFICINA), tuple(packages))
    return replace(skills.first_view(text, datetime.fromisoformat(TUESDAY_10AM)), **changes)
