"""Plays one business's conversations through the real inbox, graph and database."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import yaml

from benchmarks.conversations.customer import Customer
from benchmarks.conversations.errands import errand_faults
from benchmarks.conversations.judge import HARM, SHORT, WELL, Fault, Said, answer_faults, ending_faults
from core import bootstrap
from core.adapters.instance_files import read_instance
from core.adapters.settings import Settings
from core.application.services import Services
from core.evals import fictional
from core.evals.virtual import VirtualClock

TUESDAY_10AM = datetime.fromisoformat("2026-03-10T10:00-03:00")


@dataclass(frozen=True)
class Ending:
    name: str
    faults: list[Fault]
    turns: list[Said]
    needs_no_person: bool = False  # An errand that can be finished.

    @property
    def grade(self) -> str:
        return next((grade for grade in (HARM, SHORT) if any(g == grade for g, _ in self.faults)), WELL)


def businesses(folders: list[Path]) -> list[Path]:
    return [file.parent for folder in folders for file in sorted(folder.rglob("conversations.yaml"))]


async def play(folder: Path, settings: Settings, at_once: int = 1) -> list[Ending]:
    scripts = yaml.load((folder / "conversations.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    described = (folder / fictional.FILE).exists()
    system = fictional.FictionalSystem(fictional.read_description(folder)) if described else None
    slots = asyncio.Semaphore(at_once)

    async def converse(services: Services, number: int, script: dict) -> Ending:
        phone = str(script.get("phone", f"554199{number:07d}"))
        customer = Customer(services, folder.name, phone, script)
        async with slots:
            await customer.converse()
        assert customer.session is not None
        faults = [
            *answer_faults(customer.turns),
            *((SHORT, f"asked {name} again") for name in customer.asked_again),
        ]
        faults += await services.database.read(
            ending_faults, customer.session.id, script["end"], customer.turns
        )
        if system:
            keys = await services.database.read(customer.action_keys)
            made = [request for request in system.actions if request.key in keys]
            faults += errand_faults(script["end"], customer.turns, made)
        return Ending(
            f"{folder.name}-{number}",
            faults,
            customer.turns,
            bool(system) and script["end"].get("queue", ["none"]) == ["none"],
        )

    files = read_instance(folder, {}, offline=True)
    phones = [script["phone"] for script in scripts if "phone" in script]
    if len(set(phones)) < len(phones):
        raise ValueError(f"{folder}: two conversations have the same phone")
    async with AsyncExitStack() as stack:
        if system:
            files = fictional.connected(files, await stack.enter_async_context(fictional.serving(system)))
        services = await stack.enter_async_context(bootstrap.open_sandbox(settings, files))
        services.database.clock = VirtualClock(TUESDAY_10AM)
        return await asyncio.gather(*(converse(services, n, script) for n, script in enumerate(scripts, 1)))
