"""A form confirms what the customer's file holds, and a model is told only what it may be."""

import json
import random

import pytest

from core.application.desk import operators
from core.domain.messages import Origin, Reference
from core.guardrails.personal_data import mask_withheld, restore_documents, withhold
from core.store import conversations, rows
from tests.support.agency import AGENCY, ASKED, CONFIRMED, CONTRACT, FILE, HOME, OPENS, REQUEST, ROOM
from tests.support.front_desk import front_desk


@pytest.fixture
async def desk(sqlite_url):
    async with front_desk(sqlite_url, model=False, **AGENCY) as opened:
        await opened.know(fields=FILE)
        yield opened


async def test_each_answer_to_a_confirmation_stores_the_right_address(desk):
    other = "Rua das Acácias, 10"
    answers = {
        "sim": HOME,
        "é esse mesmo": HOME,
        "👍": HOME,
        "isso, e quanto custa o alinhamento?": HOME,
        other: other,
        f"não, é na {other}": other,
        "não": None,
        "é outro": None,
        "sim, mas agora é o 47": None,
    }
    for number, (answer, stored) in enumerate(answers.items()):
        phone = f"554199100000{number}"
        await desk.know(phone, fields=FILE)
        [question] = await desk.say(REQUEST, phone=phone)
        assert question.endswith(CONFIRMED) and ASKED not in question
        [reply] = await desk.say(answer, phone=phone)
        assert (await desk.session(phone)).data.get("endereco") == stored, answer
        assert (ROOM["question"] if stored else ASKED) in reply, answer
        assert ("R$ 90,00" in reply) == ("custa" in answer)
        assert (await desk.contact(phone)).fields == FILE


async def test_a_side_question_keeps_the_confirmation_and_a_no_ends_it(desk):
    await desk.say(REQUEST)
    assert (await desk.say("quanto custa o alinhamento?"))[0].endswith(CONFIRMED)
    await desk.say("não")
    assert (await desk.say("e quanto custa a troca de óleo?"))[0].endswith(ASKED)
    await desk.say("Avenida Iguaçu, 900")
    assert (await desk.say("cozinha"))[0].endswith("Contrato no seu cadastro: 77341. Está certo?")
    await desk.say("sim")
    expected = {"endereco": "Avenida Iguaçu, 900", "comodo": "cozinha", "contrato": 77341}
    assert await desk.leads() == [("REPARO", "qualified", expected)]


async def test_a_value_that_does_not_fit_the_field_is_asked(desk):
    await desk.know(fields={"contrato": "em renovação"})
    for text in (REQUEST, "sim"):
        await desk.say(text)
    assert (await desk.say("banheiro"))[0].endswith(CONTRACT["question"])


async def test_a_topics_form_confirms_in_the_queue(desk):
    assert (await desk.say("segue o laudo da vistoria"))[0].endswith(CONFIRMED)
    await desk.say("sim")
    assert HOME in (await desk.handoff()).summary


async def test_a_model_is_never_told_a_private_field(sqlite_url):
    async with front_desk(sqlite_url, **AGENCY) as desk:
        await desk.know(fields=FILE)
        [question] = await desk.say(REQUEST, llm=OPENS)
        assert question.endswith(CONFIRMED) and "Onde fica" not in question and question.count("Certo") == 1
        await desk.say("sim")
        await desk.know(fields={"endereco": "Rua Nova, 1"})  # The old value is still in the history.
        await desk.say("é na cozinha", llm='{"s":1,"data":{"comodo":"cozinha"}}')
        assert HOME in (await desk.say("sim"))[0]
        [echo] = await desk.say("qual endereço ficou anotado?", llm='{"s":5}Ficou [CADASTRO_1].')
        assert HOME in echo
        await desk.act(operators.return_to_bot, (await desk.handoff()).id, None)
        await desk.say("quanto custa o alinhamento?", llm='{"s":5}Custa R$ 90,00.')
        await desk.act(operators.take_over, (await desk.session()).id, "ana")
        await desk.act(operators.reply, (await desk.handoff()).id, "ana", f"{'Oi. ' * 26}Vou à {HOME}.")
        await desk.wait(seconds=1)
        await desk.act(operators.resolve, (await desk.handoff()).id, "ana")
        await desk.say("quanto custa a troca de óleo?", llm='{"s":5}Custa R$ 180,00.')
    told = [json.dumps([m.content for m in request], ensure_ascii=False) for request in desk.model.requests]
    assert all("Papel, no cadastro do cliente: «locatária»" in request for request in told)
    assert "Resumo da conversa anterior" in told[-1] and "[CADASTRO_1]" in told[2]
    assert [word for word in ("Rua das P", "Rua Nova", "77341", "Osvaldo") if word in "".join(told)] == []


async def test_quoting_a_confirmation_tells_a_model_no_short_value_either(sqlite_url):
    async with front_desk(sqlite_url, **AGENCY) as desk:
        await desk.know(fields={"endereco": "Batel"})
        await desk.say(REQUEST, llm=OPENS)
        quote = Reference(Origin.QUOTE, external_id="out.1")
        await desk.say("quanto custa o alinhamento?", llm='{"s":5}Custa R$ 90,00.', about=(quote,))
        await desk.say("e a troca de óleo?", llm='{"s":5}Custa R$ 180,00.')
    told = str(desk.model.requests[-2:])
    assert "Em resposta a" in told and "Batel" not in told


async def test_a_model_reads_the_value_that_follows_a_no(sqlite_url):
    written = {"intencao": "informacao", "dados": {"endereco": "Rua das Acácias, 10"}, "resposta": ""}
    async with front_desk(sqlite_url, **AGENCY) as desk:
        await desk.know(fields=FILE)
        await desk.say(REQUEST, llm=OPENS)
        await desk.say("não, agora é na Rua das Acácias, 10", llm=json.dumps(written))
        assert (await desk.session()).data == written["dados"]


async def test_a_mexican_customer_stored_under_both_spellings_becomes_one(desk):
    def imported_before(tx):
        contact = rows.contacts.add(tx, instance="oficina", created_at=tx.now, never_bot=True, fields=FILE)
        conversations.add_alias(tx, contact, "phone:525551000071")

    await desk.database.write(imported_before)
    assert await desk.say("quanto custa o alinhamento?", phone="5215551000071") == []
    assert (await desk.contact("+52 55 5100 0071")).fields == FILE and len(await desk.all("contacts")) == 2


def test_masking_any_values_gives_the_text_back_and_leaves_none():
    chance = random.Random(16)
    parts = ["1", "2", "45", "2,5", "Rua A", "bloco (B)", "a.b*", "CADASTRO", "São João, 12", "Ltda"]
    for _ in range(300):
        values, tokens = chance.sample(parts, 3), {}
        withhold(values, tokens)
        text = "; ".join(chance.choices([*parts, "R$ 2,00", "145"], k=6))
        masked = mask_withheld(text, tokens)
        assert restore_documents(masked, tokens) == text
        assert not set(masked.split("; ")) & set(values) and masked.count("R$ 2,00") == text.count("R$ 2,00")
