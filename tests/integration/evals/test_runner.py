"""What makes a replay fail, and how its results add up."""

import pytest

from core.adapters.settings import Settings
from core.evals.engines import ReplayEngine
from core.evals.fixture import ConversationFixture
from core.evals.runner import EvalRunner
from tests.support.standins.openai import OpenAIStandin

PRICE = '{"s":5}O teste de pele custa R$ 429,00.'
FETCH = '{"s":99,"packages":["BEM_ESTAR"]}'
ASKED = {"user": "quanto custa o teste de pele?", "llm": [PRICE], "expect": {"reply_matches": "429"}}
WRONG = {
    "state": "QUALIFYING",
    "segment": "BEM_ESTAR",
    "intent": "servico",
    "data": {"kits": 2},
    "lead": "partial",
    "outcome": "resolved",
    "rating": 5,
    "tagged": True,
    "new_session": False,
    "handoff_reason": "loop",
    "team": "vendas",
    "guard": "frustrated",
    "tools": [{"name": "get_packages"}],
    "flags": "blocked",
    "demand": "hemograma",
    "superseded": 1,
    "replies": 2,
    "held": 1,
    "reply_matches": "399",
    "reply_not_matches": "AUTOMATICO",
    "llm_calls": 2,
    "action": 3,
    "recorded": "O teste de pele custa R$ 429,00.",
}


def fixture(*turns, **keys):
    return ConversationFixture.model_validate({"id": "x", "instance": "goyou", "turns": turns} | keys)


async def differences(home, turn, **keys):
    (step,) = (await EvalRunner(Settings(home=home)).run(fixture(turn, **keys))).steps
    return step.differences


async def test_every_wrong_expectation_is_named(tmp_path):
    found = await differences(tmp_path, ASKED | {"expect": WRONG})
    assert [difference.key for difference in found] == list(WRONG)
    assert str(found[0]) == 'state: expected "QUALIFYING", got "TRIAGE"'


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"llm": [PRICE, PRICE]}, "unused"),
        ({"llm": []}, "a reply is missing"),
        ({"llm": ['{"s":5}Prezado, custa R$ 429,00.']}, "legalese"),
        ({"operator": "resolve"}, "no conversation yet"),
        ({"interrupt": {"user": "oi"}, "answer_later": True}, "a turn to interrupt"),
        (
            {"llm": [FETCH, PRICE], "expect": {"tools": [{"name": "get_packages", "args": {"ids": ["X"]}}]}},
            'tools[0].args: expected {"ids": ["X"]}, got {"ids": ["BEM_ESTAR"]}',
        ),
    ],
)
async def test_other_ways_to_fail(tmp_path, changes, named):
    assert named in "\n".join(map(str, await differences(tmp_path, ASKED | changes)))


async def test_the_tone_can_be_waived(tmp_path):
    stiff = ASKED | {"llm": ['{"s":5}Prezado, custa R$ 429,00.']}
    assert await differences(tmp_path, stiff | {"expect": {"replies": 1, "tone": False}}) == []
    assert await differences(tmp_path, stiff, tone=False) == []


@pytest.mark.parametrize(("good", "gate", "rating"), [(4, "open", "below target"), (2, "blocked", "alarm")])
async def test_more_than_a_fifth_failing_blocks_a_launch(tmp_path, good, gate, rating):
    fixtures = [fixture(ASKED)] * good + [fixture(ASKED | {"expect": {"state": "CLOSED"}})]
    fixtures.append(fixture(ASKED, engines="scripted"))
    summary = await EvalRunner(Settings(home=tmp_path), ReplayEngine.LOCAL).run_all(fixtures)
    assert (summary.gate, summary.turn_rating, summary.count("skipped")) == (gate, rating, 1)
    assert summary.ok == (gate == "open")


async def test_a_real_model_must_pass_every_repeat_and_gets_no_credit_for_the_fallback(tmp_path):
    async with OpenAIStandin([PRICE, PRICE, PRICE, "sem cabeçalho"]) as model:
        settings = Settings.model_validate({"BALCAO_HOME": tmp_path, **model.env})
        settings = settings.model_copy(update={"variables": {"EVAL_REAL_LLM": "1"}})
        summary = await EvalRunner(settings, ReplayEngine.LLM, repeat=2).run_all([fixture(ASKED)] * 2)
    assert (summary.pass_1, summary.pass_k, summary.gate) == (0.75, 0.5, "blocked")
    assert summary.tokens > 0
    assert [str(difference) for difference in summary.reports[1].steps[0].differences] == [
        "model: expected a usable answer, got unreadable, so the local engine answered"
    ]


async def test_a_pattern_that_would_never_end_gets_its_answer_or_fails_its_step(tmp_path, monkeypatch):
    monkeypatch.setattr("core.evals.comparison._PATTERN_SECONDS", 0.2)
    reply = '{"s":5}' + "Podemos explicar melhor como funciona nosso atendimento personalizado hoje mesmo."
    patterns = [r"(\w+\s?)+R\$", r"(\w|\w\w|\w\s|\w\s\w)+[#%]"]
    turn = ASKED | {"llm": [reply], "expect": {"reply_not_matches": patterns}}
    (endless,) = await differences(tmp_path, turn)
    assert patterns[1] in endless.expected and "no result within the limit" in endless.actual
