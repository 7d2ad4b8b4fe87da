"""A model that answers in the schema's form, on the real graph and through the real client."""

import json
from contextlib import AsyncExitStack

import jsonschema_rs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.adapters.llm.chat import OpenAIChat
from core.adapters.llm.settings import ModelSettings
from core.application.turn.agents import FILA, QUALIFICACAO, TRIAGEM
from core.domain.instance import Instance
from core.domain.knowledge import WHOLE_KNOWLEDGE
from core.domain.memory import Form, Memory
from tests.support import front_desk as support
from tests.support.front_desk import OFICINA, TEXTS, first_view, front_desk
from tests.support.standins.openai import OpenAIStandin
from tests.support.standins.strict_schema import strict_mode_flaw

ADMISSION = f"{TEXTS.cannot_confirm} {TEXTS.offer_person}"
HOW_MANY, WHICH = "Quantos veículos são?", "São leves ou pesados?"


def says(want, text="", **keys):
    return json.dumps({"intencao": want, **keys, "resposta": text})


OPEN_THE_FORM = (says("compra", assunto="FROTA"), says("informacao", dados={}))


class Talk:
    def __init__(self, desk, server):
        self.desk, self.server = desk, server

    async def __call__(self, message, *answers):
        self.server.script += answers
        (reply,) = await self.desk.say(message)
        assert not self.server.script
        return reply


@pytest.fixture
async def connect(tmp_path):
    async with AsyncExitStack() as stack:

        async def connect(**changes):
            server = await stack.enter_async_context(OpenAIStandin())
            url = f"sqlite:///{tmp_path}/desk.db"
            desk = await stack.enter_async_context(front_desk(url, model=False, **changes))
            desk.services.model = OpenAIChat(ModelSettings(server.api_key, server.base_url))
            stack.push_async_callback(desk.services.model.close)
            return Talk(desk, server)

        yield connect


@pytest.fixture
async def talk(connect):
    return await connect()


async def engines(talk):
    return [(turn.engine, turn.fallback) for turn in await talk.desk.all("turns")]


@pytest.mark.parametrize("server", ["openai", "refuses schemas", "alternating roles"])
async def test_a_greeting_a_price_and_a_form_end_in_a_lead(talk, server):
    talk.server.alternating = server == "alternating roles"
    talk.server.refused = {"response_format": "Not supported."} if server == "refuses schemas" else {}
    assert "Em que posso ajudar?" in await talk("oi", says("saudacao", "Em que posso ajudar?"))
    await talk.desk.receive(talk.desk.message("uma dúvida"))
    assert await talk("quanto é o óleo?", says("preco", "Custa R$ 180,00.")) == "Custa R$ 180,00."
    assert await talk("quero para a frota", *OPEN_THE_FORM) == f"{TEXTS.form_opening}\n\n{HOW_MANY}"
    reply = await talk("doze", says("informacao", dados={"veiculos": 12, "tipo": None}))
    assert reply.startswith(f"Anotado: 12.\n\n{WHICH}")
    assert talk.desk.gateway.sent[-1].options == ("leves", "pesados")
    await talk("leves", says("informacao", dados={"veiculos": None, "tipo": "leves"}))
    assert (await talk.desk.handoff()).reason == "qualificacao_concluida"
    assert (await talk.desk.session()).data == {"veiculos": 12, "tipo": "leves"}
    assert await engines(talk) == [("llm", False)] * 5
    with_schema = sum("response_format" in body for body in talk.server.requests)
    assert with_schema == (1 if server == "refuses schemas" else 6)


