import json
from base64 import b64encode
from pathlib import Path

from core.application.access import privacy
from core.application.desk import operators as operator
from core.domain.identity import Identity
from core.domain.messages import Kind, MediaRef
from core.store import tables
from tests.support.files import File
from tests.support.front_desk import ANA, front_desk

BETO = "5511977776666"
PHOTO = b"bytes-da-foto"
TRACES = [ANA, "Zulmira", "529.982.247-25", "BR.77", "plano-ouro", "nota-sigilosa", "Zuzu"]
CRM = [{"url": "http://127.0.0.1:9/crm", "secret": "whsec_c2VncmVkbw=="}]


async def converse(desk):
    """Leaves something about one customer in every table that can hold it."""
    desk.services.event_sender = None
    desk.gateway.files["foto"] = File(PHOTO, "image/png")
    await desk.know(name="Zulmira", profile={"plano": "plano-ouro"})
    sender = Identity(ANA, ("bsuid:BR.77",), "Zuzu")
    declined = '{"s":4,"out_of_scope_service":"pintura da Zulmira"}Não fazemos.'
    await desk.say("meu cpf é 529.982.247-25, pintam?", sender=sender, llm=declined)
    await desk.say("", kind=Kind.IMAGE, media=MediaRef("foto"))
    await desk.act(operator.add_note, (await desk.session()).id, "rui", "nota-sigilosa")
    await desk.say("atendente", phone=BETO)
    return await desk.contact()


async def everything(desk):
    return repr([await desk.all(name) for name in tables.metadata.tables])


async def test_an_export_holds_all_of_one_customer_and_nothing_of_another(database_url):
    async with front_desk(database_url, events=CRM) as desk:
        export = await desk.database.write(privacy.export_contact, (await converse(desk)).id, "rui")
        export = json.loads(b"".join([piece async for piece in privacy.as_json(desk.services, export)]))
    text = json.dumps(export, ensure_ascii=False)
    assert [trace for trace in [*TRACES, b64encode(PHOTO).decode()] if trace not in text] == ["nota-sigilosa"]
    assert all(export[name] for name in ("turns", "handoffs", "demands", "events"))
    assert BETO not in text


async def test_after_an_erasure_no_table_and_no_file_holds_the_customer(database_url, tmp_path):
    traces = [*TRACES, PHOTO.decode()]
    async with front_desk(database_url, events=CRM) as desk:
        contact = await converse(desk)
        before = await everything(desk)
        assert [trace for trace in traces if trace not in before] == []
        await privacy.erase_contact(desk.services, contact.id, "rui")
        after = await everything(desk)
        files = b"".join(map(Path.read_bytes, tmp_path.iterdir()))
    assert [trace for trace in traces if trace in after or trace.encode() in files] == []
    assert BETO in after


async def test_retention_forgets_ended_sessions_and_keeps_open_ones_and_choices(database_url):
    async with front_desk(database_url, retention_days=30) as desk:
        await desk.say("meu carro", llm='{"s":1}Certo.')
        await desk.say("atendente", phone=BETO)
        await desk.say("parar", phone="5511955554444")
        await desk.wait(days=1)
        for days, sessions in ((29, 3), (2, 1)):
            await desk.wait(days=days)
            await privacy.apply_retention(desk.services, desk.catalog["oficina"])
            assert len(await desk.all("sessions")) == sessions
        assert [contact.phone for contact in await desk.all("contacts")] == [BETO, "5511955554444"]
