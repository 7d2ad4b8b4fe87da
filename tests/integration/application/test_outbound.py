"""Scheduled messages and follow-ups, from the request to the gateway."""

from datetime import timedelta
from itertools import pairwise

import pytest

from core.application.access import privacy
from core.application.desk import operators, unanswered
from core.application.outbound import checks, follow_ups, release, requests
from core.application.sweep import sweep
from core.domain.errors import Conflict
from core.domain.messages import Remedy
from core.domain.outbound import Purpose
from core.ports import SendFailed
from core.store import desk_lists, figures, restoring, rows
from core.store.ledger import Ledger
from core.store.scope import Scope
from tests.support.channels import on_channel
from tests.support.front_desk import ANA, TEXTS, FakeGateway, front_desk
from tests.support.standins import GATEWAYS

BIA = "5541977776666"
TEXT, NUDGE = "Seu carro está pronto. Pode buscar hoje?", "Ainda quer o orçamento?"
TEMPLATES = {
    "lembrete": {"name": "lembrete_v2", "variables": ["nome", "quando"], "text": "Oi {nome}, até {quando}!"},
    "retomar": {"name": "retomar_v1", "text": "Podemos continuar?"},
}
REMINDER = {"template": "lembrete", "variables": {"quando": "amanhã,\n às 10h", "nome": "Ana"}}
FLEET = "preciso revisar os caminhões da empresa"


@pytest.fixture
async def desk(sqlite_url):
    async with front_desk(sqlite_url, model=False, templates=TEMPLATES) as opened:
        yield opened


async def ask(desk, contact=ANA, key="k", after=None, **given):
    request = requests.Request(contact, key, send_at=after and desk.clock() + after, **given or REMINDER)
    return (await desk.database.write(requests.schedule, desk.catalog["oficina"], request, "api")).id


async def fate(desk, outbound_id):
    row = await desk.database.read(requests.look_up, outbound_id)
    return row.status, row.reason


async def counted(desk):
    scope = Scope("oficina", desk.clock() - timedelta(days=30), desk.clock() + timedelta(days=1))
    totals, _ = await desk.database.read(figures.measure, scope, [scope.start, scope.end])
    return totals["conversas"], totals["mensagens.system"]


@pytest.mark.parametrize("named", [False, True])
@pytest.mark.parametrize("channel", list(GATEWAYS))
async def test_outside_the_window_the_template_goes_with_its_variables(sqlite_url, channel, named):
    templates = {"lembrete": TEMPLATES["lembrete"] | {"named": named}}
    first, second = ("nome", "quando") if named else ("1", "2")
    async with on_channel(sqlite_url, channel, templates=templates) as (desk, vendor):
        vendor.templates["lembrete_v2"] = (f"Oi {{{{{first}}}}}, até {{{{{second}}}}}!", "APPROVED")
        if channel == "chatwoot":
            await desk.hear(vendor.inbound(ANA, "oi", at=desk.clock()))
        row = await ask(desk, after=timedelta(days=2))
        await desk.wait(hours=47)
        assert await fate(desk, row) == ("scheduled", None)
        await desk.wait(hours=1)
        sent = vendor.sent[-1]
        if vendor.has_echo and channel != "meta":
            await desk.hear(vendor.own_echo(sent))
        assert await fate(desk, row) == ("sent", None)
        assert await desk.all("handoffs") == []
        assert [m.text for m in await desk.transcript()] == ["Oi Ana, até amanhã, às 10h!"]
    assert sent.to == ANA
    if channel == "evolution":
        assert sent.text == "Oi Ana, até amanhã, às 10h!"
    else:
        assert (sent.template, sent.variables) == ("lembrete_v2", {first: "Ana", second: "amanhã, às 10h"})


