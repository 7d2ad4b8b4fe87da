"""Three servers are shared by the folder. Tests keep apart by using phones of their own."""

import shutil

import pytest
import pytest_asyncio
import yaml

from core.resources import SAMPLE_INSTANCES
from tests.e2e.business import KNOWLEDGE, PRICES, channel_settings, garage, towing
from tests.e2e.in_process import serving
from tests.e2e.site import PUBLIC_URL, open_site
from tests.support.live import running, write_instance

LEADS, ALARMS = ["lead.qualified"], ["quality.alarm"]

shared = pytest_asyncio.fixture(scope="session", loop_scope="session")


def _with_transcription(site):
    site.model.models["ouvido-1"] = None
    return site.model.env | {"BALCAO_TRANSCRIPTION_MODEL": "ouvido-1", "BALCAO_LLM_TIMEOUT": "120"}


@shared
async def _local(tmp_path_factory):
    home = tmp_path_factory.mktemp("local")
    async with open_site() as site:
        channels = channel_settings(site.gateways)
        channels["twilio"]["choices"] = {2: "HX2", 5: "HX5"}
        write_instance(home, "oficina", garage(channels), KNOWLEDGE)
        write_instance(
            home, "guincho", towing(channels, events=[site.crm.settings], quiet_seconds=0.01), PRICES
        )
        write_instance(home, "apressada", garage(channel_settings(site.gateways, timeout_seconds=1)))
        write_instance(home, "sem-modelo", garage({"meta": site.gateways["meta"].settings}))
        async with serving(site, home):
            yield site


@shared
async def _hosted(tmp_path_factory):
    home = tmp_path_factory.mktemp("hosted")
    async with open_site() as site:
        channels = channel_settings(site.gateways, sends_per_second=200)
        write_instance(home, "oficina", garage(channels), KNOWLEDGE)
        write_instance(home, "paciente", garage(channels, quiet_seconds=0.3))
        write_instance(home, "com-crm", garage(channels, events=[site.crm.settings]))
        write_instance(home, "so-leads", garage(channels, events=[site.crm.settings | {"types": LEADS}]))
        write_instance(home, "confusa", garage(channels, events=[site.crm.settings | {"types": ALARMS}]))
        provider = shutil.copytree(SAMPLE_INSTANCES / "conecta", home / "instances" / "conecta")
        settings = yaml.safe_load((provider / "instance.yaml").read_bytes())
        write_instance(home, "conecta", settings | {"channels": channels, "quiet_seconds": 0, "churn": None})
        async with serving(site, home, _with_transcription(site)):
            yield site


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def _live(tmp_path_factory):
    home = tmp_path_factory.mktemp("live")
    async with open_site() as site:
        channels = channel_settings(site.gateways)
        write_instance(home, "oficina", garage(channels, events=[site.crm.settings]), KNOWLEDGE)
        write_instance(home, "paciente", garage(channels, quiet_seconds=1.5))
        env = _with_transcription(site) | {"BALCAO_PUBLIC_URL": PUBLIC_URL, "BALCAO_LOG_LEVEL": "debug"}
        async with running(home, env) as site.process:
            site.home, site.url = home, site.process.url
            yield site


def _for_one_test(site):
    site.reset()
    yield site
    broken = [rule for gateway in site.gateways.values() for rule in gateway.violations]
    for gateway in site.gateways.values():
        gateway.violations.clear()
    assert broken == []


@pytest.fixture
def local(_local):
    """In this process, with no model and no transcription."""
    yield from _for_one_test(_local)


@pytest.fixture
def hosted(_hosted):
    """In this process, with a model and transcription."""
    yield from _for_one_test(_hosted)


@pytest.fixture
def live(_live):
    """`balcao serve` as a process, with a model and transcription, logging all that it can."""
    yield from _for_one_test(_live)
