import json
from dataclasses import replace
from random import Random

import pytest
from langchain_core.tools import tool

from core.agents.budget import MAX_PROMPT, OWN_SHARE, fitted
from core.agents.custom import MAX_OWN_PROMPT, Agent
from core.agents.invoker import AgentInvokerImpl
from core.agents.view import MOST_LISTED, Line
from core.application.turn.agents import FILA, QUALIFICACAO, TRIAGEM, spec_of
from core.domain.instance import Instance
from core.domain.knowledge import WHOLE_KNOWLEDGE, Package
from core.domain.memory import Form, Lookup, Memory
from core.domain.messages import Author
from core.domain.trace import ToolTrace
from core.language.reader import read
from core.ports import Completion
from tests.support.front_desk import OFICINA, first_view, front_desk

CHANCE = Random(0)
WORDS = ["".join(CHANCE.choices(["ba", "de", "ki", "lo", "mu", "xo", "zu"], k=3)) for _ in range(200)]
SHOP = Instance.model_validate(OFICINA | {"instructions": "Trate por você. " * 250})
BRAKES = "A pastilha de freio custa R$ 240,00 e fica pronta em 3 horas."


def noise(size):
    return " ".join(CHANCE.choices(WORDS, k=size // 7))


def manual(key, sections):
    return Package(key, "\n".join(f"## {noise(21)}\n{noise(700)}" for _ in range(sections)))


LIBRARY = (
    *(manual(f"MANUAL_{n:02}_{'X' * 60}", 2) for n in range(98)),
    Package("SEM_TITULOS", f"{noise(15_000)}. A cadeirinha infantil é emprestada. {noise(15_000)}"),
    Package("OFICINA", f"# Oficina\n## Freios\n### Pastilha\n{BRAKES}\n## Frete grátis acima de R$ 90"),
)
SMALL = (*(manual(f"MANUAL_{n}", 4) for n in range(4)), LIBRARY[-1])


@pytest.fixture(autouse=True)
def same_noise():
    CHANCE.seed(1)


@tool
def get_invoice(month: str) -> dict:
    """A fatura do cliente em um mês."""
    return {}


def own_agent(size):
    return spec_of(Agent(name="financeiro", prompt=noise(size), tools=[get_invoice]))


class Listener:
    async def complete(self, messages, schema=None, tools=()):
        self.system, self.last = messages[0].content, messages[-1].content
        parts = [schema, tools, *(getattr(message, "tool_calls", "") for message in messages)]
        self.size = sum(len(m.content) for m in messages) + len(json.dumps(parts, ensure_ascii=False))
        return Completion('{"s":5}Pois não.')


async def sent(agent, view):
    model = Listener()
    return (await AgentInvokerImpl(model).invoke(agent, view, {})).view, model


def shown(view):
    return [passage.text for passage in fitted(TRIAGEM, view).passages]


@pytest.mark.parametrize("packages", [LIBRARY, SMALL], ids=["100 packages", "whole"])
@pytest.mark.parametrize(
    "agent", [TRIAGEM, QUALIFICACAO, FILA, own_agent(OWN_SHARE)], ids=lambda agent: agent.name
)
async def test_no_prompt_passes_the_budget_with_everything_at_its_longest(agent, packages):
    found = [{"found": True, "linhas": noise(7_900)} for _ in range(20)]
    view = first_view(
        "quanto custa a pastilha de freio?",
        packages,
        SHOP,
        history=tuple(Line(who, noise(2_000)) for who in [Author.CUSTOMER, Author.BOT] * 15),
        messages=(noise(9_900), noise(9_900), "quanto custa a pastilha de freio?"),
        data={"tipo": noise(9_000)},
        memory=Memory(
            form=Form(segment="FROTA"),
            packages=[package.id for package in packages[:8]],
            lookups=[Lookup(tool="get_invoice", result={"linhas": noise(7_900)}) for _ in range(5)],
        ),
        tools=tuple(ToolTrace(name="get_invoice", args={"month": noise(900)}, result=r) for r in found),
    )
    products = noise(3_000)
    seen, model = await sent(replace(agent, prompt=lambda view: agent.prompt(view) + products), view)
    assert model.size <= MAX_PROMPT
    assert BRAKES in model.system
    assert agent.tools or model.last.endswith("quanto custa a pastilha de freio?")
    held = [p for p in view.knowledge.passages if p.text and f"{p.heading}\n{p.text}" in model.system]
    assert [passage for passage in seen.passages if passage.text] == held


async def test_knowledge_within_the_budget_goes_whole_beside_long_instructions_and_a_long_history():
    history = tuple(Line(who, noise(400)) for who in [Author.CUSTOMER, Author.BOT] * 15)
    view = first_view("oi", SMALL, SHOP, history=history)
    seen, model = await sent(TRIAGEM, view)
    assert seen.passages == view.knowledge.passages
    assert "## Frete grátis acima de R$ 90" in model.system.partition("## Sua tarefa")[0]
    assert "consultar_" not in model.system


async def test_past_the_budget_the_best_passages_go_under_their_headings():
    _, model = await sent(TRIAGEM, first_view("qual o valor da pastilha?", LIBRARY))
    assert f"# Oficina\n\n## Freios\n\n### Pastilha\n{BRAKES}" in model.system
    knowledge = model.system[model.system.index("<pacote") : model.system.rindex("</pacote>")]
    assert WHOLE_KNOWLEDGE - 1_000 < len(knowledge) <= WHOLE_KNOWLEDGE
    assert model.system.count('"consultar_') == MOST_LISTED


def test_the_middle_of_a_text_with_no_headings_is_found():
    assert "A cadeirinha infantil é emprestada." in " ".join(shown(first_view("tem cadeirinha?", LIBRARY)))


@pytest.mark.parametrize(
    "thread",
    [
        {"memory": Memory(subject="OFICINA#Pastilha")},
        {"earlier": ("trocam pastilha?", "e tem garantia?", "aceita pix?")},
        {"history": (Line(Author.BOT, "Trocamos a pastilha de freio, sim."),)},
        {"memory": Memory(packages=["OFICINA"])},
    ],
    ids=["quoted", "asked", "answered", "fetched"],
)
def test_the_subjects_passage_stays(thread):
    view = first_view(f"e {noise(40)}?", LIBRARY)
    assert (BRAKES in shown(view), BRAKES in shown(replace(view, **thread))) == (False, True)


def test_each_question_of_a_message_gets_its_passage():
    said = read([f"{noise(200)}?", "tem cadeirinha?", "e pastilha de freio?"])
    both = " ".join(shown(first_view("", LIBRARY, reading=said)))
    assert ("cadeirinha" in both, BRAKES in both) == (True, True)


async def test_a_tools_longest_result_goes_whole_before_the_knowledge_does():
    result = {"found": True, "linhas": noise(7_900)}
    use = ToolTrace(name="get_invoice", args={"month": "2026-03"}, result=result)
    _, model = await sent(own_agent(2_000), first_view("e a pastilha?", LIBRARY, SHOP, tools=(use,)))
    assert (json.loads(model.last), model.size <= MAX_PROMPT) == (result, True)


def test_a_long_prompt_of_an_engineers_takes_no_more_room_from_knowledge_than_its_share():
    view = first_view("quanto custa a pastilha de freio?", LIBRARY, SHOP)
    usual, long = (spec_of(Agent(name="financeiro", prompt="a" * size)) for size in (OWN_SHARE, 30_000))
    assert fitted(long, view).passages == fitted(usual, view).passages


def test_an_agents_prompt_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="passes 100,000 characters"):
        Agent(name="financeiro", prompt="a" * (MAX_OWN_PROMPT + 1))


async def test_a_figure_from_a_passage_that_the_model_was_not_shown_is_blocked(tmp_path):
    knowledge = {package.id: package.content for package in LIBRARY}
    async with front_desk(f"sqlite:///{tmp_path}/desk.db", knowledge=knowledge) as desk:
        assert "240" not in (await desk.say(f"tem {noise(30)}?", llm=['{"s":5}Custa R$ 240,00.'] * 2))[0]
        asked = await desk.say("quanto é a pastilha?", llm='{"s":5}Custa R$ 240,00.', phone="5541977776666")
        assert "240" in asked[0]
