import pytest

from core.agents.decisions import decided
from core.application.action_mapping import dispatch_qualificacao, dispatch_triagem
from core.domain.actions import ContractError, ToolCall
from core.domain.effects import Chain, Classify, Demand, Finish, HandOff, OpenForm, SaveLead, Say, Use
from core.domain.memory import AwaitingConfirm, AwaitingField, Form, Memory
from core.domain.states import HandoffReason, Intent
from tests.support.front_desk import first_view

FROTA = Form(segment="FROTA")


def triagem(**header):
    return dispatch_triagem(decided(header, "texto"), first_view("oi"))


def qualificacao(filled=None, **header):
    view = first_view("oi", memory=Memory(form=FROTA), data=filled or {})
    return dispatch_qualificacao(decided(header, "texto"), view)


def all_of(kind, step):
    return [effect for effect in step.effects if isinstance(effect, kind)]


def the(kind, step):
    (effect,) = all_of(kind, step)
    return effect


def said(step):
    return [say.text for say in all_of(Say, step) if say.text]


either = pytest.mark.parametrize("dispatch", [triagem, qualificacao])


@either
@pytest.mark.parametrize("action", [1, "5", 97])
def test_both_dispatchers_send_the_text_of_a_plain_reply(dispatch, action):
    step = dispatch(s=action)
    assert (type(step), said(step)[0], all_of(HandOff, step)) == (Finish, "texto", [])


@either
def test_both_dispatchers_change_the_subject_fetch_decline_and_serve_a_topic(dispatch):
    assert dispatch(s=98) == Chain((OpenForm(None),))
    assert dispatch(s=99, packages=["A", "B", "A"]) == Use((ToolCall("get_packages", {"ids": ["A", "B"]}),))
    assert the(Demand, dispatch(s=4, out_of_scope_service="funilaria")).service == "funilaria"
    to_its_team = HandOff(HandoffReason.ASSUNTO, "compras", "fornecedor")
    assert the(HandOff, dispatch(s=3, topic="fornecedor")) == to_its_team


def test_s97_in_a_form_waits_for_a_yes():
    assert qualificacao(s=97).awaiting == AwaitingConfirm(step="change_subject", said="oi")


def test_triagem_s1_merges_nothing():
    assert triagem(s=1, data={"nome": "Ana"}) == Finish((Say("texto", written=True),))


def test_triagem_s2_servico_drops_its_text():
    step = triagem(s=2, segment="FROTA", intent="servico")
    assert (type(step), said(step), the(OpenForm, step).form) == (Chain, [], FROTA)


@pytest.mark.parametrize("intent", ["duvida", "reclamacao", "cancelamento", "status", "humano"])
def test_triagem_s2_with_another_intent_is_never_forced_into_a_handoff(intent):
    expected = Finish((Classify("FROTA", Intent(intent)), Say("texto", written=True)))
    assert triagem(s=2, segment="FROTA", intent=intent) == expected


@pytest.mark.parametrize("reason", [None, "porque sim", 7, "bot_desligado"])
def test_a_missing_or_unknown_reason_is_the_agents_default(reason):
    assert the(HandOff, triagem(s=3, handoff_reason=reason)).reason is HandoffReason.PEDIDO_CLIENTE
    assert the(HandOff, qualificacao(s=3, handoff_reason=reason)).reason is HandoffReason.INCERTEZA


def test_s3_keeps_valid_context_and_drops_the_rest():
    step = triagem(s=3, segment="FROTA", intent="xingar", empresa_detectada="Aurora")
    assert the(HandOff, step) == HandOff(HandoffReason.PEDIDO_CLIENTE, company="Aurora")
    assert (the(Classify, step), said(step)[0]) == (Classify("FROTA"), "texto")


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
    assert the(SaveLead, qualificacao(s=1, data=data)).values == kept


def test_qualificacao_s2_asks_for_what_is_still_missing():
    step = qualificacao(s=2, data={"veiculos": 3})
    assert (the(SaveLead, step), step.awaiting) == (SaveLead({"veiculos": 3}), AwaitingField(name="tipo"))
    assert (said(step), all_of(HandOff, step)) == (["Anotado: 3.", "São leves ou pesados?"], [])


def test_qualificacao_s2_hands_off_a_full_form():
    step = qualificacao({"veiculos": 3}, s=2, data={"tipo": "leves"})
    assert the(SaveLead, step) == SaveLead({"tipo": "leves"}, done=True)
    assert (the(HandOff, step).reason, said(step)[0]) == (HandoffReason.QUALIFICACAO_CONCLUIDA, "texto")


@pytest.mark.parametrize("filled", [{}, {"veiculos": 3}])
def test_s4_ends_the_session_only_outside_a_form(filled):
    refusal = {"s": 4, "out_of_scope_service": "pintura"}
    assert the(Demand, dispatch_triagem(decided(refusal), first_view("oi"))).final
    assert not the(Demand, qualificacao(filled, **refusal)).final
