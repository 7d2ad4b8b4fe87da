"""Real processes in both modes. They are in one file so that each mode starts once."""

import asyncio
import itertools
import signal
import sys
from collections import Counter

import pytest
import pytest_asyncio

from benchmarks.faults import checks, script
from benchmarks.faults.chaos import Pace
from benchmarks.faults.cluster import open_cluster
from benchmarks.faults.disk import full_disk
from benchmarks.faults.outside import Outside
from benchmarks.faults.run import Scenario, run
from core.adapters.redis_changes import redis_changes
from core.store import migrate
from tests.support.databases import server_url
from tests.support.live import eventually
from tests.support.servers import missing_programs

pytestmark = [
    pytest.mark.asyncio(loop_scope="module"),
    pytest.mark.skipif(sys.platform != "linux", reason="the faults use Linux's process limits"),
]
both_modes = pytest.mark.parametrize("mode", ["embedded", "distributed"])
module_fixture = pytest_asyncio.fixture(scope="module", loop_scope="module")

_numbers = itertools.count(10**6)


@module_fixture
async def embedded(tmp_path_factory):
    async with open_cluster(tmp_path_factory.mktemp("home"), distributed=False, gateway_timeout=3) as cluster:
        yield cluster


@module_fixture
async def distributed(tmp_path_factory):
    server_url(
        "BALCAO_TEST_POSTGRES"
    )  # Only as the switch for tests that need servers: these bring their own.
    assert not missing_programs()
    async with open_cluster(tmp_path_factory.mktemp("home"), distributed=True, gateway_timeout=3) as cluster:
        yield cluster


@pytest.fixture
def mode():
    return "distributed"


@pytest.fixture
def started(request, mode):
    return request.getfixturevalue(mode)


@pytest_asyncio.fixture(loop_scope="module")
async def cluster(started):
    await asyncio.gather(*(process.start() for process in started.processes if process.has_ended))
    return started


@pytest.fixture
def outside(cluster):
    return Outside(cluster, seed=1)


def customer(count=1, gap=0.0):
    phone = f"554197{next(_numbers)}"
    return [script.Line(next(_numbers), phone, script.QUESTIONS[n % 5], n * gap) for n in range(count)]


def answered(cluster, lines):
    return [n for sent in cluster.meta.sent_to(lines[0].phone) for n in script.numbers_in(sent.text)]


async def answered_once_and_in_order(cluster, conversations):
    await eventually(lambda: all(lines[-1].number in answered(cluster, lines) for lines in conversations), 60)
    for lines in conversations:
        assert answered(cluster, lines) == [line.number for line in lines]


async def test_four_processes_that_start_at_once_migrate_and_import_once(cluster):
    with cluster.engine.connect() as connection:
        assert migrate.is_current(connection)
    assert cluster.rows("SELECT package_id FROM package_revisions") == [("COMPANY_INFO",)]
    assert [process.name for process in cluster.processes if '"level": "error"' in process.log] == []


async def test_order_holds_while_two_workers_share_each_conversation(cluster, outside):
    conversations = [customer(6, gap=0.45) for _ in range(12)]
    await outside.play(conversations)
    await answered_once_and_in_order(cluster, conversations)
    assert {call.worker for call in outside.seen.calls} == {"worker-1", "worker-2"}


async def test_live_events_cross_processes_and_losing_redis_stops_no_reply(cluster, outside):
    async def converse():
        await outside.play([lines := customer()])
        await answered_once_and_in_order(cluster, [lines])
        return (await cluster.listed("/sessions", contact=lines[0].phone))[0]["id"]

    async def hear_a_conversation(changes):
        session, kinds = await converse(), set()
        async with asyncio.timeout(30):
            # The first comes from a web process and the second from a worker.
            while not kinds >= {"inbound", "message"}:
                if (change := await changes.get()).session_id == session:
                    kinds.add(change.kind)

    async with redis_changes(cluster.redis.url) as live:
        await eventually(lambda: live.listening)
        with live.subscribe(script.INSTANCE) as changes:
            await hear_a_conversation(changes)
            await cluster.redis.crash()
            await eventually(lambda: not live.listening)
            await converse()
            direct = {"contact": "5541977770000", "text": script.PERSON_REQUEST}
            result = await cluster.api("POST", f"/instances/{script.INSTANCE}/messages", direct)
            assert result["state"] == "HANDOFF_PENDING"
            await cluster.redis.start()
            await eventually(lambda: live.listening)
            await hear_a_conversation(changes)


@both_modes
async def test_a_full_disk_refuses_webhooks_loses_nothing_and_passes(cluster, outside):
    taken, refused = [customer() for _ in range(5)], customer()
    outside.slow_for = {worker.name for worker in cluster.workers}
    await outside.play(taken)
    await eventually(lambda: len(outside.seen.calls) >= len(taken))
    async with full_disk(cluster):
        outside.slow_for = set()
        delivery = cluster.meta.inbound(refused[0].phone, refused[0].text, id=refused[0].external_id)
        for web in cluster.webs:
            assert await cluster.meta.post(web.url, script.INSTANCE, delivery) == 500
        await asyncio.sleep(1.5)  # The turns fail to commit, and the sweep fails after them.
        assert outside.seen.attempts == []
    await answered_once_and_in_order(cluster, taken)
    await outside.play([refused])
    await answered_once_and_in_order(cluster, [refused])


@both_modes
async def test_on_sigterm_turns_in_hand_are_finished_and_sent(cluster, outside):
    conversations = [customer() for _ in range(6)]
    # A worker whose breaker an earlier test opened would answer without the model, and hold no turn.
    await asyncio.gather(*(worker.stop(signal.SIGTERM) for worker in cluster.workers))
    await asyncio.gather(*(worker.start() for worker in cluster.workers))
    outside.slow_for = {worker.name for worker in cluster.workers}
    await outside.play(conversations)
    ours = {lines[0].number for lines in conversations}
    await eventually(lambda: ours <= {number for call in outside.seen.calls for number in call.numbers})
    drains = [worker.log.count('"draining"') for worker in cluster.workers]
    stopped = asyncio.gather(*(process.stop(signal.SIGTERM) for process in cluster.processes))
    for worker, before in zip(cluster.workers, drains, strict=True):
        await eventually(lambda worker=worker, before=before: worker.log.count('"draining"') > before)
    outside.slow_for = set()
    assert await stopped == [0] * len(cluster.processes)
    assert [answered(cluster, lines) for lines in conversations] == [[c[0].number] for c in conversations]
    assert cluster.rows("SELECT id FROM messages WHERE status IN ('waiting', 'pending', 'sending')") == []


@both_modes
async def test_a_short_run_of_faults_breaks_no_promise(cluster):
    pace = Pace(pause=1, outage=1, worker_down=0, gentle_stops=False)
    size = (200, 24, 20) if cluster.postgres else (100, 24, 6)
    outcome = await run(cluster, Scenario(1, *size, pace))
    assert [broken for check in checks.CHECKS.values() for broken in check(outcome.evidence)] == []
    assert outcome.crashes == []
    fates = Counter(checks.fates(outcome.evidence).values())
    assert fates.total() == size[0] and fates[checks.BY_MODEL] and outcome.evidence.seen.claims
    assert any(reminder.status == "sent" for reminder in outcome.evidence.seen.reminders.values())
