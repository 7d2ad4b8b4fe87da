import pytest

from core.application.business import editing
from core.domain.errors import InvalidInput


async def test_an_override_can_be_given_back_and_a_bad_one_changes_nothing(any_desk):
    async def change(**changes):
        await editing.change_settings(any_desk.services, "oficina", changes, "rui")
        return any_desk.catalog["oficina"].instance.strategic_companies

    assert await change(strategic_companies=["Viação Sol"]) == ("Viação Sol",)
    with pytest.raises(InvalidInput, match="25:00"):
        await change(strategic_companies=[], business_hours={"mon": ["25:00-26:00"]})
    assert await change(answer="nobody") == ("Viação Sol",)
    assert await change(strategic_companies=None) == ("Transportes Aurora",)
