"""The fixtures that ship with Balcão."""

import json

import pytest
import pytest_asyncio

from core import bootstrap
from core.adapters.settings import Settings
from core.application.replay.export import export_fixture
from core.domain.actions import Action
from core.domain.states import HandoffReason, SessionState, Verdict
from core.evals.engines import ReplayEngine
from core.evals.fixture import ConversationFixture, load_fixtures
from core.evals.formats import failure_lines
from core.evals.play import play
from core.evals.runner import CHANNEL, EvalRunner
from core.evals.virtual import VirtualClock
from core.resources import FIXTURES
from core.store import rows

pytestmark = pytest.mark.asyncio(loop_scope="module")

CATALOGUE = {fixture.id: fixture for fixture in load_fixtures([FIXTURES])}


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    return Settings(home=tmp_path_factory.mktemp("home"))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def scripted(settings):
    return await EvalRunner(settings).run_all(list(CATALOGUE.values()))


def failures(*reports):
    return "\n".join(
        line for report in reports if report.status == "failed" for line in failure_lines(report)
    )


async def test_every_fixture_passes(scripted):
    assert failures(*scripted.reports) == ""
    assert scripted.count("passed") == len(list(FIXTURES.glob("*.json"))) >= 40


async def test_the_runs_reach_every_action_verdict_reason_and_state(scripted):
    seen = [step.observed for report in scripted.reports for step in report.steps]
    answers = [call["raw"] for step in seen for call in step.calls if call["engine"] == "llm"]
    assert {json.JSONDecoder().raw_decode(answer)[0]["s"] for answer in answers} == set(Action)
    for key, members in (("guard", Verdict), ("handoff_reason", HandoffReason), ("state", SessionState)):
        assert {step.facts[key] for step in seen} - {None} == set(members)


async def test_the_local_engine_passes_every_fixture_meant_for_it(settings):
    summary = await EvalRunner(settings, ReplayEngine.LOCAL).run_all(list(CATALOGUE.values()))
    assert summary.played >= 40
    assert (summary.gate, summary.count("failed")) == ("open", 0), failures(*summary.reports)


@pytest.mark.parametrize("number", [7, 16, 18, 30, 32, 35, 36, 49, 55, 57])
async def test_each_session_that_a_fixture_makes_replays_as_exported(settings, number):
    runner, fixture = EvalRunner(settings), CATALOGUE[f"TC-{number:02d}"]
    async with runner.open_world(fixture) as (services, clock):
        await play(services, clock, fixture, phone=fixture.world.contact.phone, channel=CHANNEL)
        read, business = services.database.read, services.catalog[fixture.instance]
        sessions = await read(rows.sessions.all, rows.sessions.select)
        exports = [await read(export_fixture, business, session.id) for session in sessions]
    summary = await runner.run_all([ConversationFixture.model_validate(export) for export in exports])
    assert summary.ok, failures(*summary.reports)


async def test_fixtures_can_share_a_database_that_stays(settings, database_url):
    chosen = [CATALOGUE[key] for key in ("TC-10", "TC-28", "TC-37")]
    clock = VirtualClock(chosen[0].world.now.replace(day=17))
    folder = bootstrap.find_instance(settings, "conecta")
    async with bootstrap.open_services(Settings(database_url=database_url), [folder], clock) as services:
        for number, fixture in enumerate(chosen):
            steps = await play(services, clock, fixture, phone=f"554197777000{number}")
            assert [step.differences for step in steps if not step.passed] == []
        sessions = await services.database.read(rows.sessions.all, rows.sessions.select)
    assert sorted(session.state for session in sessions) == ["CLOSED", "HANDOFF_PENDING", "TRIAGE"]
