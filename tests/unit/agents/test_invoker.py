import json
import shutil
from pathlib import Path

import pytest

from core.agents import invoker
from core.agents.invoker import AgentInvokerImpl
from core.agents.view import Line
from core.application.turn.agents import QUALIFICACAO, TRIAGEM
from core.domain.knowledge import Package
from core.domain.memory import Form, Memory
from core.domain.messages import Author
from core.domain.states import Engine
from core.ports import ModelUnavailable
from tests.support.front_desk import ScriptedModel, first_view

IN_FORM = Memory(form=Form(segment="FROTA"))


async def invoke(script, *messages, agent=TRIAGEM, **context):
    model = ScriptedModel()
    model.script = [script]
    view = first_view(" ".join(messages), messages=messages, **context)
    return await AgentInvokerImpl(model).invoke(agent, view, {}), model.requests[0]


async def test_roles_alternate_and_customer_text_is_never_in_the_prompt():
    history = (
        Line(Author.BOT, "Olá!"),
        Line(Author.OPERATOR, "Sou o Rui."),
        Line(Author.CUSTOMER, "bom dia"),
    )
    _, sent = await invoke('{"s":1}Oi', "meu carro azul", "não liga", history=history)
    assert [message.type for message in sent] == ["system", "human", "ai", "human"]
    assert json.loads(sent[2].content)["resposta"] == "Olá!\n[Pessoa da equipe] Sou o Rui."
    assert sent[3].content == "bom dia\nmeu carro azul\nnão liga"
    assert "carro azul" not in sent[0].content


async def version(**context):
    return (await invoke('{"s":1}Oi', "oi", **context))[0].prompt_version


async def test_the_prompts_version_follows_the_agent_and_not_the_turn():
    knowledge = (Package("PRECOS", "O óleo custa R$ 180,00."),)
    busy = {"customer_name": "Ana", "packages": knowledge}
    assert await version() == await version(**busy) != await version(agent=QUALIFICACAO)


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("prompt_sections.py", "fora do horário"),
        ("qualificacao/system_prompt.py", "O formulário começa agora"),
        ("history.py", "Pessoa da equipe"),
    ],
)
async def test_the_prompts_version_changes_with_a_word_that_this_turn_does_not_use(
    monkeypatch, tmp_path, name, word
):
    before = await version()
    copy = shutil.copytree(Path(invoker.__file__).parent, tmp_path / "agents")
    (copy / name).write_text((copy / name).read_text().replace(word, "outra coisa"))
    monkeypatch.setattr(invoker, "__file__", str(copy / "invoker.py"))
    monkeypatch.setattr(invoker, "_templates", invoker._templates.__wrapped__)
    assert await version() != before


@pytest.mark.parametrize(("agent", "role"), [(TRIAGEM, "Triagem"), (QUALIFICACAO, "Qualificação")])
async def test_each_agent_gets_its_own_prompt(agent, role):
    call, sent = await invoke('{"s":1}Oi', "oi", agent=agent, memory=IN_FORM)
    assert f"Você faz a {role}" in sent[0].content
    assert (call.engine, call.decision.text, call.input_tokens) == (Engine.LLM, "Oi", 100)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (ModelUnavailable("timeout"), "timeout"),
        ("Olá, tudo bem?", "unreadable"),
        ('{"intencao": "duvida", "resposta": " "}', "empty answer"),
        ('{"intencao": "duvida", "resposta": "O prazo é', "unreadable"),
        ('{"s":5}' + "O frete é o que fica. " * 3, "repetition"),
        ('{"s":5}Para você' + " também" * 6, "repetition"),
        ('{"s":1}Anotei o CPF [CPF_1].', "unknown_token"),
    ],
)
async def test_the_local_engine_answers_when_the_model_gives_nothing_usable(script, cause):
    call, _ = await invoke(script, "quero cancelar meu contrato")
    assert (call.engine, call.failure.cause) == (Engine.LOCAL, cause)
    assert call.decision.reason == "cancelamento"


async def test_documents_are_tokens_to_the_model_and_numbers_again_in_its_answer():
    cpf, cnpj = "529.982.247-25", "11.222.333/0001-81"
    call, sent = await invoke(
        '{"s":1,"data":{"cpf":"[CPF_1]"}}Anotei.',
        f"meu cpf é {cpf}",
        agent=QUALIFICACAO,
        data={"cnpj": cnpj},
        memory=IN_FORM.model_copy(update={"recap": f"Cliente: {cpf}"}),
        history=(
            Line(Author.CUSTOMER, cpf),
            Line(Author.BOT, "Anotado.", {"segment": "FROTA", "data": {"nome": cpf}}),
        ),
    )
    everything = " ".join(message.content for message in sent)
    assert cpf not in everything
    assert cnpj not in everything
    assert call.decision.data == {"cpf": cpf}
