import pytest

from core.application.business import editing
from core.domain.errors import InvalidInput
from core.store import history


async def test_an_override_can_be_given_back_and_a_bad_one_changes_nothing(any_desk):
    async def change(**changes):
        await editing.change_settings(any_desk.services, "oficina", changes, "rui")
        return any_desk.catalog["oficina"].instance.strategic_companies

    assert await change(strategic_companies=["Viação Sol"]) == ("Viação Sol",)
    with pytest.raises(InvalidInput, match="25:00"):
        await change(strategic_companies=[], business_hours={"mon": ["25:00-26:00"]})
    assert await change(answer="nobody") == ("Viação Sol",)
    assert await change(strategic_companies=None) == ("Transportes Aurora",)


async def test_an_undo_passes_over_a_version_that_was_erased(any_desk):
    services, read = any_desk.services, any_desk.database.read
    first = await read(history.latest, "oficina", "PRECOS")
    for content in ("# Para Otávio", "# Preços"):
        await editing.save_package(services, "oficina", "PRECOS", content, "rui")
    assert await editing.purge_versions(services, "oficina", "PRECOS", first.id, "OTAVIO", "rui") == 1
    assert await read(history.before_first, await read(history.latest, "oficina", "PRECOS")) == first.id
