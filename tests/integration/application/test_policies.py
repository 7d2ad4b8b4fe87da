import pytest

from core.application.business import editing
from core.application.desk import notices, operators
from core.domain.errors import Conflict
from core.domain.messages import Kind, MediaRef
from tests.support.front_desk import ANA, TEXTS, FakeGateway, front_desk

OK = '{"s":1}Certo.'
BETO = "5511977776666"
NOTICE = "Nosso site está fora do ar."


async def post_notice(desk):
    examples = ["o site não abre", "site fora do ar"]
    return await notices.post_notice(desk.services, "oficina", "rui", NOTICE, examples, 60)


async def test_a_pilot_answers_only_its_numbers_in_either_spelling_and_can_be_switched_live(desk):
    pilot = {"answer": "pilot", "pilot_numbers": ["(41) 98888-7777"]}
    await editing.change_settings(desk.services, "oficina", pilot, "rui")
    assert len(await desk.say("oi", phone="554188887777", llm=OK)) == 1
    assert await desk.say("oi", phone=BETO) == await desk.say("alô?", phone=BETO) == []
    await editing.change_settings(desk.services, "oficina", {"answer": "nobody"}, "rui")
    assert await desk.say("e agora") == []
    assert [handoff.reason for handoff in await desk.all("handoffs")] == ["bot_desligado"] * 2


async def test_a_contact_marked_never_the_bot_goes_silently_to_the_queue(desk):
    await desk.know(never_bot=True)
    assert await desk.say("que porcaria de atendimento") == []
    assert (await desk.handoff()).reason == "bot_desligado"


async def test_a_topic_with_an_answer_costs_no_model_call(desk):
    assert "https://oficina.example/boletos" in (await desk.say("preciso da segunda via do boleto"))[0]
    assert (await desk.session()).state == "TRIAGE"


async def test_a_topic_without_an_answer_is_queued_first_and_asks_its_fields_afterwards(desk):
    (reply,) = await desk.say("segue a nota fiscal")
    handoff = await desk.handoff()
    assert (handoff.reason, handoff.team, handoff.topic) == ("assunto", "compras", "fornecedor")
    assert reply.index(handoff.protocol) < reply.index("número do pedido")
    assert "- Pedido: 4512" in (await desk.say("é o 4512", llm='{"s":1,"data":{"pedido":4512}}'))[0]
    assert "pedido: 4512" in (await desk.handoff()).summary
    assert await desk.leads() == []


async def test_the_model_can_name_a_topic_that_the_matcher_missed(desk):
    await desk.say("vendo parafusos", llm='{"s":3,"handoff_reason":"assunto","topic":"fornecedor"}')
    assert (await desk.handoff()).team == "compras"


async def test_a_request_for_ones_data_goes_to_a_person(desk):
    await desk.say("quero que apaguem meus dados")
    assert (await desk.handoff()).topic == "dados_pessoais"


async def test_a_team_has_its_own_hours(sqlite_url):
    teams = {"compras": {"business_hours": {"wed": ["14:00-16:00"]}}}
    async with front_desk(sqlite_url, teams=teams) as desk:
        assert "amanhã às 14h" in (await desk.say("segue a nota fiscal"))[0]


async def test_a_notice_answers_even_an_angry_message_but_only_once(desk):
    notice = await post_notice(desk)
    assert (await desk.say("essa porcaria de site não abre"))[0].endswith(NOTICE)
    assert (await desk.session()).notice_id == notice.id
    assert await desk.say("o site não abre", llm=OK) == ["Certo."]


async def test_a_request_for_a_person_wins_over_a_notice_and_a_notice_expires(desk):
    await post_notice(desk)
    assert NOTICE not in (await desk.say("o site não abre, quero falar com um atendente"))[0]
    await desk.wait(minutes=60)
    assert NOTICE not in (await desk.say("o site não abre", phone=BETO, llm=OK))[0]


async def test_a_bulk_reply_is_confirmed_paced_and_never_repeated(database_url):
    async with front_desk(database_url, gateway=FakeGateway(sends_per_second=1)) as desk:
        notice = await post_notice(desk)
        for phone in (ANA, BETO):
            await desk.say("o site não abre", phone=phone)
        await desk.say("que porcaria, quero cancelar", phone=BETO)

        def bulk(expected):
            return notices.reply_to_all(
                desk.services, notice.id, "rui", "Voltou!", expected=expected, resolve=True
            )

        with pytest.raises(Conflict):
            await bulk(1)
        assert await bulk(2) == notices.BulkResult(sent=2, held=0, resolved=1, left_open=1)
        assert (await bulk(2)).sent == 0
        assert [await desk.wait(seconds=s) for s in (0, 1, 60)] == [["Voltou!"], ["Voltou!"], []]


@pytest.mark.parametrize("then", [{"text": "", "kind": Kind.AUDIO}, {"text": "não sei escrever"}])
async def test_a_voice_note_is_asked_for_as_text_once(desk, then):
    assert (await desk.say("", kind=Kind.AUDIO, media=MediaRef("a")))[0].endswith(TEXTS.ask_for_text)
    await desk.receive(desk.message(**then))
    await desk.wait(seconds=2)
    assert (await desk.handoff()).reason == "recusa_texto"


async def test_a_caption_is_text_and_a_file_without_one_goes_to_a_person(desk):
    assert len(await desk.say("olha esse pneu", kind=Kind.IMAGE, llm=OK)) == 1
    assert len(await desk.say("", "", kind=Kind.DOCUMENT)) == 1
    assert (await desk.handoff()).reason == "anexo"


async def test_a_reaction_gets_no_reply_and_an_oversized_text_a_refusal(desk):
    assert (await desk.say("a" * 10_001))[0].endswith(TEXTS.too_long)
    assert await desk.say("👍", kind=Kind.REACTION) == []


async def test_a_name_that_was_invited_as_the_form_closed_reaches_the_contact_and_the_briefing(sqlite_url):
    async with front_desk(sqlite_url, model=False) as desk:
        (reply,) = await desk.say("preciso revisar 12 veículos leves da frota")
        assert "me diga seu nome" in reply
        assert await desk.say("Pedro Alves, da Alves Ltda") == [f"Prazer, Pedro!\n\n{TEXTS.still_queued}"]
        (contact,) = await desk.all("contacts")
        assert (contact.name, contact.company) == ("Pedro Alves", "Alves Ltda")
        assert "Cliente: Pedro Alves" in (await desk.handoff()).summary


async def test_a_topic_does_not_keep_a_strategic_company_from_a_person(sqlite_url):
    async with front_desk(sqlite_url, strict_handoff=True) as desk:
        (reply,) = await desk.say("sou da Transportes Aurora, preciso do boleto")
        assert "https://oficina.example/boletos" in reply
        assert (await desk.handoff()).reason == "empresa_estrategica"


@pytest.mark.parametrize(
    ("text", "stays"),
    [
        ("obrigada, Ana! bom fim de semana", True),
        ("adorei o atendimento, valeu Carlos", True),
        ("Ana", False),
        ("obrigada, Ana! levo o carro amanhã", False),
    ],
)
async def test_thanks_by_name_or_praise_opens_no_new_session(sqlite_url, text, stays):
    async with front_desk(sqlite_url, model=False) as desk:
        await desk.say("atendente")
        await desk.act(operators.resolve, (await desk.handoff()).id, "ana")
        replies = await desk.say(text)
        assert (len(replies), len(await desk.all("sessions"))) == ((0, 1) if stays else (1, 2))
