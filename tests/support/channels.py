"""The front desk on its virtual clock, with a real gateway and that gateway's stand-in."""

from contextlib import asynccontextmanager

import aiohttp

from core.adapters.gateways.registry import build_gateway
from core.domain.channels import Channels
from tests.support.front_desk import front_desk
from tests.support.standins import GATEWAYS

PUBLIC_URL = "https://bot.example.com"  # Only signed and quoted.


@asynccontextmanager
async def on_channel(database_url, channel, *, model=False, options=None, **settings):
    async with (
        GATEWAYS[channel]() as vendor,
        aiohttp.ClientSession() as http,
        front_desk(database_url, model=model, **settings) as desk,
    ):
        own = Channels.model_validate({channel: vendor.settings | (options or {})}).configured()[channel]
        gateways = desk.catalog["oficina"].gateways
        gateways.clear()
        gateways[channel] = build_gateway(channel, own, http, PUBLIC_URL, instance_id="oficina")
        desk.services.public_url = PUBLIC_URL
        yield desk, vendor
        assert vendor.violations == []
