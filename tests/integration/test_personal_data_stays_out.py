"""What must not be stored, handed over or brought back."""

import json

import pytest

from core.application.access import privacy
from core.application.business import editing
from core.application.desk import operators
from core.application.messaging import direct
from core.domain.errors import Conflict
from core.domain.identity import Identity
from core.domain.messages import Echo
from core.guardrails.secrets import mask_secrets
from core.store import tables
from tests.support.front_desk import ANA, front_desk

OK = '{"s":1}Certo.'


@pytest.fixture
async def desk(database_url):
    async with front_desk(database_url) as desk:
        yield desk


async def everything(desk):
    return repr([await desk.all(name) for name in tables.metadata.tables])


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("4111 1111 1111 1111 e 378282246310005", "•••• 1111 e •••• 0005"),
        ("cartão 5555-5555-5555-4444, CVV: 123.", "cartão •••• 4444, CVV: ••••."),
        ("6362970000457013 val 12/28 987", "•••• 7013 val 12/28 ••••"),
        ("4111111111111111\n321\n12/2030", "•••• 1111\n••••\n12/2030"),
        ("o código de segurança é 4321", "o código de segurança é ••••"),
        ("minha senha é Gato#2024, não entra", "minha senha é ••••, não entra"),
        ("login ana senha 123456", "login ana senha ••••"),
        ("a senha do wi-fi é girassol", "a senha do wi-fi é ••••"),
        ("Senha:abacaxi\nme ajuda", "Senha:••••\nme ajuda"),
        ("imei 490154203237518 ou 356938035643809", None),
        ("pedido nº 4111111111111111, código 9000123456789016, 4111111111111112", None),
        ("4111 1111 1111 1111 4111 1111 1111 1111 4111 1111 1111", None),
        ("cnpj 11222333000181, cpf 529.982.247-25, fone 5541988887777", None),
        ("esqueci a senha ontem. A senha é inválida, e a senha é obrigatória?", None),
        ("troquei a senha 10/03, a senha é muito longa", None),
        ("minha senha de atendimento é A1234", None),
    ],
)
def test_only_what_is_surely_a_secret_is_masked(text, masked):
    assert mask_secrets(text) == mask_secrets(masked or text) == (masked or text)


async def test_a_card_its_code_and_a_password_reach_neither_the_database_nor_the_model(desk):
    await desk.say("cartão 4539 5787 6362 1486 cvv 737, minha senha é Gato#2024", llm=OK)
    for seen in (await everything(desk), repr(desk.model.requests)):
        assert [secret for secret in ("5787 6362", "cvv 737", "Gato#") if secret in seen] == []
        assert "•••• 1486" in seen


async def test_a_customers_copy_has_no_settings_and_the_notes_come_apart(desk):
    await editing.change_settings(desk.services, "oficina", {"strategic_companies": ["Viação Ipê"]}, "rui")
    await desk.say("atendente")
    await desk.act(operators.add_note, (await desk.session()).id, "rui", "O vizinho Otávio deve.")
    contact = await desk.contact()
    copy = await desk.database.write(privacy.export_contact, contact.id, "rui")
    text = json.dumps(copy, ensure_ascii=False)
    assert ("atendente" in text, "Ipê" in text, "Otávio" in text) == (True, False, False)
    notes = (await desk.database.write(privacy.export_notes, contact.id, "rui"))["items"]
    assert (copy["notes_to_review"], [note["text"] for note in notes]) == (1, ["O vizinho Otávio deve."])


async def test_a_redelivery_brings_back_nothing_that_was_erased(desk):
    events = desk.message("sou a Zulmira"), Echo("eco", Identity(ANA), ANA, text="Oi, Zulmira")
    await desk.receive(*events)
    await direct.submit(desk.services, "oficina", ANA, "é a Zulmira", "1")
    await privacy.erase_contact(desk.services, (await desk.contact()).id, "rui")
    with pytest.raises(Conflict, match="erased"):
        await direct.submit(desk.services, "oficina", ANA, "é a Zulmira", "1")
    await desk.wait(days=6)
    await desk.receive(*events)
    assert await desk.all("contacts") == []
    assert ANA not in await everything(desk)
    assert await desk.say("meu carro", llm=OK) != []


async def test_an_opt_out_outlives_an_erasure_until_it_is_taken_back(desk):
    await desk.say("parar")
    await privacy.erase_contact(desk.services, (await desk.contact()).id, "rui")
    assert (await desk.know("554188887777", name="Ana")).opted_out
    assert not (await desk.know("5511977776666", name="Beto")).opted_out
    await privacy.erase_contact(desk.services, (await desk.know(opted_out=False)).id, "rui")
    assert not (await desk.know(name="Ana")).opted_out
