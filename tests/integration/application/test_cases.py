"""Work that takes days: waits, idle cases, assignment, corrections and tags."""

import asyncio
import json
from collections import Counter
from datetime import datetime, timedelta

import pytest

from core.application.access import accounts, privacy
from core.application.desk import aside, assignment, details, notices, operators
from core.application.messaging import outbox
from core.application.sweep import sweep
from core.domain.accounts import Role
from core.domain.errors import Conflict, InvalidInput
from core.domain.identity import Identity
from core.domain.messages import Echo, Kind, Remedy
from core.ports import SendFailed
from core.store import outages, presence
from core.store.accounts import named
from core.store.copy import transfer
from tests.operations.stored import contents, engine_of
from tests.support.console import add_operator
from tests.support.front_desk import ANA, FakeGateway, front_desk

PERSON = "quero falar com um atendente"
BETO = "5511977776666"
CRM = [{"url": "http://127.0.0.1:9/crm", "secret": "whsec_c2VncmVkbw=="}]
ASSIGNED = {"teams": {"atendimento": {"assign": True}}}


def at(text):
    return datetime.fromisoformat(f"2026-03-{text}-03:00")


@pytest.fixture
async def desk(sqlite_url):
    async with front_desk(sqlite_url, model=False, events=CRM, **ASSIGNED) as opened:
        opened.services.event_sender = None
        yield opened


async def arrives(desk, name, stays=timedelta(days=30), **values):
    await add_operator(desk.services, name)
    account = await desk.database.read(named, name)
    await desk.database.write(presence.save, account.id, present_until=desk.clock() + stays, **values)
    return account


async def until(desk, moment):
    return await desk.wait(seconds=(moment - desk.clock()).total_seconds())


async def owners(desk):
    return [handoff.operator for handoff in await desk.all("handoffs")]


async def test_a_wait_stops_the_deadline_and_is_counted(desk):
    await desk.say(PERSON)
    queued = await desk.handoff()
    await until(desk, queued.created_at + timedelta(minutes=10))
    for _ in range(2):
        await desk.act(aside.set_aside, queued.id, "rui", at("12T09:00"), "a peça")
    assert await until(desk, at("11T14:00")) == []
    assert (await desk.handoff()).escalated_at is None
    await desk.receive(desk.message("quanto custa o alinhamento?"))
    assert await desk.wait() == []
    woken = await desk.handoff()
    assert (woken.status, woken.operator, woken.alert) == ("claimed", "rui", "customer_wrote")
    assert woken.sla_due_at == woken.reply_due_at == at("11T14:20")
    assert woken.aside_seconds == (at("11T14:00") - queued.created_at).total_seconds() - 600
    assert [line.action for line in await desk.all("audit")].count("wait") == 1


async def test_a_first_reply_and_a_missed_deadline_outlast_transfers_waits_and_a_handback(desk):
    await desk.say(PERSON)
    await desk.wait(minutes=40)
    await desk.act(aside.set_aside, 1, "rui", at("11T09:00"))
    first = await desk.act(operators.reply, 1, "rui", "Oi")
    await desk.act(operators.transfer, 1, "rui", "compras")
    await desk.wait(minutes=5)
    await desk.act(operators.reply, 1, "bia", "Oi de novo")
    await desk.act(operators.return_to_bot, 1, "bia")
    case = await desk.handoff()
    assert (case.answered_at, case.answered_by, case.closed_by) == (first[0].created_at, "rui", "bia")
    assert case.sla_due_at == case.created_at + timedelta(minutes=30) < case.answered_at


