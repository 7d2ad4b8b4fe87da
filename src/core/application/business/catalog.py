"""Every instance's current Business, rebuilt when its revision in the database rises."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping

from core.application.business.current import Business, Installed, Skills, overridden
from core.application.business.overrides import in_force
from core.application.business.starter import Starter
from core.domain.errors import NotFound
from core.store import configuration
from core.store.database import Database


class Catalog:
    def __init__(self, database: Database, installed: Iterable[Installed], *, answers: bool = True) -> None:
        self.installed = {item.id: item for item in installed}
        self._database = database
        self._answers = answers
        self._current: dict[str, Business] = {}
        self._rebuilding = asyncio.Lock()

    def __getitem__(self, instance: str) -> Business:
        if instance not in self._current:
            raise NotFound(f"no instance is named {instance[:60]!r}")
        return self._current[instance]

    def __contains__(self, instance: str) -> bool:
        return instance in self._current

    def __iter__(self) -> Iterator[Business]:
        return iter(list(self._current.values()))

    def select(self, instance: str | None) -> list[str]:
        """The id that a filter names, or all of them when it names none."""
        return [self[instance].id] if instance else list(self._current)

    async def refresh(self, revisions: Mapping[str, int] | None = None) -> None:
        if revisions is None:
            revisions = await self._database.read(configuration.revisions)
        for instance, installed in self.installed.items():
            if self._is_stale(instance, revisions):
                async with self._rebuilding:
                    if self._is_stale(instance, revisions):
                        stored = await self._database.read(configuration.load, instance)
                        self._current[instance] = await asyncio.to_thread(
                            _build, installed, stored, self._answers
                        )

    def _is_stale(self, instance: str, revisions: Mapping[str, int]) -> bool:
        return instance not in self._current or self._current[instance].revision < revisions.get(instance, 0)


def _build(installed: Installed, stored: configuration.Configuration, answers: bool) -> Business:
    overrides = in_force(installed.instance, stored.overrides)
    starter = Starter(installed.withheld)
    instance = starter.out_of_settings(overridden(installed.instance, overrides))
    packages = starter.out_of_knowledge(stored.packages)
    skills = Skills(instance, packages, tuple(stored.notices))
    if answers:
        skills.warm()
    return Business(
        installed.id,
        stored.revision,
        instance,
        {package.id: package for package in packages},
        skills.notices,
        skills,
        installed.gateways,
        installed.churn,
        overrides,
    )
