import aiohttp
import pytest

from core.adapters.event_sender import WebhookSender
from core.domain.channels import Receiver
from core.domain.messages import Remedy
from core.ports import SendFailed
from tests.support.standins.crm import CrmStandin

BODY = '{"type": "lead.qualified", "data": {"nome": "João 😀"}}'


@pytest.fixture
async def crm():
    async with CrmStandin() as standin:
        yield standin


@pytest.fixture
async def post(crm):
    async with aiohttp.ClientSession() as http:
        yield lambda timeout=5, **receiver: WebhookSender(http, timeout).post(
            Receiver(**crm.settings | receiver), "evt_1", BODY
        )


async def test_an_event_arrives_signed(post, crm):
    await post()
    assert [(event.id, event.body["data"]) for event in crm.events] == [("evt_1", {"nome": "João 😀"})]


async def test_another_secret_fails_the_receivers_check(post, crm):
    with pytest.raises(SendFailed, match="401"):
        await post(secret="whsec_b3V0cm8=")
    assert (crm.bad_signatures, crm.events) == (1, [])


@pytest.mark.parametrize("fault", CrmStandin.FAULTS)
async def test_only_gone_ends_the_retries_and_no_redirect_is_followed(post, crm, fault):
    crm.fail_next(fault)
    with pytest.raises(SendFailed) as failure:
        await post(timeout=0.4 if fault == "timeout" else 5)
    assert failure.value.remedy is (Remedy.GIVE_UP if fault == "permanent" else Remedy.RETRY)
    assert (crm.attempts, crm.events) == (1, [])


async def test_the_receivers_wait_is_passed_on(post, crm):
    crm.fail_next("retryable")
    with pytest.raises(SendFailed) as failure:
        await post()
    assert failure.value.retry_after == 7


async def test_a_dead_receiver_is_retried_and_its_address_is_not_shown(post):
    async with CrmStandin() as gone:
        pass
    with pytest.raises(SendFailed) as failure:
        await post(url=f"{gone.url}/events?token=particular")
    assert (failure.value.remedy, "particular" in str(failure.value)) == (Remedy.RETRY, False)
