"""An edit that arrives before its message waits for it, and keeps no more than a message would."""

from core.application.access import privacy
from core.domain.messages import Kind, Revision
from core.store import parking, tables


async def waiting(desk):
    found = await desk.database.read(lambda tx: tx.execute(tables.parked.select()).all())
    return [row.event["text"] for row in found]


async def test_it_waits_an_hour_without_its_secrets(any_desk):
    desk = any_desk
    await desk.receive(Revision("nunca", Kind.EDIT, "senha: abc123@x"))
    for minutes, kept in ((59, ["senha: ••••"]), (2, [])):
        await desk.wait(minutes=minutes)
        await desk.database.write(parking.forget_old)
        assert await waiting(desk) == kept


async def test_the_edit_of_an_erased_message_is_not_kept(any_desk):
    desk = any_desk
    await desk.say("bom dia", llm=['{"s":1}Olá!'], external_id="m1")
    await privacy.erase_contact(desk.services, (await desk.contact()).id, "ana")
    await desk.receive(Revision("m1", Kind.EDIT, "moro na Rua Oculta"))
    assert await waiting(desk) == []


async def test_the_sweep_applies_one_whose_transaction_crossed_the_messages(any_desk):
    desk = any_desk
    await desk.receive(desk.message("quero cancelar", external_id="m1"))
    (message,) = await desk.transcript()
    deletion = Revision("m1", Kind.REVOKE)
    await desk.database.write(
        parking.park, message.instance, message.channel, deletion, None, message.sent_at
    )
    assert await desk.wait(seconds=1) == await desk.wait(seconds=20) == []
    assert (await waiting(desk), await desk.all("handoffs")) == ([], [])
