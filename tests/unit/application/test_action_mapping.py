import pytest

from core.adapters.gateways.http import Reply
from core.agents.parser import AgentReply
from core.application.action_mapping import dispatch_qualificacao, dispatch_triagem
from core.domain.actions import Action, ContractError
from core.domain.effects import Chain, HandOff
from core.domain.instance import Instance
from core.domain.states import HandoffReason, Intent
from tests.support.front_desk import OFICINA

INSTANCE = Instance.model_validate(OFICINA)
VEICULOS, TIPO = INSTANCE.fields_of("FROTA")


def triagem(**header):
    return dispatch_triagem(AgentReply(header, "texto"), INSTANCE)


def qualificacao(filled=None, **header):
    return dispatch_qualificacao(AgentReply(header, "texto"), INSTANCE, "FROTA", filled or {})


@pytest.mark.parametrize("dispatch", [triagem, qualificacao])
@pytest.mark.parametrize(
    ("header", "step"),
    [
        ({"s": 1}, Reply(Action.CONTINUE, "texto")),
        ({"s": "5"}, Reply(Action.ANSWERED, "texto")),
        ({"s": 97}, Reply(Action.CONFIRM_SUBJECT, "texto")),
        ({"s": 98}, ChangeSubject()),
        ({"s": 99, "packages": ["A", "B", "A"]}, Fetch(("A", "B"))),
        ({"s": 4, "out_of_scope_service": "funilaria"}, Decline("funilaria", "texto", final=True)),
        ({"s": 3, "topic": "fornecedor"}, HandleTopic(INSTANCE.topic("fornecedor"))),
    ],
)
def test_both_dispatchers_share_these_actions(dispatch, header, step):
    assert dispatch(**header) == step


def test_triagem_s1_merges_nothing():
    assert triagem(s=1, data={"nome": "Ana"}).data == {}


def test_triagem_s2_servico_drops_its_text():
    assert triagem(s=2, segment="FROTA", intent="servico") == Chain("FROTA")


@pytest.mark.parametrize("intent", ["duvida", "reclamacao", "cancelamento", "status", "humano"])
def test_triagem_s2_with_another_intent_is_never_forced_into_a_handoff(intent):
    expected = Reply(Action.ADVANCE, "texto", segment="FROTA", intent=Intent(intent))
    assert triagem(s=2, segment="FROTA", intent=intent) == expected


@pytest.mark.parametrize("reason", [None, "porque sim", 7, "bot_desligado"])
def test_a_missing_or_unknown_reason_is_the_agents_default(reason):
    assert triagem(s=3, handoff_reason=reason).reason is HandoffReason.PEDIDO_CLIENTE
    assert qualificacao(s=3, handoff_reason=reason).reason is HandoffReason.INCERTEZA


def test_s3_keeps_valid_context_and_drops_the_rest():
    step = triagem(s=3, segment="FROTA", intent="xingar", empresa_detectada="Aurora")
    assert step == HandOff(HandoffReason.PEDIDO_CLIENTE, "texto", {"empresa_detectada": "Aurora"}, "FROTA")


@pytest.mark.parametrize(
    "header",
    [
        {"s": 2, "segment": "COMERCIAL", "intent": "servico"},
        {"s": 2, "segment": "FROTA"},
        {"s": 4},
        {"s": 4, "out_of_scope_service": " "},
        {"s": 99},
        {"s": 99, "packages": [1]},
        {"s": 6},
        {"s": True},
        {"s": 1.5},
        {"s": [1]},
        {},
    ],
    ids=str,
)
def test_a_header_that_breaks_the_table_raises(header):
    with pytest.raises(ContractError):
        triagem(**header)


@pytest.mark.parametrize(
    ("data", "kept"),
    [
        ({"nome": "Ana", "senha": "x", "tipo": "Leves"}, {"nome": "Ana", "tipo": "leves"}),
        ({"veiculos": "uns 1.200"}, {"veiculos": 1200}),
        ({"veiculos": "muitos", "tipo": "médios", "nome": None, "empresa": ""}, {}),
        ({"veiculos": "nao informado"}, {"veiculos": "não informado"}),
        ({"veiculos": float("nan")}, {}),
        ("veiculos", {}),
    ],
)
def test_qualificacao_merges_only_what_fits_the_form(data, kept):
    assert qualificacao(s=1, data=data).data == kept


def test_qualificacao_s2_asks_for_what_is_still_missing():
    assert qualificacao(s=2, data={"veiculos": 3}) == AskField(TIPO, {"veiculos": 3})


def test_qualificacao_s2_hands_off_a_full_form():
    step = qualificacao({"veiculos": 3}, s=2, data={"tipo": "leves"})
    assert step == HandOff(HandoffReason.QUALIFICACAO_CONCLUIDA, "texto", {"tipo": "leves"})


def test_s4_ends_the_session_only_while_no_field_is_filled():
    assert qualificacao({"nome": "Ana"}, s=4, out_of_scope_service="pintura").final
    assert not qualificacao({"veiculos": 3}, s=4, out_of_scope_service="pintura").final
