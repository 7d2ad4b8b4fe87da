import pytest

from core.application.turn_graph import turn_graph
from core.ports import ModelUnavailable
from tests.support.front_desk import TEXTS, front_desk

SERVICO = '{"s":2,"segment":"FROTA","intent":"servico"}Vou entender.'
FETCH = '{"s":99,"packages":["COMPANY_INFO"]}'


async def start_form(desk, data="{}"):
    return await desk.say("quero revisar a frota", llm=[SERVICO, f'{{"s":1,"data":{data}}}Quantos são?'])


def test_the_states_are_the_graphs_nodes_and_only_the_guard_is_a_way_in_to_an_agent():
    graph = turn_graph().get_graph()
    assert {"TRIAGE", "QUALIFYING", "HANDOFF_PENDING", "OUT_OF_SCOPE", "tools"} <= set(graph.nodes)
    entries = {edge.target for edge in graph.edges if edge.source == "__start__"}
    assert entries == {"guard", "HUMAN_ACTIVE", "OUT_OF_SCOPE", "CLOSED"}


async def test_triagem_s2_servico_chains_to_qualificacao(any_desk):
    (reply,) = await start_form(any_desk, '{"nome":"Ana","empresa":"Sítio Azul"}')
    session, contact = await any_desk.session(), await any_desk.contact()
    assert (session.state, session.segment, session.intent) == ("QUALIFYING", "FROTA", "servico")
    assert reply.endswith("Quantos são?")
    assert "Vou entender" not in reply
    assert (contact.name, contact.company) == ("Ana", "Sítio Azul")


async def test_early_handoff_persists_routing_context(any_desk):
    header = (
        '{"s":3,"handoff_reason":"empresa_estrategica","segment":"FROTA","intent":"servico",'
        '"empresa_detectada":"Transportes Aurora"}'
    )
    (reply,) = await any_desk.say("falo da Transportes Aurora", llm=header + "Vou chamar a equipe.")
    session, handoff = await any_desk.session(), await any_desk.handoff()
    assert (session.state, session.segment, session.intent) == ("HANDOFF_PENDING", "FROTA", "servico")
    assert session.data["empresa_detectada"] == "Transportes Aurora"
    assert (handoff.reason, handoff.team) == ("empresa_estrategica", "comercial")
    assert "Transportes Aurora" in handoff.summary
    assert reply.endswith(f"automático.\n\nVou chamar a equipe.\n\nSeu protocolo é {handoff.protocol}.")


async def test_triagem_s4_registers_demand_and_terminates(any_desk):
    await any_desk.say("fazem pintura?", llm='{"s":4,"out_of_scope_service":"pintura"}Não fazemos.')
    session = await any_desk.session()
    assert (session.state, session.outcome) == ("OUT_OF_SCOPE", "out_of_scope")
    assert [(row.service, row.session_id) for row in await any_desk.all("demands")] == [
        ("pintura", session.id)
    ]


async def test_a_full_form_is_handed_off_as_a_lead(desk):
    await start_form(desk)
    assert await desk.say("são 3", llm='{"s":2,"data":{"veiculos":3}}Vou encaminhar.') == [
        "Anotado: 3.\n\nSão leves ou pesados?\n1. leves\n2. pesados"
    ]
    await desk.say("1", llm='{"s":2,"data":{"tipo":"leves"}}Obrigada!')
    session, handoff = await desk.session(), await desk.handoff()
    assert session.data == {"veiculos": 3, "tipo": "leves"}
    assert await desk.leads() == [("FROTA", "qualified", session.data)]
    assert (handoff.reason, handoff.team) == ("qualificacao_concluida", "comercial")


async def test_a_change_of_subject_keeps_the_partial_lead_and_the_name(desk):
    await start_form(desk, '{"nome":"Ana","veiculos":3}')
    assert await desk.say("outro assunto", llm=['{"s":98}', '{"s":1}Diga.']) == ["Diga."]
    session = await desk.session()
    assert (session.state, session.segment, session.data) == ("TRIAGE", None, {"nome": "Ana"})
    assert await desk.leads() == [("FROTA", "partial", {"nome": "Ana", "veiculos": 3})]


async def test_a_contract_error_hands_off_with_fixed_text(desk):
    (reply,) = await desk.say("oi", llm='{"s":2,"segment":"COMERCIAL","intent":"servico"}Certo.')
    assert (await desk.handoff()).reason == "erro_contrato"
    assert "Certo" not in reply


@pytest.mark.parametrize("script", [[FETCH] * 3, ['{"s":98}'] * 4, [FETCH, SERVICO, FETCH, '{"s":98}']])
async def test_an_agent_that_never_answers_is_cut_short(desk, script):
    await desk.say("me ajuda", llm=script)
    assert (await desk.handoff()).reason == "incerteza"


