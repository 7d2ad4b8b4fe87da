"""One form, on either engine."""

import json

import pytest

from core.application.desk import operators
from core.domain.messages import Kind

CROPS = "quero analisar o microbioma do solo da fazenda"
FLEET = "manutenção da frota"


def form_of(*fields):
    return {"FROTA": {"examples": [FLEET], "team": "comercial", "fields": list(fields)}}


async def asked_for_the_city(talk):
    desk = await talk("gogenetic")
    await desk.say(CROPS)
    await desk.say("soja")
    assert "Anotado: 12." in (await desk.say("12"))[0]
    return desk


@pytest.mark.parametrize(
    ("said", "changed"),
    [
        ("nao pera sao 15", {"amostras": 15}),
        ("15*", {"amostras": 15}),
        ("na vdd é milho", {"cultura": "milho"}),
        ("e o frete quem paga", {}),
        ("sim", {}),
        ("pera ai q vou perguntar", {}),
        ("ja falei ué", {}),
    ],
)
async def test_a_text_field_takes_only_an_answer(talk, said, changed):
    desk = await asked_for_the_city(talk)
    await desk.say(said)
    assert (await desk.session()).data == {"cultura": "soja", "amostras": 12} | changed


async def test_the_value_is_kept_without_its_surroundings_and_read_back_with_the_protocol(talk):
    desk = await asked_for_the_city(talk)
    (reply,) = await desk.say("aqui de Londrina mesmo")
    assert "- Amostras: 12\n- Cidade: Londrina\n" in reply and (await desk.handoff()).protocol in reply
    await desk.say("rua das flores")
    assert (await desk.contact()).name is None


async def test_a_caption_and_an_old_button_answer_no_text_field(talk):
    desk = await talk("conecta")
    await desk.say("quero assinar o plano de 500 mega")
    await desk.say("olha a fachada", kind=Kind.IMAGE)
    await desk.say("300 Mega")
    assert (await desk.session()).data == {"plano": "300 Mega"}


async def test_a_choice_that_nobody_made_is_not_stored(talk):
    when = {"name": "periodo", "question": "De manhã ou à tarde?", "type": "choice"}
    desk = await talk(segments=form_of(when | {"options": ["de manhã", "à tarde", "qualquer horário"]}))
    await desk.say(FLEET)
    await desk.say("o portão não abre")
    assert (await desk.session()).data == {}


@pytest.mark.parametrize(
    ("kind", "said", "stored"),
    [
        ("number", "uns 15 mil", 15000),
        ("number", "2 mil e quinhentas", 2500),
        ("date", "pode ser sexta", "13/03/2026"),
        ("date", "dia 2 de abril", "02/04/2026"),
        ("phone", "(41) 99100-0002", "5541991000002"),
        ("cpf", "é 52998224725", "529.982.247-25"),
        ("cpf", "52998224724", None),
        ("cnpj", "11222333000181", "11.222.333/0001-81"),
        ("cep", "80010000", "80010-000"),
        ("email", "Ana@Exemplo.example", "ana@exemplo.example"),
    ],
)
async def test_each_type_is_validated_and_stored_in_one_spelling(talk, kind, said, stored):
    desk = await talk(segments=form_of({"name": "dado", "question": "Qual é?", "type": kind}))
    await desk.say(FLEET)
    await desk.say(said)
    assert (await desk.session()).data.get("dado") == stored


async def test_the_form_takes_what_was_said_before_it(talk):
    desk = await talk("conecta")
    await desk.say("quanto custa o plano de 500 mega?")
    (reply,) = await desk.say("quero contratar internet para minha casa")
    assert "Anotado: 500 Mega." in reply and "bairro" in reply


async def test_a_late_correction_updates_the_lead_the_briefing_and_the_crm(talk, database_url):
    receiver = {"url": "http://127.0.0.1:9/", "secret": "whsec_c2VncmVkbw=="}
    desk = await talk(database=database_url, events=[receiver])
    desk.services.event_sender = None
    for text in (FLEET, "30", "leves", "opa errei, são 35"):
        await desk.say(text)
    (lead,) = await desk.all("leads")
    assert (lead.status, lead.data["veiculos"]) == ("qualified", 35)
    assert "veiculos: 35" in (await desk.handoff()).summary
    events = [json.loads(event.body) for event in await desk.all("events")]
    told = [(e["type"], e["data"]["qualification_data"]["veiculos"]) for e in events if "lead" in e["type"]]
    assert told == [("lead.qualified", 30), ("lead.updated", 35)]


async def test_a_second_request_starts_empty_and_leaves_the_first_lead_alone(talk, database_url):
    desk = await talk(database=database_url)
    for text in (FLEET, "8", "pesados"):
        await desk.say(text)
    await desk.act(operators.return_to_bot, (await desk.handoff()).id, "ana")
    await desk.say(FLEET)
    await desk.say("são 3 veículos leves")
    first, second = await desk.all("leads")
    assert (first.data, second.data) == ({"veiculos": 8, "tipo": "pesados"}, {"veiculos": 3, "tipo": "leves"})


async def test_a_form_left_after_a_fault_reaches_its_team(talk):
    desk = await talk("conecta")
    await desk.say("estou sem internet")
    await desk.wait(minutes=61)
    handoff = await desk.handoff()
    assert (handoff.team, handoff.status) == (
        "suporte",
        "pending",
    ) and "estou sem internet" in handoff.summary


@pytest.mark.parametrize(("audience", "asks"), [("consumer", False), ("business", True)])
async def test_only_a_business_is_asked_for_its_company(talk, audience, asks):
    desk = await talk(audience=audience)
    assert ("sua empresa" in (await desk.say("bom dia"))[0]) is asks


async def test_a_name_given_in_triage_is_stored_with_a_model_too(talk):
    desk = await talk(model=True)
    await desk.say("oi, aqui é a Joana Prado, da Padaria Sol", llm='{"s":1}Como posso ajudar?')
    contact = await desk.contact()
    assert (contact.name, contact.company) == ("Joana Prado", "Padaria Sol")