@pytest.mark.parametrize("absence", ["no page", "away"])
@pytest.mark.parametrize("cause", ["time", "customer"])
async def test_an_absent_owners_case_wakes_in_the_teams_queue_and_the_bot_keeps_out(desk, absence, cause):
    rui = await arrives(desk, "rui", timedelta(minutes=1 if absence == "no page" else 10_000), teams=[])
    await desk.say(PERSON)
    await desk.act(aside.set_aside, 1, "rui", at("11T09:00"))
    await desk.database.write(assignment.set_away, rui, absence == "away")
    await desk.wait(hours=1)
    assert (
        await (until(desk, at("11T09:00")) if cause == "time" else desk.say("quanto custa o alinhamento?"))
        == []
    )
    assert [(case.status, case.operator) for case in await desk.all("handoffs")] == [("pending", None)]


async def test_a_reaction_or_a_word_from_the_phone_does_not_end_a_wait(desk):
    await desk.say(PERSON)
    await desk.act(aside.set_aside, 1, "rui", at("16T09:00"))
    await desk.wait(minutes=1)
    await desk.receive(
        desk.message("👍", kind=Kind.REACTION), Echo("e", Identity(ANA), ANA, text="Até segunda!")
    )
    await desk.wait(days=5)
    assert [(case.status, case.operator) for case in await desk.all("handoffs")] == [("waiting", "rui")]
    with pytest.raises(Conflict):
        await desk.act(operators.claim, 1, "bia")
    for moment in (desk.clock(), desk.clock() + timedelta(days=400)):
        with pytest.raises(InvalidInput):
            await desk.act(aside.set_aside, 1, "rui", moment)


@pytest.mark.parametrize("first_words", [PERSON, "quanto custa o alinhamento?"])
async def test_an_idle_case_counts_business_hours_and_is_never_closed(desk, first_words):
    await until(desk, at("13T15:59"))
    await desk.say(first_words)
    case = await desk.act(operators.take_over, 1, "rui")
    await until(desk, at("13T16:00"))
    await desk.act(operators.reply, case.id, "rui", "Te retorno na segunda.")
    await desk.wait()
    # Two hours on Friday, nine on Monday and one on Tuesday.
    await until(desk, at("17T08:59"))
    assert (await desk.handoff()).status == "claimed"
    await until(desk, at("17T09:00"))
    assert (await desk.handoff()).status == "pending"


@pytest.mark.parametrize(
    ("first_words", "status"), [("e a minha peça?", "pending"), ("obrigado!", "claimed")]
)
async def test_asking_again_does_not_keep_a_case_with_someone_who_never_answers(desk, first_words, status):
    await desk.say(PERSON)
    await desk.act(operators.reply, 1, "rui", "Já vejo.")
    await desk.wait()
    await desk.say(first_words)
    for moment in ("10T17:00", "11T09:00"):
        await until(desk, at(moment))
        await desk.say("alguém aí?")
    await until(desk, at("11T13:59"))
    assert (await desk.handoff()).status == "claimed"
    await until(desk, at("11T14:01"))
    assert (await desk.handoff()).status == status


async def test_in_a_pilot_only_what_the_phone_left_unanswered_stays_in_the_queue(sqlite_url):
    # The seconds until the phone answers, what the customer then writes, and what becomes of it.
    chats = [
        (60, None, "expired"),
        (60, "obrigada, boa tarde", "expired"),
        (60, "obrigado, e quanto fica?", "pending"),
        (1, None, "pending"),  # It may have been the phone's own greeting.
        (None, None, "pending"),
        (60, None, "pending"),  # Claimed in the console, below.
    ]
    async with front_desk(sqlite_url, model=False, answer="pilot", pilot_numbers=[BETO]) as desk:
        for key, (seconds, last_words, _) in enumerate(chats, 1):
            phone = f"554197777000{key}"
            assert await desk.say("vocês fazem alinhamento?", phone=phone) == []
            if key == len(chats):
                await desk.act(operators.claim, key, "rui")
            if seconds:
                await desk.wait(seconds=seconds)
                await desk.receive(Echo(f"e{key}", Identity(phone), phone, text="Fazemos, sim."))
            if last_words:
                await desk.say(last_words, phone=phone)
        assert await desk.wait(days=2) == []
        ended = [(handoff.reason, handoff.status) for handoff in await desk.all("handoffs")]
        assert ended == [("bot_desligado", status) for *_, status in chats]