async def test_every_earlier_reply_is_sent_as_an_answer_that_the_schema_takes(talk):
    await talk("oi", says("saudacao", "Pois não?"))
    await talk("quanto é o óleo?", says("preco", "Custa R$ 180,00."))
    await talk("preciso do boleto")
    await talk("quero para a frota", *OPEN_THE_FORM)
    await talk("doze", says("informacao", dados={"veiculos": 12}))
    await talk("quero outra coisa", says("outro_servico"))
    await talk("isso", says("outro_servico"), says("saudacao", "Qual?"))
    wants = []
    for body in talk.server.requests[-2:]:
        earlier = [json.loads(m["content"]) for m in body["messages"] if m["role"] == "assistant"]
        for answer in earlier:
            jsonschema_rs.validate(body["response_format"]["json_schema"]["schema"], answer)
        wants.append([(answer["intencao"], answer.get("assunto")) for answer in earlier])
    assert [want for want, _ in wants[0]][2:] == ["segunda_via", "informacao", "informacao", "desistencia"]
    assert wants[1] == [
        ("saudacao", None),
        ("duvida", None),
        ("duvida", "segunda_via"),
        *[("compra", "FROTA")] * 3,
    ]


@pytest.mark.parametrize(
    ("want", "subject", "reason"),
    [
        ("cancelamento", "segunda_via", "cancelamento"),
        ("Reclamação", "funilaria", "reclamacao"),
        ("Suporte", None, "pos_venda"),
        ("atendente", None, "pedido_cliente"),
        ("ligacao", None, "recusa_texto"),
        ("incerteza", None, "incerteza"),
        ("incerteza", "fornecedor", "assunto"),
        ("compra", "MOTOS", "erro_contrato"),
        ("vender", None, "erro_contrato"),
        (None, None, "erro_contrato"),
    ],
)
async def test_code_writes_the_text_of_a_handoff(talk, want, subject, reason):
    reply = await talk("é sobre aquilo", says(want, "Qual é o seu CPF?", assunto=subject))
    assert ((await talk.desk.handoff()).reason, "CPF" in reply, "protocolo" in reply) == (reason, False, True)


async def test_a_strategic_company_counts_only_once_the_customer_has_named_it(talk):
    answer = says("preco", "Custa R$ 180,00.", assunto="FROTA", empresa="Transportes Aurora")
    assert "R$ 180,00" in await talk("aqui é da Transportes Silva, quanto é o óleo?", answer)
    await talk("digo, é para a Aurora", says("compra", assunto="FROTA", empresa="Aurora"))
    handoff = await talk.desk.handoff()
    assert (handoff.reason, handoff.team) == ("empresa_estrategica", "comercial")
    assert (await talk.desk.session()).data["empresa_detectada"] == "Transportes Aurora"


@pytest.mark.parametrize(
    ("want", "keys", "service"),
    [
        ("duvida", {"assunto": "funilaria"}, "funilaria"),
        ("nao_oferecemos", {"servico_pedido": "guincho"}, "guincho"),
    ],
)
async def test_code_declines_and_records_the_demand(talk, want, keys, service):
    reply = await talk("vocês fazem guincho?", says(want, "Fazemos sim!", **keys))
    assert reply.endswith(TEXTS.not_offered.format(service=service))
    assert [demand.service for demand in await talk.desk.all("demands")] == [service]


async def test_code_writes_the_text_of_a_refusal_and_a_started_form_goes_on(talk):
    await talk("frota de 3", says("compra", assunto="FROTA"), says("informacao", dados={"veiculos": 3}))
    reply = await talk("e amassado?", says("nao_oferecemos", "Fazemos sim!"))
    assert reply.startswith(f"{TEXTS.not_offered.format(service='esse serviço')}\n\n{WHICH}")
    assert [demand.service for demand in await talk.desk.all("demands")] == ["e amassado?"]


@pytest.mark.parametrize(
    ("written", "keys", "sent"),
    [
        ("Custa R$ 180,00. Qual é a placa? 😊", {}, f"Custa R$ 180,00.\n\n{HOW_MANY}"),
        ("Custa R$ 180,00 😊 Qual é a placa?", {}, f"Custa R$ 180,00 😊\n\n{HOW_MANY}"),
        (f"Custa R$ 180,00 {HOW_MANY}", {}, f"Custa R$ 180,00 {HOW_MANY}"),
        ("Custa R$ 180,00, tudo bem?", {}, "Custa R$ 180,00, tudo bem?"),
        ("Do óleo ou do alinhamento?", {}, "Do óleo ou do alinhamento?"),
        ("Não sei. Quer falar com a equipe?", {"sem_resposta": True}, f"Não sei.\n\n{HOW_MANY}"),
    ],
)
async def test_an_answer_in_a_form_is_kept_and_the_reply_asks_one_thing(talk, written, keys, sent):
    await talk("quero para a frota", *OPEN_THE_FORM)
    assert await talk("quanto custa?", says("preco", written, dados={}, **keys)) == sent


