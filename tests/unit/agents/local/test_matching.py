import pytest

from core.agents.local.matching import TopicMatcher
from core.agents.local.outages import NoticeMatcher
from core.domain.instance import Instance
from tests.support.outage_messages import outage_messages, unrelated_messages


@pytest.mark.parametrize(
    ("business", "text", "topic"),
    [
        ("gogenetic", "meu boleto venceu, manda outro", "segunda_via"),
        ("gogenetic", "2ª via pfv", "segunda_via"),
        ("gogenetic", "queria deixar meu cv", "curriculo"),
        ("gogenetic", "vcs estão contratando?", "curriculo"),
        ("gogenetic", "somos distribuidores de reagentes", "fornecedor"),
        ("gogenetic", "deu HPV 16, é grave?", "interpretar_resultado"),
        ("goyou", "me ajuda a entender esse laudo", "interpretar_resultado"),
        ("conecta", "vou mudar de casa mês que vem", "mudanca_endereco"),
        ("gogenetic", "aceita boleto?", None),
        ("gogenetic", "manda outro boleto, esse veio errado", None),
        ("gogenetic", "quanto tempo demora o resultado?", None),
        ("gogenetic", "meu resultado já saiu?", None),
        ("gogenetic", "segunda via do laudo", None),
        ("gogenetic", "vocês emitem nota fiscal?", None),
        ("gogenetic", "quero detectar uma mutação em bactéria", None),
        ("conecta", "vou me mudar e quero cancelar", None),
        ("conecta", "acabei de me mudar e quero contratar internet", None),
        ("conecta", "qual o endereço da loja?", None),
        ("conecta", "quero mudar de plano", None),
    ],
)
def test_a_topic_matches_only_what_it_is_about(sample, business, text, topic):
    folder = sample(business)
    found = TopicMatcher(folder.instance, folder.packages).match(text)
    assert (found and found.name) == topic


def test_a_topic_about_cancelling_may_match_a_cancellation():
    topics = [{"name": "desmarcar", "examples": ["quero cancelar minha aula de amanhã"]}]
    matcher = TopicMatcher(Instance(name="Escola", segments={"A": {}}, topics=topics), ())
    assert matcher.match("preciso cancelar a aula").name == "desmarcar"
    assert matcher.match("quero cancelar meu contrato") is None


def test_two_examples_catch_an_outage_and_nothing_else():
    matcher = NoticeMatcher("Há uma falha na fibra no Centro.", ["sem internet", "a internet caiu"])
    messages = outage_messages()
    assert len(set(messages)) == 300
    assert sum(map(matcher.matches, messages)) >= 270
    assert [message for message in unrelated_messages() if matcher.matches(message)] == []


@pytest.mark.parametrize(
    ("notice", "examples", "about", "unrelated"),
    [
        (
            "O portal está fora do ar.",
            ["não consigo acessar o portal"],
            ["o site não abre", "erro 500 no login", "sistema travado de novo!!"],
            ["qual o site de vocês?", "meu laudo veio com erro", "não consigo ir amanhã"],
        ),
        (
            "Nosso sistema está fora do ar.",
            ["o sistema caiu"],
            ["o sistema de agendamento travou", "o sistema de vcs parou", "o sistema da loja caiu de novo"],
            ["o sistema de freio falhou", "o sistema elétrico da van pifou", "painel de madeira com defeito"],
        ),
        (
            "Obra na adutora.",
            ["sem água"],
            ["torneira seca aqui", "não sai uma gota", "quando a água volta?"],
            ["minha conta de água veio alta", "sem luz aqui", "a água já voltou, obrigado"],
        ),
        (
            "As maquininhas estão instáveis.",
            [],
            ["a maquina ta dando erro", "não consigo passar cartão"],
            ["quero comprar uma maquininha", "maquininha sem aluguel tem?"],
        ),
        (
            "O elevador social está em reparo.",
            ["elevador parado"],
            ["o elevador não sobe", "elevador quebrou?", "estamos sem elevador"],
            ["posso usar o elevador na mudança?", "o portão não abre"],
        ),
    ],
    ids=["portal", "another-system", "water", "card-machine", "unlisted-service"],
)
def test_a_notice_works_in_any_trade(notice, examples, about, unrelated):
    matcher = NoticeMatcher(notice, examples)
    assert [message for message in about + unrelated if matcher.matches(message)] == about


def test_a_notice_never_delays_a_cancellation():
    assert not NoticeMatcher("Falha na rede.", ["sem internet"]).matches(
        "sem internet de novo, quero cancelar"
    )