async def test_a_reply_does_not_end_a_wait_that_has_no_owner(desk):
    await desk.say(PERSON)
    await desk.act(aside.set_aside, 1, None, at("16T09:00"))
    await desk.act(operators.reply, 1, "rui", "Te retorno na segunda.")
    case = await desk.handoff()
    assert (case.status, case.aside_until) == ("waiting", at("16T09:00"))
    assert case.operator == case.answered_by == "rui"


async def test_replies_that_are_all_withdrawn_were_no_first_reply(desk):
    await desk.say(PERSON)
    desk.gateway.script.append(SendFailed(Remedy.RETRY, "Fora do ar."))
    sent = [(await desk.act(operators.reply, 1, "rui", text))[0] for text in ("Oi", "Tudo bem?")]
    assert await desk.wait() == []
    for message, answered_by in zip(sent, ("rui", None), strict=True):
        await desk.database.write(operators.dismiss_send, message.id, "rui")
        assert (await desk.handoff()).answered_by == answered_by
    await desk.wait(minutes=30)
    case = await desk.handoff()
    assert case.answered_at is None and case.escalated_at


async def test_new_handoffs_go_to_whoever_is_there_with_the_fewest_open(desk):
    for name, values in {
        "ana": {},
        "bia": {},
        "fora": {"away": True},
        "outra": {"teams": ["compras"]},
    }.items():
        await arrives(desk, name, **values)
    await arrives(desk, "fechou", timedelta(0))
    for number in range(3):
        assert "protocolo" in (await desk.say(PERSON, phone=f"554197777000{number}"))[0]
    await desk.act(operators.resolve, 2, "bia")
    await desk.say(PERSON, phone=BETO)
    await desk.say("quero cancelar meu contrato")
    assert await owners(desk) == ["ana", "bia", "ana", "bia", None]

    await desk.act(operators.reply, 1, "ana", "Oi")
    await desk.database.write(assignment.set_away, await desk.database.read(named, "ana"), True)
    await desk.wait()
    assert await owners(desk) == ["ana", "bia", "bia", "bia", None]
    await desk.act(operators.reply, 3, "bia", "Oi")
    await desk.wait(minutes=31)
    await desk.wait(minutes=1)
    assert await owners(desk) == ["ana", "bia", "bia", None, None]
    assert (await desk.session(BETO)).state == "HANDOFF_PENDING"


async def test_the_first_to_arrive_is_not_given_the_whole_backlog(desk):
    for number in range(5):
        await desk.say(PERSON, phone=f"554197777000{number}")
    await desk.wait(minutes=5)
    await arrives(desk, "ana")
    await desk.wait()
    assert await owners(desk) == ["ana"] * 3 + [None] * 2


async def test_two_workers_never_assign_one_conversation_twice(postgres_url):
    async with (
        front_desk(postgres_url, model=False, **ASSIGNED) as one,
        front_desk(postgres_url, model=False, **ASSIGNED) as other,
    ):
        for number in range(9):
            await one.say(PERSON, phone=f"554197777000{number}")
        other.clock.now = one.clock.now
        for name in ("ana", "bia", "caio"):
            await arrives(one, name)
        # Besides their sweeps, each tries every handoff at once, so that they meet on all of them.
        attempts = (worker.act(assignment.assign, key) for key in range(1, 10) for worker in (one, other))
        await asyncio.gather(sweep(one.services), sweep(other.services), *attempts)
        assert Counter(await owners(one)) == {"ana": 3, "bia": 3, "caio": 3}
        given = [message.session_id for message in await one.all("messages") if "atribuída" in message.text]
        assert sorted(given) == list(range(1, 10))