async def test_a_question_that_comes_with_the_last_field_is_answered_too(talk):
    await talk("quero para a frota", *OPEN_THE_FORM)
    answer = says("preco", "Custa R$ 180,00.", dados={"veiculos": 3, "tipo": "leves"})
    assert (await talk("3 leves. quanto é o óleo?", answer)).startswith("Custa R$ 180,00.\n\nTudo anotado:")
    assert (await talk.desk.handoff()).reason == "qualificacao_concluida"


@pytest.mark.parametrize(
    ("rest", "want", "values", "state", "more"),
    [
        ("vocês fazem guincho?", "nao_oferecemos", {}, "QUALIFYING", {}),
        ("é um caso complicado", "incerteza", {}, "HANDOFF_PENDING", {}),
        ("não sei quantos", "nao_sabe", {}, "HANDOFF_PENDING", {"veiculos": "não informado"}),
        (
            "sou da Aurora",
            "informacao",
            {"empresa": "Aurora"},
            "HANDOFF_PENDING",
            {"empresa": "Aurora", "empresa_detectada": "Transportes Aurora"},
        ),
    ],
)
async def test_a_value_is_kept_whatever_else_the_message_brings(talk, rest, want, values, state, more):
    await talk("quero para a frota", *OPEN_THE_FORM)
    await talk.desk.receive(talk.desk.message("são pesados"))
    await talk(rest, says(want, dados={"tipo": "pesados", **values}))
    session = await talk.desk.session()
    assert (session.state, session.data) == (state, {"tipo": "pesados", **more})


def form_of(*fields):
    frota = OFICINA["segments"]["FROTA"]
    return {"segments": {"FROTA": frota | {"fields": [*fields, *frota["fields"]]}}}


@pytest.mark.parametrize(
    ("field", "first", "second"),
    [
        ({"name": "eixos", "type": "number"}, 12, 1),
        ({"name": "email", "type": "email"}, "rui.sa@x.example", "rui-sa@x.example"),
        ({"name": "cidade"}, "Lapa", "São Paulo"),
    ],
)
async def test_a_correction_replaces_the_value_however_it_is_worded(connect, field, first, second):
    talk = await connect(**form_of(field | {"question": "Qual?"}))
    await talk("quero para a frota", *OPEN_THE_FORM)
    await talk(str(first), says("informacao", dados={field["name"]: first}))
    await talk(f"opa, errei, era {second}", says("correcao", dados={field["name"]: second}))
    assert (await talk.desk.session()).data == {field["name"]: second}


async def test_a_company_that_the_form_asks_for_may_be_reworded(connect):
    talk = await connect(**form_of({"name": "empresa", "question": "Qual é a empresa?"}))
    await talk("quero para a frota", *OPEN_THE_FORM)
    assert HOW_MANY in await talk("é pra mim", says("informacao", dados={"empresa": "Pessoa física"}))


async def test_a_document_can_fill_a_field_of_numbers(connect):
    talk = await connect(**form_of({"name": "cpf", "question": "Qual é o CPF?", "type": "number"}))
    await talk("quero para a frota", *OPEN_THE_FORM)
    await talk("52998224725", says("informacao", dados={"cpf": "[CPF_1]"}))
    values = talk.server.requests[-1]["response_format"]["json_schema"]["schema"]["properties"]["dados"]
    assert jsonschema_rs.is_valid(values["properties"]["cpf"], "[CPF_1]")
    assert (await talk.desk.session()).data == {"cpf": 52998224725}


