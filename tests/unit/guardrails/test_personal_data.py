import json

import pytest

from core.guardrails.personal_data import mask_documents, restore_documents
from core.guardrails.redactor import Redactor
from tests.support.figures import ungrounded


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("é 529.982.247-25.", "é [CPF_1]."),
        ("52998224725 ou 529 982 247 25", "[CPF_1] ou [CPF_1]"),
        ("529.982.247-00 e meu cpf: 12345678900", "[CPF_1] e meu cpf: [CPF_2]"),
        ("11.222.333/0001-81, 11222333000181", "[CNPJ_1], [CNPJ_1]"),
        ("12.ABC.345/01DE-35 ou 12abc34501de35", "[CNPJ_1] ou [CNPJ_1]"),
        ("4111 1111 1111 1111 e 378282246310005", "[CARTAO_1] e [CARTAO_2]"),
        ("41988887777, +5541988887777, (41) 98888-7777", None),
        ("meu celular é 52998224725", None),
        ("pedido 12345678900, R$ 1.200,00, em 25/12/2026", None),
    ],
)
def test_documents_become_tokens(text, masked):
    assert mask_documents(text, {}) == (masked or text)


def test_tokens_last_the_session_and_come_back_as_first_written():
    tokens = {}
    mask_documents("cpf 12345678900", tokens)
    assert mask_documents("529.982.247-25 e 12345678900", tokens) == "[CPF_2] e [CPF_1]"
    assert restore_documents("[CPF_2], CPF_1, [CPF_9]", tokens) == "529.982.247-25, 12345678900, [CPF_9]"


def test_a_conversation_is_redacted_consistently():
    said = "Meu nome é João da Silva, fone (41) 98888-7777, joao@gmail.com, CPF 529.982.247-25"
    header = json.dumps({"s": 1, "data": {"nome": "João da Silva", "obs": "oi\nJoão"}})
    reply = header + "Obrigado, JOAO! Anotei 41988887777, Joao@gmail.com e 52998224725."
    redactor = Redactor([])
    redactor.learn(said)
    said, reply = redactor.redact(said), redactor.redact(reply)

    assert not any(secret in (said + reply).lower() for secret in ("joão", "joao", "silva", "7777", "529"))
    fields, end = json.JSONDecoder().raw_decode(reply)
    assert f"é {fields['data']['nome']}," in said
    assert ungrounded(reply[end:], [], [said]) == []
    assert "[CPF_1]" in mask_documents(reply, {})


def test_what_belongs_to_the_business_or_the_header_stays():
    ours = "Rua das Flores, (41) 3333-4444, oi@loja.example.com, CNPJ 11.222.333/0001-81"
    redactor = Redactor(["Ana Flores", "Agro Nome"], keep=[ours])
    header = '{"s":2,"segment":"AGRO","nome":"x"}'
    assert redactor.redact(header + ours) == header + ours
    assert redactor.redact("Ana Flores quer banana") == "Alex Albuquerque quer banana"


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("sou a Marta da Agrovale", "sou a Alex da Agrovale"),
        ("me chamo pedro e quero um plano", "me chamo alex e quero um plano"),
        ("sou o responsável pela compra", None),
        ("sou agrônomo", None),
        ("sou a favor de mudar", None),
    ],
)
def test_only_names_are_learned(text, redacted):
    redactor = Redactor([])
    redactor.learn(text)
    assert redactor.redact(text) == (redacted or text)


def test_a_phone_is_replaced_however_tightly_it_is_written():
    text = "tel.41988887777/3333-4444 wa.me/5541988887777, de 2025-2026"
    assert Redactor([]).redact(text) == "tel.41980000001/3000-0002 wa.me/5541980000001, de 2025-2026"


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("av. sete de setembro 1500 ap 2", "av. zanex de quirex 1001 ap 3"),
        ("nascimento: 3 de março de 1970", "nascimento: 01/01/1990"),
        ("é 03/04/87", "é 01/01/1990"),
        ("pedido 7731902", "pedido 1000001"),
        ("placa BRA2E19", "placa BRA2E11"),
        ("chave 123e4567-e89b-12d3-a456-426614174000", "chave 00000000-0000-0000-0000-000000000001"),
        ("vocês ficam na Rua das Flores, 100?", None),
        ("moro na Rua das Flores, 250", "moro na Rua das Flores, 101"),
        ("a rua está sem luz desde 10/03, e a conta veio R$ 1.234.567,00", None),
        ("quero 200000 sacas, opção número 2, para 15/03/26", None),
        ("minha mãe quer um plano", None),
    ],
)
def test_what_points_at_a_person_is_replaced_and_the_rest_stays(text, redacted):
    redactor = Redactor([], keep=["Ficamos na Rua das Flores, 100."], year=2026)
    redactor.learn(text)
    assert redactor.redact(text) == (redacted or text)