@pytest.mark.parametrize(
    "change",
    [
        (accounts.remove,),
        (accounts.change, Role.OPERATOR, None, False),
        (accounts.change, Role.OPERATOR, ["outra"], True),
    ],
)
async def test_whoever_loses_access_gives_their_conversations_back(desk, change):
    await add_operator(desk.services, "rui")
    for key, phone in enumerate((ANA, BETO), 1):
        await desk.say(PERSON, phone=phone)
        await desk.act(operators.reply, key, "rui", "Oi")
    await desk.act(aside.set_aside, 2, "rui", at("11T09:00"))
    await desk.database.write(change[0], None, "rui", *change[1:])
    assert [(h.status, h.operator) for h in await desk.all("handoffs")] == [
        ("pending", None),
        ("waiting", None),
    ]
    await until(desk, at("11T09:00"))
    assert (await desk.handoff()).status == "pending"


@pytest.mark.parametrize(
    ("last_words", "answer"), [("quanto custa o alinhamento?", "R$ 90,00"), ("ok, obrigado", None)]
)
async def test_after_a_handback_the_bot_answers_what_was_left_unanswered(desk, last_words, answer):
    await desk.say(PERSON)
    await desk.act(operators.reply, 1, "rui", "Oi")
    await desk.wait()
    assert await desk.say(last_words) == []
    for _ in range(2):
        await desk.act(operators.return_to_bot, 1, "rui")
    assert [answer in reply for reply in await desk.wait()] == [True] * bool(answer)


async def qualified(desk):
    for text in ("preciso revisar os caminhões da empresa", "12", "pesados"):
        await desk.say(text)


@pytest.mark.parametrize("handed_back", [False, True])
async def test_a_correction_updates_the_lead_and_tells_the_crm_once(desk, handed_back):
    await qualified(desk)
    if handed_back:
        await desk.act(operators.return_to_bot, 1, "rui")
    stale = details.form_version(await desk.session())
    for _ in range(2):
        await desk.act(details.correct, 1, "rui", {"veiculos": "21", "tipo": "pesados"}, stale)
    for refused, typed, version in [
        (Conflict, {"veiculos": "12", "tipo": "leves"}, stale),
        (InvalidInput, {"veiculos": "muitos"}, None),
        (InvalidInput, {"cor": "azul"}, None),
    ]:
        with pytest.raises(refused):
            await desk.act(details.correct, 1, "bia", typed, version)
    corrected = {"veiculos": 21, "tipo": "pesados"}
    assert await desk.leads() == [("FROTA", "qualified", corrected)]
    events = [json.loads(event.body) for event in await desk.all("events")]
    assert [e["data"]["qualification_data"] for e in events if e["type"] == "lead.updated"] == [corrected]
    assert handed_back or "21" in (await desk.handoff()).summary.split("Dados:")[1].splitlines()[0]


async def test_tags_and_waits_are_exported_and_erased_with_their_customer(desk):
    await desk.say(PERSON)
    await desk.act(details.tag, 1, "rui", ["Orçamento ", "orcamento", "vip"])
    await desk.act(details.untag, 1, "rui", "VIP")
    await desk.act(aside.set_aside, 1, "rui", at("11T09:00"), "a peça")
    export = await desk.database.write(privacy.export_contact, 1, "rui")
    assert [tag["name"] for tag in export["tags"]] == ["orçamento"]
    assert export["handoffs"][0]["aside_reason"] == "a peça"
    await privacy.erase_contact(desk.services, 1, "rui")
    assert await desk.all("tags") == [] and "peça" not in repr(await desk.all("audit"))


async def test_a_copy_of_the_database_holds_waits_tags_and_presence(desk, sqlite_url, postgres_url):
    await arrives(desk, "rui", away=True, teams=["compras"])
    await post(desk, "O site caiu.")
    for text in (SITE[0], PERSON):
        await desk.say(text)
    await desk.act(details.tag, 1, "rui", ["vip"])
    await desk.act(aside.set_aside, 1, "rui", at("11T09:00"), "a peça")
    with engine_of(sqlite_url) as source, engine_of(postgres_url) as target:
        copied = transfer(source, target)
    assert [copied[name] for name in ("tags", "presence", "notified")] == [1, 1, 1]
    assert contents(postgres_url) == contents(sqlite_url)