async def test_inside_the_window_the_text_goes_and_a_late_refusal_brings_the_template(desk):
    await desk.say("oi")
    await ask(desk, text=TEXT, **REMINDER)
    assert await desk.wait() == [TEXT]
    desk.gateway.script = [SendFailed(Remedy.TEMPLATE, "a janela fechou")]
    row = await ask(desk, key="2", text=TEXT, **REMINDER)
    assert await desk.wait(seconds=1) == ["Oi Ana, até amanhã, às 10h!"]
    assert desk.gateway.sent[-1].template.name == "lembrete_v2" and (await fate(desk, row))[0] == "sent"


async def test_what_cannot_be_delivered_fails_where_an_operator_sees_it(sqlite_url):
    async with on_channel(sqlite_url, "chatwoot") as (desk, vendor):
        await desk.hear(vendor.inbound(ANA, "oi", at=desk.clock()))
        known = await ask(desk, after=timedelta(days=2), text=TEXT)
        stranger = await ask(desk, BIA, "2", timedelta(days=2), text=TEXT)
        await desk.wait(days=2)
        assert await fate(desk, known) == ("failed", release.NO_TEMPLATE)
        assert await fate(desk, stranger) == ("failed", checks.UNREACHABLE)
        assert len(await desk.database.read(desk_lists.undelivered, desk_lists.Scope(["oficina"]), 9)) == 2
        assert len(vendor.sent) == 1


async def test_the_answer_reaches_the_bot_with_the_message_and_only_then_counts(any_desk):
    desk = any_desk
    desk.gateway.has_window = False
    await ask(desk, text=TEXT)
    await desk.wait()
    assert await counted(desk) == (0, 0)
    assert await desk.database.read(desk_lists.ended, desk_lists.Scope(["oficina"]), 9) == []
    await desk.wait(days=2)
    assert "Combinado." in (await desk.say("sim", llm='{"s":5}Combinado.'))[0]
    assert TEXT in desk.model.requests[0][-2].content
    assert await counted(desk) == (1, 1) and len(await desk.all("sessions")) == 1


async def test_it_follows_the_customer_out_of_a_session_that_ended_meanwhile(desk):
    await desk.say("oi")
    await ask(desk, after=timedelta(hours=23), text=TEXT)
    await desk.wait(hours=23)
    await desk.wait(hours=5)
    assert await desk.say("sim")
    assert [message.text for message in await desk.transcript()][:2] == [TEXT, "sim"]


async def test_it_does_not_pass_for_the_answer_that_a_customer_is_waiting_for(desk):
    await desk.say("quero falar com um atendente")
    await desk.act(operators.claim, (await desk.handoff()).id, "olga")
    await desk.say("quanto ficou o conserto?")
    await ask(desk, text=TEXT)
    assert await desk.wait() == [TEXT]
    said = [message for message in await desk.transcript() if message.direction != "INTERNAL"]
    assert unanswered.is_left_waiting(said) and (await desk.handoff()).answered_at is None


async def test_consent_and_lateness_are_checked_when_it_falls_due_and_before_a_retry(desk):
    later, late = await ask(desk, after=timedelta(hours=1)), await ask(desk, BIA, "2", timedelta(hours=2))
    desk.gateway.script = [SendFailed(Remedy.RETRY, "ocupado", 600)]
    retried = await ask(desk, key="3")
    await desk.wait()
    assert len(await desk.say("sair")) == 1, "a reply does not wait behind its retry"
    assert await desk.wait(hours=1) + await desk.wait(hours=26) == []
    assert [await fate(desk, row) for row in (later, retried)] == [("skipped", checks.OPTED_OUT)] * 2
    assert await fate(desk, late) == ("skipped", checks.TOO_LATE)


@pytest.mark.parametrize("in_the_outbox", [False, True])
@pytest.mark.parametrize(("said", "status"), [("sair", "skipped"), ("oi", "sent")])
async def test_it_waits_for_what_the_customer_has_just_written(desk, in_the_outbox, said, status):
    row = await ask(desk)
    if in_the_outbox:
        await sweep(desk.services)
    await desk.receive(desk.message(said))
    assert await desk.wait() == []
    await desk.wait(seconds=8)
    await desk.wait(seconds=2)
    assert (await fate(desk, row))[0] == status