async def test_a_topic_is_served_in_mid_form(talk):
    await talk("quero para a frota", *OPEN_THE_FORM)
    reply = await talk("cadê aquele papel de pagar", says("segunda_via", dados={}))
    assert ("oficina.example/boletos" in reply, reply.endswith(HOW_MANY)) == (True, True)


async def test_null_written_as_text_is_no_subject(talk):
    assert HOW_MANY in await talk("quero contratar", says("compra", assunto="null"), OPEN_THE_FORM[1])


async def test_a_servers_echo_of_the_customer_reaches_no_alert_or_log(talk, capsys):
    talk.server.refused = {"messages": "Bad input: 'moro na Rua das Acácias'"}
    for message in ("oi", "qual o endereço?", "quanto é o alinhamento?"):
        await talk(message)
    (alert,) = await talk.desk.all("alerts")
    assert "HTTP 400" in alert.message
    assert "Acácias" not in alert.message + "".join(capsys.readouterr())


async def test_only_the_field_that_was_asked_can_go_unanswered(talk):
    skipped = {"veiculos": "não informado", "tipo": "não informado"}
    assert HOW_MANY in await talk("frota", says("compra", assunto="FROTA"), says("informacao", dados=skipped))
    assert WHICH in await talk("não sei", says("nao_sabe", dados=skipped))
    assert (await talk.desk.session()).data == {"veiculos": "não informado"}


async def test_a_value_that_nobody_said_is_not_stored(talk):
    invented = {"veiculos": 5, "tipo": "leves", "nome": "João Silva", "empresa": "Empresa X"}
    opening = says("compra", assunto="FROTA"), says("informacao", dados=invented)
    assert HOW_MANY in await talk("é para a minha frota, fica no km 20", *opening)
    assert WHICH in await talk(
        "meia dezena, sou o João", says("informacao", dados=invented | {"nome": "João"})
    )
    assert (await talk.desk.session()).data == {"veiculos": 5, "nome": "João"}


async def test_an_optional_field_is_asked_once(connect):
    optional = {"name": "placa", "question": "Qual é a **placa**?", "required": False}
    talk = await connect(**form_of(optional))
    assert "Qual é a *placa*?" in await talk("quero para a frota", *OPEN_THE_FORM)
    assert await talk("pula essa", says("informacao", dados={})) == HOW_MANY


async def test_html_becomes_whatsapp_markup_before_the_checks(talk):
    await talk("oi", says("saudacao", "Pois não?"))
    true = says("preco", "Óleo:<br><b>R$&nbsp;180,00</b> &amp; mais nada")
    assert await talk("quanto é o óleo?", true) == "Óleo:\n*R$ 180,00* & mais nada"
    invented = says("preco", "Sai por R&#36; <b>75</b>.")
    assert await talk("e o filtro?", invented) == ADMISSION


async def test_knowledge_too_large_for_the_prompt_is_fetched_by_name(connect, monkeypatch):
    long = "# Garantias\n" + "Texto de enchimento. " * (WHOLE_KNOWLEDGE // 20) + "A cobertura dura 90 dias."
    monkeypatch.setitem(support.KNOWLEDGE, "GARANTIAS", long)
    talk = await connect()
    assert "90 dias" in await talk(
        "e se quebrar?", says("consultar_GARANTIAS"), says("preco", "São 90 dias.")
    )
    (turn,) = await talk.desk.all("turns")
    assert [(tool.args, tool.result["found"]) for tool in turn.trace.tools] == [
        ({"ids": ["GARANTIAS"]}, True)
    ]
    fixed, _, rest = talk.server.requests[-1]["messages"][0]["content"].partition("consultar_GARANTIAS")
    assert ("90 dias" in fixed, "90 dias" in rest) == (False, True)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("groq_limit", "HTTP 413"), ("no_resources", "insufficient_system_resource"), (None, "formato")],
)
async def test_any_run_of_unusable_answers_alerts_with_its_cause(talk, fault, cause):
    async def fail(message):
        talk.server.fail_next(fault) if fault else talk.server.script.append("Em prosa, sem o esquema.")
        assert "prosa" not in await talk(message)
        return [alert.message for alert in await talk.desk.all("alerts")]

    assert await fail("oi") == await fail("qual o endereço?") == []
    await talk("obrigado", says("saudacao", "De nada!"))
    assert await fail("quanto é o alinhamento?") == await fail("e a troca de óleo?") == []
    (alert,) = await fail("onde fica?")
    assert cause in alert