async def test_two_records_of_one_customer_keep_the_tags_of_both(desk):
    await desk.say(PERSON)
    await desk.say(PERSON, sender=Identity(ids=("bsuid:BR.1",)))
    await desk.act(details.tag, 1, "rui", ["a", "b"])
    await desk.act(details.tag, 2, "rui", ["b", "c"])
    await desk.say("oi", sender=Identity(ANA, ("bsuid:BR.1",)))
    kept = (await desk.session()).id
    assert [tag.name for tag in await desk.all("tags") if tag.session_id == kept] == ["a", "b", "c"]


async def test_replies_are_signed_when_the_business_asks(sqlite_url):
    async with front_desk(sqlite_url, model=False, sign_replies=True) as desk:
        await desk.say(PERSON)
        await desk.act(operators.reply, 1, "ana.lima@loja.com", "Bom dia!")
        assert await desk.wait() == ["*Ana Lima:*\nBom dia!"]


async def test_a_refused_template_is_not_called_sent_and_the_next_reply_tries_again(sqlite_url):
    gateway = FakeGateway(template={"name": "retomar"})
    async with front_desk(sqlite_url, model=False, gateway=gateway) as desk:

        async def reasons():
            return [message.error for message in await desk.transcript() if message.status == "held"]

        await desk.say(PERSON)
        await desk.wait(hours=30)
        gateway.script.append(SendFailed(Remedy.GIVE_UP, "Modelo recusado."))
        await desk.act(operators.reply, 1, "rui", "Bom dia!")
        assert await desk.wait() == []
        assert await reasons() == [outbox.HELD_TEMPLATE_FAILED]
        await desk.act(operators.reply, 1, "rui", "Está aí?")
        assert len(await desk.wait()) == 1
        assert await reasons() == [outbox.HELD_BEHIND_TEMPLATE] * 2


SITE = ["o site não abre", "site fora do ar"]


async def post(desk, text, examples=SITE):
    return await notices.post_notice(desk.services, "oficina", "rui", text, examples, 60)


@pytest.mark.parametrize(
    ("said", "closes"),
    [
        (["o site não abre", PERSON], True),
        (["vocês me cobraram em dobro na fatura, quero reclamar", "o site não abre"], False),
        ([f"a fatura veio errada, {PERSON}", "o site não abre"], False),
        (["preciso revisar os caminhões da empresa", "12", "pesados", "o site não abre"], False),
        (["preciso revisar os caminhões da empresa", "o site não abre", "12", "pesados"], False),
    ],
)
async def test_resolving_an_outage_closes_only_what_was_about_it(desk, said, closes):
    notice = await post(desk, "O site caiu.")
    for text in said:
        await desk.say(text)
    assert (await desk.session()).state == "HANDOFF_PENDING"
    result = await notices.reply_to_all(desk.services, notice.id, "rui", "Voltou!", expected=1, resolve=True)
    assert (result.resolved, result.left_open) == (closes, not closes)


async def test_a_second_notice_keeps_the_firsts_list_and_is_never_followed_by_it(desk):
    first = await post(desk, "O site caiu.")
    await desk.say("o site não abre")
    second = await post(desk, "O site volta às 15h.", SITE[::-1])
    for phone in (ANA, BETO):
        assert "volta às 15h" in (await desk.say("o site não abre", phone=phone))[0]
        assert "O site caiu" not in " ".join(await desk.say("site fora do ar", phone=phone))
    told = [await desk.database.read(outages.tagged_sessions, notice.id) for notice in (first, second)]
    assert told == [[1], [1, 2]]
