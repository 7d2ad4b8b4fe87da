import pytest

from core.agents.request import Line
from core.domain.forms import NOT_INFORMED
from core.domain.messages import Author
from core.domain.states import AgentName


@pytest.fixture
def chat(talk):
    """Has just been asked how many samples."""
    chat = talk()
    chat.say("quero analisar o solo da fazenda")
    chat.say("soja")
    return chat


def test_a_form_is_filled_one_question_at_a_time(chat):
    assert chat.say("umas trinta").text == "Anotado! De qual cidade saem as amostras?"
    assert chat.say("Londrina").header["s"] == 2
    assert chat.request.data == {"cultura": "soja", "amostras": 30, "cidade": "Londrina"}


def test_one_message_can_fill_everything(talk):
    step = talk().say("Sou o Caio da Fazenda Sol, quero analisar 30 amostras de soja em Londrina")
    assert step.header == {
        "s": 2,
        "data": {
            "nome": "Caio",
            "empresa": "Fazenda Sol",
            "cultura": "soja",
            "amostras": 30,
            "cidade": "Londrina",
        },
    }


@pytest.mark.parametrize("text", ["na verdade são 40", "não, 40", "errei, quarenta", "são 40 amostras"])
def test_a_correction_changes_the_earlier_field(chat, text):
    chat.say("30")
    step = chat.say(text)
    assert step.header == {"s": 1, "data": {"amostras": 40}}
    assert "cidade" in step.text


def test_a_place_is_not_taken_for_a_name_or_company(chat):
    chat.say("30")
    assert chat.say("é Paulo Afonso").header["data"] == {"cidade": "Paulo Afonso"}


def test_not_knowing_does_not_block_the_form(chat):
    assert chat.say("não sei").header["data"] == {"amostras": NOT_INFORMED}


def test_a_question_is_answered_and_the_field_asked_again(chat):
    step = chat.say("aceita pix?")
    assert step.header == {"s": 5}
    assert step.text.endswith("Todo pedido tem nota fiscal.\n\nQuantas amostras são?")


def test_an_answer_and_a_question_in_one_burst_keep_both(chat):
    step = chat.say("12", "aceita pix?")
    assert (step.header, step.answer.quoted) == ({"s": 1, "data": {"amostras": 12}}, ("COMPANY_INFO",))


def test_declining_a_person_resumes_the_form(chat):
    assert chat.say("vocês têm ISO 17025?").answer.unanswered
    assert chat.say("não").text.endswith("Quantas amostras são?")


def test_an_excluded_service_in_mid_form_keeps_the_form_going(chat):
    step = chat.say("vocês fazem hemograma?")
    assert step.header["s"] == 4
    assert step.text.endswith("Quantas amostras são?")


def test_a_change_of_subject_is_confirmed_and_then_followed(chat):
    step = chat.say("preciso genotipar meu gado")
    assert step.header == {"s": 97}
    step = chat.say(step.answer.options[0])
    assert (step.new_segment, step.header["data"]) == ("ANIMAL", {"especie": "Bovinos"})


def test_a_change_of_subject_can_be_declined(chat):
    chat.say("preciso genotipar meu gado")
    assert chat.say("não").text.endswith("Quantas amostras são?")


@pytest.mark.parametrize("answers", [[], ["30"]], ids=["at-a-number", "at-free-text"])
def test_a_form_never_delays_a_cancellation(chat, answers):
    for answer in answers:
        chat.say(answer)
    assert chat.say("quero cancelar").header["handoff_reason"] == "cancelamento"


def test_two_unreadable_answers_hand_off(chat):
    assert "número" in chat.say("várias").text
    assert chat.say("um monte").header["handoff_reason"] == "incerteza"


def test_it_takes_over_a_form_from_a_model(talk):
    history = (
        Line(Author.CUSTOMER, "oi, sou a Ana da Agrosul"),
        Line(Author.BOT, "Oi, Ana! Em que cidade você está?"),
    )
    chat = talk(agent=AgentName.QUALIFICACAO, segment="AGRO", history=history, introduce=False)
    assert chat.say("Maringá").header["data"] == {"nome": "Ana", "empresa": "Agrosul", "cidade": "Maringá"}


def test_it_settles_a_change_of_subject_that_a_model_asked_about(talk):
    history = (
        Line(Author.CUSTOMER, "quero sexagem de aves"),
        Line(Author.BOT, "Você quer mudar de assunto?"),
    )
    chat = talk(agent=AgentName.QUALIFICACAO, segment="AGRO", history=history, introduce=False)
    assert chat.say("sim").new_segment == "ANIMAL"


def test_it_opens_a_form_that_a_model_classified(talk):
    step = talk(agent=AgentName.QUALIFICACAO, segment="AGRO").say("quero analisar meu solo")
    assert step.header == {"s": 1}
    assert "cultura" in step.text
