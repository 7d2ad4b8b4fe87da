import pytest

from core.domain.instance import Instance
from core.guardrails.cues import offers_person


def test_a_new_contact_is_asked_for_name_and_company_once(talk):
    chat = talk()
    assert "seu nome e a sua empresa" in chat.say("oi").text
    assert "nome" not in chat.say("oi?").text


def test_only_what_is_missing_is_asked(talk):
    assert talk().say("bom dia, sou a Ana").text.startswith("Olá, Ana! Você fala por qual empresa?")


def test_a_known_contact_is_greeted_by_name(talk):
    assert talk(customer_name="Ana Lima").say("oi").text == "Olá, Ana! Como posso ajudar?"


@pytest.mark.parametrize(
    ("introduction", "contact"),
    [
        ("Ana, da Sítio Azul", {"nome": "Ana", "empresa": "Sítio Azul"}),
        ("joão da silva", {"nome": "João da Silva"}),
        ("me chamo Kauê e trabalho na Agrosul", {"nome": "Kauê", "empresa": "Agrosul"}),
        ("Rita, pessoa física", {"nome": "Rita"}),
        ("Sou Arquiteta", {}),
        ("prefiro não dizer", {}),
    ],
)
def test_the_introduction_reaches_the_form(talk, introduction, contact):
    chat = talk()
    chat.say("oi")
    assert "data" not in chat.say(introduction).header
    assert chat.say("quero analisar o solo").header.get("data", {}) == contact


def test_a_name_is_never_a_condition(talk):
    chat = talk()
    chat.say("oi")
    step = chat.say("quanto custa o exoma?")
    assert (step.header, step.answer.quoted) == ({"s": 5}, ("HUMANO_SERVICES",))
    assert "R$ 3.800,00" in step.text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "meu laudo veio com o nome de outra pessoa",
            {"handoff_reason": "reclamacao", "intent": "reclamacao"},
        ),
        ("quero cancelar a análise", {"handoff_reason": "cancelamento", "intent": "cancelamento"}),
        ("minhas amostras já chegaram aí?", {"handoff_reason": "pos_venda", "intent": "status"}),
        ("não sei escrever, só áudio", {"handoff_reason": "recusa_texto"}),
        (
            "sou da agronorte sementes, quero analisar solo",
            {
                "handoff_reason": "empresa_estrategica",
                "empresa_detectada": "AgroNorte Sementes",
                "segment": "AGRO",
            },
        ),
    ],
)
def test_what_needs_a_person_is_handed_off(talk, text, expected):
    assert talk().say(text).header.items() >= {"s": 3, **expected}.items()


def test_asking_about_the_cancellation_fee_cancels_nothing(talk):
    assert "R$ 25,00" in talk("conecta").say("tem multa se eu cancelar?").text


@pytest.mark.parametrize(
    ("text", "service"),
    [("vocês fazem hemograma?", "hemograma"), ("preciso de um exame de urina", "exame de urina")],
    ids=["from-the-settings", "from-the-knowledge"],
)
def test_an_excluded_service_is_declined(talk, text, service):
    step = talk().say("oi", text)
    assert step.header == {"s": 4, "out_of_scope_service": service}
    assert "Não fazemos" in step.text


def test_mentioning_an_excluded_service_loses_no_lead(talk):
    assert talk().say("já fiz hemograma, agora preciso de um exoma").new_segment == "HUMANO"


def test_a_gap_in_the_knowledge_is_admitted(talk):
    step = talk().say("quanto custa a clonagem de um cavalo?")
    assert step.answer.unanswered
    assert offers_person(step.text)
    assert "R$" not in step.text


def test_two_questions_get_two_answers(talk):
    text = talk().say("quanto custa o exoma e onde vocês ficam?").text
    assert "R$ 3.800,00" in text
    assert "Rua das Hélices" in text


def test_a_bare_price_question_asks_which_service_and_then_answers(talk):
    chat = talk()
    assert "R$" not in chat.say("quanto custa?").text
    assert "R$ 45,00" in chat.say("sanger").text
    assert chat.say("quero").header["data"] == {"analise": "Sanger"}


def test_opening_hours_come_from_the_settings(talk):
    assert "Segunda a sexta, das 8h às 12h" in talk().say("abre sábado?").text


@pytest.mark.parametrize("reply", ["Genética animal", "4", "a quarta", "é pra gado"])
def test_an_option_is_taken_by_tap_number_or_words(talk, reply):
    chat = talk()
    assert chat.say("quero um orçamento").answer.options[3] == "Genética animal"
    assert chat.say(reply).new_segment == "ANIMAL"


def test_doubt_asks_once_and_then_hands_off(talk):
    chat = talk()
    assert chat.say("xpto zzz").answer.options
    assert chat.say("blergh").header["handoff_reason"] == "incerteza"


@pytest.mark.parametrize("business", ["gogenetic", "goyou", "conecta"])
def test_every_example_leads_to_its_segment(talk, sample, business):
    for name, segment in sample(business).instance.segments.items():
        assert {talk(business).say(example).new_segment for example in segment.examples} == {name}


def test_something_broken_is_a_job_only_where_things_are_repaired(talk):
    assert talk("conecta").say("meu roteador não liga").new_segment == "SUPORTE"
    seller = Instance(name="Net", segments={"PLANOS": {"examples": ["quero contratar internet"]}})
    assert talk(seller).say("minha internet caiu").header["handoff_reason"] == "reclamacao"


def test_the_smallest_instance_takes_a_lead_and_admits_the_rest(talk):
    bare = Instance(name="Loja", segments={"GERAL": {}})
    assert talk(bare).say("quero um orçamento").header == {"s": 2}
    assert talk(bare).say("qual o horário?").answer.unanswered