async def test_a_question_asked_during_its_retry_lapses_when_it_leaves(sqlite_url):
    async with front_desk(sqlite_url, model=False, templates=TEMPLATES) as desk:
        await desk.say("oi")
        desk.gateway.script = [SendFailed(Remedy.RETRY, "ocupado", 60)]
        await ask(desk, text=TEXT)
        await desk.wait()
        await desk.say("vocês têm estacionamento coberto?")
        assert (await desk.session()).memory.get("awaiting")
        assert await desk.wait(seconds=60) == [TEXT]
        assert not (await desk.session()).memory.get("awaiting")


async def test_what_the_answer_to_it_leads_to_with_no_model(desk):
    desk.gateway.has_window = False
    utility, offer = {"text": TEXT}, {"text": "Quer 10% na revisão?", "purpose": Purpose.MARKETING}
    cases = [
        (utility, "sim", "queued"),
        (utility, "não", "queued"),
        (utility, "obrigado", None),
        (utility, "quero sair", "queued"),
        (utility, "Por favor, removam meu número", "opted out"),
        ({"text": "Seu pedido saiu."}, "ok", None),
        (offer, "sim", "queued"),
        (offer, "não", None),
        (offer, "Interromper promoções", "opted out"),
        (offer, "quero sair", "opted out"),
    ]
    for n, (ours, answer, expected) in enumerate(cases):
        phone = f"554199000000{n}"
        await ask(desk, phone, phone, **ours)
        await desk.wait(seconds=1)
        assert len(await desk.say(answer, phone=phone)) == 1
        queued = (await desk.session(phone)).state == "HANDOFF_PENDING"
        found = "opted out" if (await desk.contact(phone)).opted_out else "queued" if queued else None
        assert found == expected, answer


async def test_a_resend_keeps_its_channel_and_is_refused_once_it_could_not_go(desk):
    desk.gateway.script = [SendFailed(Remedy.GIVE_UP, "recusada")] * 2
    await ask(desk)
    late = await ask(desk, key="2")
    await desk.wait()
    await desk.wait(seconds=1)
    first, second = await desk.all("messages")
    contact = await desk.contact()
    await desk.database.write(lambda tx: rows.contacts.update(tx, contact, channel="twilio", address="x"))
    await desk.database.write(operators.resend, first.id, "olga")
    await desk.wait(hours=1)
    assert [sent.address for sent in desk.gateway.sent] == [ANA]
    await desk.wait(days=1)
    with pytest.raises(Conflict, match=checks.TOO_LATE):
        await desk.database.write(operators.resend, second.id, "olga")
    assert await fate(desk, late) == ("failed", "recusada")


async def test_a_pilot_writes_only_to_its_numbers(sqlite_url):
    async with front_desk(sqlite_url, templates=TEMPLATES, answer="pilot", pilot_numbers=[ANA]) as desk:
        rows = [await ask(desk, phone, phone) for phone in (ANA, BIA)]
        await desk.wait()
        assert [await fate(desk, row) for row in rows] == [("sent", None), ("skipped", checks.BOT_IS_OFF)]


async def test_metas_marketing_choice_stops_only_marketing_whatever_order_it_arrives_in(sqlite_url):
    async with on_channel(sqlite_url, "meta", templates=TEMPLATES) as (desk, vendor):

        async def tried(key, purpose):
            row = await ask(desk, key=key, template="retomar", purpose=purpose)
            await desk.wait(seconds=1)
            return await fate(desk, row)

        await desk.hear(vendor.preference(ANA, "stop", desk.clock()))
        await desk.hear(vendor.preference(ANA, "resume", desk.clock() - timedelta(hours=1)))
        assert await tried("1", Purpose.MARKETING) == ("skipped", checks.NO_MARKETING)
        assert await tried("2", Purpose.UTILITY) == ("sent", None)
        await privacy.erase_contact(desk.services, (await desk.contact()).id, "api")
        assert await tried("3", Purpose.MARKETING) == ("skipped", checks.NO_MARKETING)
        await desk.hear(vendor.preference(ANA, "resume", desk.clock()))
        assert await tried("4", Purpose.MARKETING) == ("sent", None)


