from datetime import datetime

import pytest

from core.agents.invoker import AgentInvokerImpl
from core.agents.request import AgentRequest, Line
from core.application.business import skills_for
from core.domain.instance import Instance
from core.domain.messages import Author
from core.domain.states import AgentName, Engine
from core.ports import ModelUnavailable
from tests.support.front_desk import OFICINA, TUESDAY_10AM, ScriptedModel

INSTANCE = Instance.model_validate(OFICINA)


async def invoke(script, *messages, agent=AgentName.TRIAGEM, **context):
    model = ScriptedModel()
    model.script = [script]
    request = AgentRequest(agent, INSTANCE, datetime.fromisoformat(TUESDAY_10AM), messages, **context)
    call = await AgentInvokerImpl(model, skills_for(INSTANCE, ()).local).invoke(request, {})
    return call, model.requests[0]


async def test_customer_text_goes_in_the_user_role_and_never_in_the_prompt():
    history = (
        Line(Author.CUSTOMER, "bom dia"),
        Line(Author.BOT, "Olá!"),
        Line(Author.OPERATOR, "Sou o Rui."),
    )
    _, sent = await invoke('{"s":1}Oi', "meu carro azul", history=history)
    assert [(message.type, message.content) for message in sent[1:]] == [
        ("human", "bom dia"),
        ("ai", "Olá!"),
        ("ai", "[Pessoa da equipe] Sou o Rui."),
        ("human", "meu carro azul"),
    ]
    assert "carro azul" not in sent[0].content


@pytest.mark.parametrize(
    ("agent", "role"), [(AgentName.TRIAGEM, "Triagem"), (AgentName.QUALIFICACAO, "Qualificação")]
)
async def test_each_agent_gets_its_own_prompt(agent, role):
    call, sent = await invoke('{"s":1}Oi', "oi", agent=agent, segment="FROTA")
    assert sent[0].content.startswith(f"Você faz a {role}")
    assert (call.engine, call.reply.text, call.input_tokens) == (Engine.LLM, "Oi", 100)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (ModelUnavailable("timeout"), "timeout"),
        ("Olá, tudo bem?", "no_header"),
        ('{"s":5}' + "O frete é o que fica. " * 3, "repetition"),
        ('{"s":5}Para você' + " também" * 6, "repetition"),
        ('{"s":1}Anotei o CPF [CPF_1].', "unknown_token"),
    ],
)
async def test_the_local_engine_answers_when_the_model_gives_nothing_usable(script, cause):
    call, _ = await invoke(script, "quero cancelar meu contrato")
    assert (call.engine, call.failure.cause) == (Engine.LOCAL, cause)
    assert call.reply.header["handoff_reason"] == "cancelamento"


async def test_documents_are_tokens_to_the_model_and_numbers_again_in_its_answer():
    cpf, cnpj = "529.982.247-25", "11.222.333/0001-81"
    call, sent = await invoke(
        '{"s":1,"data":{"cpf":"[CPF_1]"}}Anotei.',
        f"meu cpf é {cpf}",
        agent=AgentName.QUALIFICACAO,
        segment="FROTA",
        data={"cnpj": cnpj},
        recap=f"Cliente: {cpf}",
    )
    everything = " ".join(message.content for message in sent)
    assert cpf not in everything
    assert cnpj not in everything
    assert call.reply.header["data"] == {"cpf": cpf}
