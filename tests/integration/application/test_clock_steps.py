"""A clock that is set back swaps no messages and delays none."""

from datetime import timedelta

import pytest

from core.domain.messages import Remedy
from core.ports import SendFailed
from core.store import measures
from tests.support.front_desk import front_desk

FINE = '{"s":5}Certo.'


@pytest.mark.parametrize("timed_by", ["nobody", "the gateway", "our machine"])
async def test_a_burst_keeps_its_order(desk, timed_by):
    start = desk.clock()
    await desk.receive(desk.message("primeira parte", sent_at=None if timed_by == "nobody" else start))
    desk.clock.advance(seconds=-60)
    times = {"nobody": None, "the gateway": start + timedelta(seconds=1), "our machine": desk.clock()}
    assert len(await desk.say("segunda parte", sent_at=times[timed_by], llm=FINE)) == 1
    assert desk.model.requests[0][-1].content == "primeira parte\nsegunda parte"


async def test_a_waiting_message_and_a_reply_to_be_retried_are_not_left_in_the_future(database_url):
    async with front_desk(database_url, model=False) as desk:
        desk.gateway.script.append(SendFailed(Remedy.RETRY, "ocupado", retry_after=20))
        assert await desk.say("preciso do boleto", phone="5511977776666") == []
        await desk.receive(desk.message("onde fica a oficina?"))
        assert await desk.wait(hours=-3) == []
        backlog = await desk.database.read(measures.backlog, ["oficina"])
        assert [row[-1] for row in (*backlog.inbox, *backlog.outbox)] == [desk.clock()] * 2
        (answer,) = await desk.wait(seconds=8)
        (retried,) = await desk.wait(seconds=13)
        assert ("Rua das Flores" in answer, "boleto" in retried) == (True, True)
