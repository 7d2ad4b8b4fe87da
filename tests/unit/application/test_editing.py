from dataclasses import replace

import pytest

from core.application.business import editing
from core.domain.errors import InvalidInput
from core.domain.knowledge import Package


async def reimport(desk, force=False, **files):
    installed = desk.catalog.installed["oficina"]
    packages = {package.id: package.content for package in installed.packages} | files
    present = tuple(Package(key, content) for key, content in packages.items() if content)
    report = await desk.database.write(editing.import_knowledge, replace(installed, packages=present), force)
    await desk.catalog.refresh()
    return report, desk.catalog["oficina"].packages


async def test_a_changed_file_is_imported_and_a_deleted_one_is_retired(any_desk):
    report, live = await reimport(any_desk, PRECOS="# Novo", COMPANY_INFO=None)
    assert (report.imported, report.removed) == (["PRECOS"], ["COMPANY_INFO"])
    assert list(live) == ["PRECOS"]
    assert "COMPANY_INFO" in (await reimport(any_desk))[1]


async def test_an_import_never_silently_overwrites_a_console_edit(any_desk):
    await editing.save_package(any_desk.services, "oficina", "PRECOS", "# Editado", "rui")
    for files, conflicts in (({}, []), ({"PRECOS": "# Arquivo"}, ["PRECOS"]), ({"PRECOS": None}, [])):
        report, live = await reimport(any_desk, **files)
        assert (report.conflicts, live["PRECOS"].content) == (conflicts, "# Editado")
    assert (await reimport(any_desk, force=True, PRECOS="# Arquivo"))[1]["PRECOS"].content == "# Arquivo"


async def test_an_override_can_be_given_back_and_a_bad_one_changes_nothing(any_desk):
    async def change(**changes):
        await editing.change_settings(any_desk.services, "oficina", changes, "rui")
        return any_desk.catalog["oficina"].instance.strategic_companies

    assert await change(strategic_companies=["Viação Sol"]) == ("Viação Sol",)
    with pytest.raises(InvalidInput, match="25:00"):
        await change(strategic_companies=[], business_hours={"mon": ["25:00-26:00"]})
    assert await change(answer="nobody") == ("Viação Sol",)
    assert await change(strategic_companies=None) == ("Transportes Aurora",)