NAMES = st.text('aZç "\n:_/\\', min_size=1, max_size=8).filter(str.strip)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(segment=NAMES, topic=NAMES, service=NAMES, options=st.lists(NAMES, min_size=1, max_size=3))
def test_strict_mode_takes_the_schema_of_any_business(segment, topic, service, options):
    fields = [
        {"name": "nome", "question": "Nome?"},
        {"name": "quantos", "question": "Quantos?", "type": "number"},
        {"name": "qual", "question": "Qual?", "type": "choice", "options": options},
    ]
    own = {"segments": {segment: {"fields": fields}}, "topics": [{"name": topic}]}
    instance = Instance.model_validate(OFICINA | own | {"out_of_scope": [{"service": service}]})
    view = first_view("oi", instance=instance, memory=Memory(form=Form(segment=segment.strip())))
    for agent in (TRIAGEM, QUALIFICACAO, FILA):
        assert strict_mode_flaw({"name": "a", "strict": True, "schema": agent.schema(view)}) is None


@pytest.mark.parametrize(
    "change",
    [{"required": []}, {"additionalProperties": True}, {"type": "array"}, {"default": {}}],
    ids=str,
)
def test_the_standin_refuses_what_strict_mode_would(change):
    schema = TRIAGEM.schema(first_view("oi"))
    assert strict_mode_flaw({"name": "a", "strict": True, "schema": schema | change})


async def test_a_plain_answer_to_the_form_is_not_declined_and_a_pause_gets_fixed_words(desk):
    await desk.say("preciso revisar a frota", llm=OPEN_THE_FORM)
    pause = says("espera", "Claro! Seus carros ficam no bairro que você disse.", dados={})
    assert await desk.say("pera aí, vou ver com meu sócio", llm=pause) == [TEXTS.take_your_time]
    (reply,) = await desk.say("12", llm=says("nao_oferecemos", dados={"veiculos": 12}))
    assert reply.startswith(f"Anotado: 12.\n\n{WHICH}")


async def test_a_remark_in_the_queue_gets_no_admission_about_a_question_that_nobody_asked(desk):
    await desk.say("quero falar com um atendente")
    replies = await desk.say("tenho foto de antes viu", llm=says("duvida", "Vou agendar sua visita."))
    assert not any(TEXTS.cannot_confirm in reply or "agendar" in reply for reply in replies)


async def test_praise_with_an_angry_word_and_one_unclear_clause_is_not_anger(desk):
    praise = "gente que absurdo a sujeira q saiu do meu sofá ontem kkkk nem parece o mesmo, amei!! parabéns"
    (reply,) = await desk.say(praise, llm=says("agradecimento", "Que bom!"))
    assert "Sinto muito" not in reply


async def test_a_form_takes_no_article_for_a_count_no_half_of_an_answer_and_no_pause_for_a_call(desk):
    opening = [OPEN_THE_FORM[0], says("informacao", dados={"veiculos": 1})]
    assert HOW_MANY in (await desk.say("preciso dar uma olhada na frota", llm=opening))[0]
    assert await desk.say("peraí que tocou o interfone", llm=says("ligacao")) == [TEXTS.take_your_time]
    await desk.say("5", llm=says("informacao", dados={"veiculos": 5}))
    await desk.say("três leves e dois pesados", llm=says("informacao", dados={"tipo": "leves"}))
    assert "tipo" not in (await desk.session()).data


async def test_a_model_may_not_reassure_an_emergency(desk):
    burst = (
        "o thor voltou do passeio agora babando e tremendo, nao para em pé",
        "ele comeu alguma coisa na rua??",
    )
    (reply,) = await desk.say(*burst, llm=says("duvida", "É normal depois do passeio."))
    assert "normal" not in reply and (await desk.handoff()).reason == "urgencia"
