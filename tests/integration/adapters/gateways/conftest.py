from contextlib import AsyncExitStack

import aiohttp
import pytest

from core.adapters.gateways.registry import build_gateway
from core.domain.channels import Channels
from core.domain.messages import Outgoing
from tests.support.files import File
from tests.support.standins import GATEWAYS
from tests.support.standins.storage import StorageStandin


class Channel:
    """A real gateway and the stand-in that it talks to."""

    phone = "5541988887777"

    def __init__(self, vendor, http, settings):
        self.vendor = vendor
        settings = Channels.model_validate({vendor.channel: vendor.settings | settings})
        public_url = getattr(vendor, "public_url", None)
        self.gateway = build_gateway(
            vendor.channel, getattr(settings, vendor.channel), http, public_url, instance_id="loja"
        )

    def events(self, delivery):
        request = delivery.request("loja")
        assert self.gateway.verify(request)
        return self.gateway.parse(request)

    def event(self, delivery):
        (event,) = self.events(delivery)
        return event

    async def reply(self, text="Olá!", *, to=None, file=None, **fields):
        address = self.event(self.vendor.inbound(to or self.phone, "oi")).address
        return await self.gateway.send(
            Outgoing("ref-1", address, text, file=file and file.opened(), **fields)
        )

    async def fetch(self, media, limit):
        return File.of(await self.gateway.fetch_media(media, limit))


@pytest.fixture
async def connect():
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession())
        vendors = []

        async def connect(name, **settings):
            vendor = await stack.enter_async_context(GATEWAYS[name]() if isinstance(name, str) else name)
            vendors.append(vendor)
            return Channel(vendor, http, settings)

        yield connect
        assert [rule for vendor in vendors for rule in vendor.violations] == []


@pytest.fixture
async def storage():
    async with StorageStandin() as standin:
        yield standin
