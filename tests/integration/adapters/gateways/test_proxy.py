"""HTTP_PROXY, HTTPS_PROXY and NO_PROXY, for everything that Balcão calls."""

from base64 import b64encode
from urllib.parse import urlsplit

import pytest

from core import bootstrap
from core.adapters.event_sender import WebhookSender
from core.adapters.llm.transcription import OpenAITranscriber
from core.adapters.settings import Settings
from core.domain.channels import Receiver
from core.domain.messages import Remedy
from core.ports import SendFailed
from tests.support.files import File
from tests.support.standins import GATEWAYS, CrmStandin, OpenAIStandin
from tests.support.standins.proxy import ProxyStandin


@pytest.fixture
async def proxy(monkeypatch):
    async with ProxyStandin() as standin:
        monkeypatch.setenv("HTTP_PROXY", f"http://rui:senha@{standin.address}")
        monkeypatch.setenv("HTTPS_PROXY", standin.address)
        yield standin


def port(standin):
    return urlsplit(standin.url).port


@pytest.mark.parametrize("name", GATEWAYS)
async def test_sends_and_downloads_go_through_it_unless_their_host_is_exempt(
    connect, proxy, monkeypatch, name
):
    channel = await connect(name)
    photo = channel.event(channel.vendor.media_message(channel.phone, "image", b"foto", "image/png")).media
    await channel.reply()
    assert proxy.asked == [("POST", port(channel.vendor))]
    assert b64encode(b"rui:senha").decode() in proxy.heads[0]
    assert (await channel.fetch(photo, 100)).content == b"foto"
    assert len(proxy.asked) > 1
    proxy.asked.clear()
    monkeypatch.setenv("NO_PROXY", "intranet.example, 127.0.0.1")
    await channel.reply()
    assert (len(channel.vendor.sent), proxy.asked) == (2, [])


async def test_a_tunnel_that_it_refuses_is_tried_again_since_nothing_left(connect, proxy, storage):
    channel = await connect("meta", base_url=storage.url.replace("http:", "https:"))
    with pytest.raises(SendFailed, match=r"o proxy recusou.*407") as failure:
        await channel.reply()
    assert (failure.value.remedy, proxy.asked) == (Remedy.RETRY, [("CONNECT", port(storage))])


async def test_events_go_through_it(proxy):
    async with CrmStandin() as crm, bootstrap.http_session() as http:
        await WebhookSender(http).post(Receiver(**crm.settings), "e1", '{"type":"lead.qualified"}')
        assert (len(crm.events), proxy.asked) == (1, [("POST", port(crm))])


@pytest.mark.parametrize("exempt", [False, True])
async def test_transcription_goes_through_it_unless_exempt(proxy, monkeypatch, exempt):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1" if exempt else "intranet.example")
    async with OpenAIStandin() as model:
        model.models["ouvido-1"], model.transcript = None, "bom dia"
        settings = Settings.model_validate(model.env | {"BALCAO_TRANSCRIPTION_MODEL": "ouvido-1"})
        transcriber = OpenAITranscriber(settings.model)
        assert await transcriber.transcribe(File(b"OggS", "audio/ogg").opened()) == "bom dia"
        await transcriber.close()
        assert proxy.asked == ([] if exempt else [("POST", port(model))])