async def test_many_go_at_the_channels_pace_and_a_reminder_overtakes_a_campaign(database_url):
    gateway = FakeGateway(sends_per_second=1)
    async with front_desk(database_url, model=False, gateway=gateway, templates=TEMPLATES) as desk:
        for n in range(6):
            await ask(desk, f"554199000000{n}", str(n), template="retomar", purpose=Purpose.MARKETING)
        assert len(await desk.wait()) == 1
        await ask(desk)
        assert [len(await desk.wait(seconds=0.5)) for _ in range(13)] == [0, 1] * 6 + [0]
        assert [sent.address for sent in gateway.sent].index(ANA) == 3
        slots = sorted(row.slot_at for row in await desk.all("outbound"))
        assert {later - earlier for earlier, later in pairwise(slots)} == {timedelta(seconds=1)}


async def test_it_neither_holds_up_a_reply_nor_leaves_early_with_it(sqlite_url):
    gateway = FakeGateway(sends_per_second=0.5)
    async with front_desk(
        sqlite_url, model=False, gateway=gateway, templates=TEMPLATES, quiet_seconds=0
    ) as desk:
        await ask(desk, BIA, "1")
        await ask(desk, ANA, "2")
        await desk.wait()
        await desk.receive(desk.message("qual é o endereço?"))
        assert ["Rua das Flores" in text for text in await desk.wait()] == [True]
        assert await desk.wait(seconds=2) == ["Oi Ana, até amanhã, às 10h!"]


async def test_while_the_gateway_is_down_the_rest_stay_rows(sqlite_url):
    gateway = FakeGateway(sends_per_second=2)
    async with front_desk(sqlite_url, model=False, gateway=gateway, templates=TEMPLATES) as desk:
        gateway.script = [SendFailed(Remedy.RETRY, "fora do ar", 60)] * 10
        for n in range(12):
            await ask(desk, f"55419900000{n:02d}", str(n))
        for _ in range(10):
            await desk.wait(seconds=2)
        assert len(await desk.all("messages")) == 10
        for _ in range(3):
            await desk.wait(seconds=60)
        assert len(gateway.sent) == 12


async def test_it_can_be_called_off_until_it_leaves(desk):
    waiting, queued = await ask(desk, after=timedelta(hours=1)), await ask(desk, key="2")
    await sweep(desk.services)
    for row in (waiting, queued, queued):
        assert (await desk.database.write(requests.cancel, row, "api")).status == "cancelled"
    assert await desk.wait(hours=2) == []
    gone = await ask(desk, key="3")
    await desk.wait()
    with pytest.raises(Conflict):
        await desk.database.write(requests.cancel, gone, "api")


async def test_after_a_restore_only_what_could_not_have_left_is_sent(desk, tmp_path):
    due, ahead = await ask(desk, after=timedelta(hours=1)), await ask(desk, key="2", after=timedelta(hours=3))
    off = await ask(desk, key="3", after=timedelta(hours=3))
    before = (await desk.all("outbound"))[-1]
    await desk.database.write(requests.cancel, off, "api")

    def as_in_the_backup(tx):
        rows.outbound.update(tx, requests.look_up(tx, off), status=before.status, due_at=before.due_at)
        return restoring.amend(tx, Ledger(tmp_path))

    desk.clock.advance(hours=2)
    assert (await desk.database.write(as_in_the_backup)).unsent == 1
    assert len(await desk.wait(hours=1) + await desk.wait(seconds=1)) == 1
    assert [(await fate(desk, row))[0] for row in (due, ahead, off)] == ["unknown", "sent", "cancelled"]