async def test_fetched_packages_stay_for_the_session_and_missing_ones_are_named(desk):
    await desk.say("oi", llm=['{"s":99,"packages":["company_info","NADA"]}', '{"s":1}Oi.'])
    assert '"missing": ["NADA"]' in desk.model.requests[-1][0].content
    await desk.say("certo", llm='{"s":1}Diga.')
    assert "Rua das Flores" in desk.model.requests[-1][0].content


async def test_a_failing_tool_shows_the_model_no_stack_trace(desk):
    async def broken(*_):
        raise RuntimeError("segredo interno")

    desk.services.tool_runner = broken
    await desk.say("oi", llm=[FETCH, '{"s":1}Oi.'])
    prompt = desk.model.requests[-1][0].content
    assert TEXTS.lookup_unavailable in prompt
    assert "segredo" not in prompt


async def test_prefetch_answers_a_question_in_one_call(desk):
    (reply,) = await desk.say("quanto é a troca de óleo?", llm='{"s":5}Custa **180 reais**.')
    assert reply.endswith("Custa *180 reais*.")
    assert (await desk.all("turns"))[0].trace.tools == []


@pytest.mark.parametrize(("strict", "state"), [(False, "TRIAGE"), (True, "HANDOFF_PENDING")])
async def test_the_instruction_gap_is_flagged_and_only_strict_handoff_closes_it(sqlite_url, strict, state):
    async with front_desk(sqlite_url, strict_handoff=strict) as desk:
        await desk.say("cadê meu carro?", llm='{"s":2,"segment":"FROTA","intent":"status"}Entendi.')
        assert (await desk.session()).state == state
        assert (await desk.all("turns"))[0].flags == "instruction_gap"
        assert [handoff.reason for handoff in await desk.all("handoffs")] == ["pos_venda"] * strict


async def test_strict_handoff_catches_a_strategic_company_that_the_model_missed(sqlite_url):
    async with front_desk(sqlite_url, strict_handoff=True) as desk:
        await desk.say("sou da transportes aurora, quero revisão", llm=SERVICO)
        handoff = await desk.handoff()
        assert (handoff.reason, handoff.team) == ("empresa_estrategica", "comercial")


async def test_a_name_inside_another_word_is_no_greeting(desk):
    await desk.know(name="Ana Lima")
    (first,) = await desk.say("oi", llm='{"s":1}Qual análise você quer?')
    assert first.startswith("Olá, Ana!")


async def test_the_first_reply_says_once_that_it_is_automated_and_greets_by_name(desk):
    await desk.know(name="Ana Lima")
    (first,) = await desk.say("oi", llm='{"s":1}Olá! Como posso ajudar?')
    assert first.startswith("Olá, Ana! Sou Bia, assistente virtual da Oficina Exemplo")
    assert first.count("Olá") == 1
    assert TEXTS.person_available in first
    assert await desk.say("tenho uma dúvida", llm='{"s":1}Diga.') == ["Diga."]


async def test_a_handoff_after_hours_says_when_the_team_opens(sqlite_url):
    # The next day is Good Friday.
    async with front_desk(sqlite_url, now="2026-04-02T19:00:00-03:00") as desk:
        (reply,) = await desk.say("quero falar com um atendente")
        assert reply.endswith("volta segunda, 06/04, às 8h.")
        assert (await desk.handoff()).sla_due_at.isoformat() == "2026-04-06T11:30:00+00:00"


async def test_an_outage_costs_one_model_call_and_raises_an_alert(desk):
    (reply,) = await desk.say(
        "preciso revisar os caminhões", llm=[ModelUnavailable("model", "Modelo sumiu.")]
    )
    (turn,) = await desk.all("turns")
    assert reply.endswith("Quantos veículos são?")
    assert (turn.engine, turn.fallback) == ("local", True)
    assert [alert.message for alert in await desk.all("alerts")] == ["Modelo sumiu."]


async def test_the_local_engine_qualifies_a_lead_with_no_model(sqlite_url):
    async with front_desk(sqlite_url, model=False) as desk:
        for text in ("oi", "sou a Ana, da Padaria Sol", "preciso revisar os caminhões", "uns doze", "2"):
            assert len(await desk.say(text)) == 1
        data = {"nome": "Ana", "empresa": "Padaria Sol", "veiculos": 12, "tipo": "pesados"}
        assert (await desk.session()).data == data
        assert (await desk.handoff()).reason == "qualificacao_concluida"


async def test_history_is_bounded(sqlite_url):
    async with front_desk(sqlite_url, max_replies=100) as desk:
        for number in range(25):
            await desk.say(f"assunto{number} item{number}", llm='{"s":1}Certo.')
        assert len(desk.model.requests[-1]) == len(desk.model.requests[-5]) == 32
