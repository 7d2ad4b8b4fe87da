"""A bicycle shop's customers, who say things once and expect to have been heard."""

import pytest

from core.adapters.instance_files import read_instance
from core.agents.local import texts
from core.agents.local.engine import LocalEngine
from core.agents.local.search import KnowledgeSearch
from core.domain.instance import Instance
from core.evals.quality.local_engine import Dialogue

SETTINGS = """
name: Pedal Forte
business_hours: {mon-fri: ["09:00-19:00"]}
segments:
  OFICINA:
    description: Revisão e conserto de bicicletas
    examples: [quero revisar minha bike, o pneu furou, a marcha não entra]
    fields:
      - {name: problema, question: "O que a bicicleta tem?"}
      - {name: coleta, question: "Você traz ou buscamos?", type: choice, options: [Eu levo, Buscar em casa]}
  VENDA:
    label: Comprar bicicleta
    description: Bicicletas novas
    fields:
      - {name: altura, question: "Qual é a sua altura?"}
  ALUGUEL:
    description: Aluguel de bicicletas por dia
    fields:
      - {name: bicicletas, question: "Quantas bicicletas?", type: number}
      - {name: data, question: "Para qual dia?"}
"""
KNOWLEDGE = """# Loja
## Revisão simples
Custa R$ 90. Fica pronta em 1 dia.
## Revisão completa
Custa R$ 220. Fica pronta em 3 dias úteis.
## Leva e traz
Buscamos por R$ 20.
## Nosso compromisso
Refazemos qualquer serviço em 90 dias.
## Como fechar
Pedimos sinal de 30%.
## Região
Atendemos toda a região metropolitana.
## Aluguel
A diária custa R$ 60, com capacete e cadeado.
"""


@pytest.fixture
def chat(tmp_path):
    folder = tmp_path / "bike"
    (folder / "knowledge").mkdir(parents=True)
    (folder / "instance.yaml").write_text(SETTINGS, encoding="utf-8")
    (folder / "knowledge" / "LOJA.md").write_text(KNOWLEDGE, encoding="utf-8")
    shop = read_instance(folder, {})
    return Dialogue(LocalEngine(shop.instance, shop.packages, KnowledgeSearch(shop.packages)), shop.instance)


@pytest.mark.parametrize(
    ("messages", "data"),
    [
        (["pneu furou"], {"problema": "pneu furou"}),
        (["minha bike está com problema"], {}),
        (
            ["quero revisar minha bike", "freio ruim e marcha pulando"],
            {"problema": "freio ruim e marcha pulando"},
        ),
        (["alugar 4 bikes sábado de manhã"], {"bicicletas": 4, "data": "sábado de manhã"}),
        (["quanto é o aluguel?", "quero 2 pra domingo"], {"bicicletas": 2, "data": "domingo"}),
        (["quero alugar umas bicicletas"], {}),
        (["quero comprar", "1,75 já falei"], {"altura": "1,75"}),
    ],
)
def test_what_was_said_once_is_not_asked_again(chat, messages, data):
    for message in messages:
        assert chat.say(message).header["s"] != 3
    assert chat.request.data == data


@pytest.mark.parametrize(
    ("messages", "reply"),
    [
        (["quanto tá a revisão", "a completa", "e quanto tempo demora"], "3 dias úteis"),
        (["abrem hoje?", "e amanhã?"], "das 9h às 19h"),
        (["pneu furou", "vcs buscam?"], "R$ 20"),
        (["quanto é o aluguel?", "poxa"], texts.OFFER_PERSON),
        (["quero alugar", "na verdade quero comprar"], texts.CHANGE_SUBJECT),
        (["quero alugar", "só revisão mesmo"], texts.CHANGE_SUBJECT),
        (["e se eu não gostar?"], "Refazemos"),
        (["precisa dar entrada?"], "30%"),
        (["moro em Sabará, vcs atendem?"], "metropolitana"),
    ],
)
def test_a_short_follow_up_or_a_usual_question_is_understood(chat, messages, reply):
    assert reply in [chat.say(message) for message in messages][-1].text


def test_a_passage_that_only_touches_the_subject_comes_with_a_doubt_and_goes_to_review(chat):
    step = chat.say("o cadeado é reforçado?")
    assert texts.MAY_HELP in step.text and "cadeado" in step.text and texts.OFFER_PERSON in step.text
    assert step.answer.unanswered
    assert chat.say("sim").header["handoff_reason"] == "pedido_cliente"


@pytest.mark.parametrize(
    "message",
    [
        "adorei a revisão, ficou ótima!",
        "parabéns pelo conserto",
        "o aluguel foi ótimo, meu filho amou. valeu",
    ],
)
def test_praise_is_thanked_and_opens_no_form(chat, message):
    assert texts.GLAD in chat.say(message).text


@pytest.mark.parametrize(
    "message",
    ["adorei, quero alugar de novo", "parabéns pelo atraso", "a revisão ficou ótima, agora o pneu furou"],
)
def test_praise_hides_no_order_or_complaint(chat, message):
    assert texts.GLAD not in chat.say(message).text


@pytest.mark.parametrize(
    ("message", "is_a_lead"),
    [
        ("quero um orçamento", True),
        ("queria agendar", True),
        ("quero aprender violão", True),
        ("quero uma pizza", False),
        ("preciso de um atestado", False),
        ("quero trabalhar com vocês", False),
    ],
)
def test_a_business_with_one_segment_asks_before_taking_anything_for_a_lead(message, is_a_lead):
    school = Instance(name="Escola Acorde", segments={"AULAS": {"description": "Aulas de violão"}})
    answer = Dialogue(LocalEngine(school, (), KnowledgeSearch(())), school).say(message)
    assert (texts.FORM_DONE in answer.text) == is_a_lead