async def test_export_erasure_and_retention_cover_them(sqlite_url):
    async with front_desk(sqlite_url, model=False, templates=TEMPLATES, retention_days=10) as desk:
        await desk.say("oi")
        await ask(desk, after=timedelta(days=40))
        await ask(desk, BIA, "2")
        await desk.wait()
        await desk.wait(days=2)
        await desk.wait(days=20)
        await privacy.apply_retention(desk.services, desk.catalog["oficina"])
        assert await desk.all("sessions") == []
        (contact,) = await desk.all("contacts")
        export = await desk.database.write(privacy.export_contact, contact.id, "api")
        assert [row["variables"]["nome"] for row in export["outbound"]] == ["Ana"] and contact.phone == ANA
        await privacy.erase_contact(desk.services, contact.id, "api")
        assert await desk.all("outbound") == []


def following_up(url, template=None, **options):
    wanted = {"after_hours": 3, "text": NUDGE, "template": template}
    return front_desk(url, model=False, follow_up=wanted, templates=TEMPLATES, **options)


async def test_a_form_left_halfway_is_followed_up_once_counting_from_the_last_turn(database_url):
    async with following_up(database_url) as desk:
        await desk.say(FLEET)
        await desk.wait(hours=2)
        await desk.say("12")
        assert await desk.wait(hours=2) == []
        assert await desk.wait(hours=1) == [NUDGE]
        assert "São leves ou pesados?" in (await desk.say("sim"))[0]
        assert await desk.wait(hours=3, minutes=30) == []


@pytest.mark.parametrize("template", ["retomar", None])
async def test_a_follow_up_waits_for_a_working_morning(sqlite_url, template):
    async with following_up(sqlite_url, template, now="2026-03-13T17:30:00-03:00") as desk:
        await desk.say(FLEET)
        await desk.say("12")
        assert await desk.wait(hours=3, minutes=1) + await desk.wait(hours=59) == []
        assert await desk.wait(minutes=30) == ["Podemos continuar?"] * bool(template)
        await desk.say("pesados")
        assert await desk.leads() == [("FROTA", "qualified", {"veiculos": 12, "tipo": "pesados"})]


async def test_a_yes_or_no_to_a_follow_up_is_no_answer_to_the_forms_question(sqlite_url):
    field = {"name": "seguro", "question": "Tem seguro?", "type": "choice", "options": ["Sim", "Não"]}
    async with following_up(sqlite_url, segments={"FROTA": {"examples": [FLEET], "fields": [field]}}) as desk:
        for phone in (ANA, BIA):
            await desk.say(FLEET, phone=phone)
        assert await desk.wait(hours=3) + await desk.wait(seconds=1) == [NUDGE] * 2
        assert (await desk.say("sim"))[0].startswith("Tem seguro?")
        assert await desk.say("não", phone=BIA) == [TEXTS.goodbye]
        assert [(await desk.session(phone)).data for phone in (ANA, BIA)] == [{}, {}]


async def test_no_follow_up_goes_over_a_person_or_after_the_form(sqlite_url):
    async with following_up(sqlite_url) as desk:
        await desk.say(FLEET)
        await desk.act(operators.take_over, (await desk.session()).id, "olga")
        for text in (FLEET, "12", "leves"):
            await desk.say(text, phone=BIA)
        assert await desk.wait(hours=4) == []
        assert [row.reason for row in await desk.all("outbound")] == [follow_ups.MOVED_ON]


@pytest.mark.parametrize("channel", ["meta", "twilio"])
async def test_each_template_is_compared_with_the_approved_one(sqlite_url, channel):
    bodies = {"certo": "Oi {{1}}", "pausado": "Oi {{1}}", "outro": "Oi {{1}} {{2}}", "sumido": None}
    templates = {name: {"name": name, "variables": ["nome"], "text": "Oi {nome}"} for name in bodies}
    async with on_channel(sqlite_url, channel, templates=templates) as (desk, vendor):
        vendor.templates = {
            n: (b, "PAUSED" if n == "pausado" else "APPROVED") for n, b in bodies.items() if b
        }
        business = desk.catalog["oficina"]
        found = await business.gateways[channel].check_templates(list(business.instance.templates.values()))
    assert [finding.level for finding in found] == ["ok", "error", "error", "error"]
    for finding, cause in zip(found, ("approved", "paused", "variables 1, 2", "does not exist"), strict=True):
        assert cause in finding.message
