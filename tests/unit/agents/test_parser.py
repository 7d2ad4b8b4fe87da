import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.agents.parser import is_stuck, parse_reply


@pytest.mark.parametrize(
    "raw",
    [
        '{"s":1}Olá!',
        ' \n {"s": 1} \n\n Olá! ',
        '```json\n{"s":1}\n```\nOlá!',
        '```\n{"s":1}Olá!\n```',
        '`{"s":1}`Olá!',
        '{"s":1}}Olá!',
        '{"s":1}Olá!{"s":5}',
        '\ufeff{"s":1}Olá!',
    ],
)
def test_the_header_is_split_from_the_text(raw):
    reply = parse_reply(raw)
    assert (reply.header, reply.text) == ({"s": 1}, "Olá!")


def test_braces_inside_a_value_do_not_end_the_header():
    reply = parse_reply('{"s":1,"data":{"obs":"a } b"}}Certo.')
    assert (reply.header["data"], reply.text) == ({"obs": "a } b"}, "Certo.")


@pytest.mark.parametrize(
    "raw",
    [
        "",
        "Olá!",
        'Claro! {"s":1}Olá',
        '{"s":1',
        "[1]Olá",
        "{s:1}Olá",
        '{"s":1}Olá {"s":3,"handoff_reason":',
        '{"s":1}, "intent":"servico"} Olá',
        '{"s":1}Use s=3 para encaminhar.',
        '{"s":' + "[" * 9000,
        '{"s":1}' + "a" * 30_000,
    ],
    ids=lambda raw: raw[:30],
)
def test_no_header_or_a_piece_of_one_is_no_answer(raw):
    assert parse_reply(raw) is None


@given(
    st.lists(
        st.sampled_from(['{"s":1}', '{"s"', ":", "}", "```", "json", " ", "oi", "\n"]) | st.text(max_size=5)
    )
)
def test_no_header_survives_in_the_text(pieces):
    reply = parse_reply('{"s":1}' + "".join(pieces))
    assert reply is None or '{"s"' not in reply.text


def test_control_characters_do_not_reach_the_customer():
    assert parse_reply('{"s":5}Olá!\x0b\n\tTudo\x1b bem?').text == "Olá!\n\tTudo bem?"


def test_a_list_that_repeats_its_wording_is_not_a_stuck_model():
    assert not is_stuck("\n".join(f"Plano {name}\nA instalação é grátis." for name in "ABCD"))


ANSWER = '{"intencao": "preco", "resposta": "A visita custa R$ 180,00."}'


@pytest.mark.parametrize(
    "raw",
    [
        ANSWER,
        f"```json\n{ANSWER}\n```",
        f"Segue o JSON: {ANSWER} Espero ter ajudado.",
        f"{ANSWER}\n{ANSWER}",
        f'<think>Talvez {{"intencao": "conversa"}}.</think>\n{ANSWER}',
        f"O cliente quer o preço.</think>{ANSWER}",
        f"{ANSWER}</think>",
        ANSWER.replace("A visita", "<think>hm</think>A visita"),
        '{"s":5}A visita custa R$ 180,00.\n</think>\n{"s":5}A visita custa R$ 180,00.',
        '{"s":5}A visita custa R$ 180,00.\n{"s":5}A visita custa R$ 180,00.',
        '{"s":5}<think>Está na tabela.</think>A visita custa R$ 180,00.',
        '{"s":5}A visita custa R$ 180,00.<think>Será que',
        '<think>Uso {"s":1}? Não.</think>\n{"s":5}A visita custa R$ 180,00.',
        'O cliente quer o preço, que está na tabela.\n{"s":5}A visita custa R$ 180,00.',
        '{"s":5}A visita custa R$ 180,00.<|im_end|>',
    ],
)
def test_reasoning_and_a_repeated_answer_are_dropped(raw):
    assert parse_reply(raw).text == "A visita custa R$ 180,00."


@pytest.mark.parametrize(
    "raw",
    [
        f"<think>Vou responder {ANSWER}",
        ANSWER[:-9],
        '{"intencao": "pergunta", "resposta": ["a", "b"]}',
        '{"answer": "A visita custa R$ 180,00."}',
    ],
)
def test_unfinished_reasoning_or_another_shape_is_no_answer(raw):
    assert parse_reply(raw) is None


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (r"Pre\u00e7os:\n\n1. \"Leve\" \ud83d\ude00", 'Preços:\n\n1. "Leve" 😀'),
        (r"Opção A:\nLeve", "Opção A:\nLeve"),
        (r"Salve em C:\notas\teste.txt", r"Salve em C:\notas\teste.txt"),
    ],
)
def test_escapes_that_were_written_out_are_read(written, read):
    for raw in ('{"s":5}' + written, json.dumps({"intencao": "preco", "resposta": written})):
        assert parse_reply(raw).text == read
