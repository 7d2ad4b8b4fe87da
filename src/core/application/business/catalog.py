"""Every instance's current Business, rebuilt when its revision in the database rises."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from core.application.business.current import Business, Installed, Skills, overridden
from core.application.business.overrides import in_force
from core.application.business.shelf import Shelf, current_shelf
from core.application.business.starter import Starter
from core.domain.errors import NotFound
from core.domain.knowledge import Package
from core.store import configuration
from core.store.database import Database

_Shown = Mapping[
    Package, tuple[Package, ...]
]  # What is left of each, if anything, without the starter's text.


class Catalog:
    def __init__(self, database: Database, installed: Iterable[Installed], *, answers: bool = True) -> None:
        self.installed = {item.id: item for item in installed}
        self._database = database
        self._answers = answers
        self._current: dict[str, Business] = {}
        self._rebuilding: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._shown: dict[str, _Shown] = {}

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
        """Given `revisions`, it waits for no instance that they leave out."""
        if revisions is None:
            revisions = await self._database.read(configuration.revisions)
        for instance, installed in self.installed.items():
            if self._is_stale(instance, revisions):
                async with self._rebuilding[instance]:
                    if self._is_stale(instance, revisions):
                        await self._rebuild(installed)

    async def _rebuild(self, installed: Installed) -> None:
        instance = installed.id
        stored = await self._database.read(configuration.load, instance)
        held = self._current[instance].shelf if instance in self else Shelf()
        shelf = await self._database.read(current_shelf, instance, installed.instance, held)
        self._current[instance], self._shown[instance] = await asyncio.to_thread(
            _build, installed, stored, shelf, self._shown.get(instance, {}), self._answers
        )

    def _is_stale(self, instance: str, revisions: Mapping[str, int]) -> bool:
        return instance not in self._current or self._current[instance].revision < revisions.get(instance, 0)


def _build(
    installed: Installed, stored: configuration.Configuration, shelf: Shelf, before: _Shown, answers: bool
) -> tuple[Business, _Shown]:
    overrides = in_force(installed.instance, stored.overrides)
    starter = Starter(installed.withheld)
    instance = starter.out_of_settings(overridden(installed.instance, overrides))
    # A package that has not changed stays the same object, with all that was read from it.
    same = {package: package for package in before}
    kept = (same.get(package, package) for package in stored.packages)
    shown = {p: before[p] if p in before else starter.out_of_knowledge([p]) for p in kept}
    packages = tuple(chain.from_iterable(shown.values()))
    skills = Skills(instance, packages, tuple(stored.notices))
    if answers:
        skills.warm()
        _ = shelf.index
    business = Business(
        installed.id,
        stored.revision,
        instance,
        {package.id: package for package in packages},
        skills.notices,
        skills,
        installed.gateways,
        installed.churn,
        overrides,
        shelf,
        installed.folder,
        installed.systems,
    )
    return business, shown
