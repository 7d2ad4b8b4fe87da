"""What `doctor` says of churn data that was stored with other defaults."""

from core.adapters.settings import Settings
from core.application.desk.contacts import save_contact
from core.churn.model_file import BUNDLED
from core.cli.checkup import examine
from core.domain.identity import Identity
from tests.support.front_desk import ANA, OFICINA, front_desk
from tests.support.live import write_instance


async def test_unread_profiles_and_a_model_that_ranks_by_religion_are_named(tmp_path, database_url):
    async def said():
        found = await examine(Settings(home=tmp_path, database_url=database_url))
        return [finding.message for _, finding in found if "churn" in finding.message]

    folder = write_instance(tmp_path, "oficina", OFICINA)
    async with front_desk(database_url) as desk:
        await desk.database.write(save_contact, desk.catalog["oficina"], Identity(ANA), {"name": "Ana"})
        assert await said() == []
        await desk.database.write(
            save_contact, desk.catalog["oficina"], Identity(ANA), {"profile": {"cpf": "1"}}
        )
    assert "1 contacts hold a profile" in (await said())[0]

    write_instance(tmp_path, "oficina", OFICINA | {"churn": {"model": "telco"}})
    assert await said() == []
    (folder / "m.json").write_bytes(BUNDLED.read_bytes().replace(b'"Partner"', b'"PartnerReligion"'))
    write_instance(tmp_path, "oficina", OFICINA | {"churn": {"model": "m.json"}})
    assert "ranks by PartnerReligion" in (await said())[0]
