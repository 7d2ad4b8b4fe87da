"""A running Balcão with its stand-ins, and the customers who write to it."""

import asyncio
import itertools
from contextlib import AsyncExitStack, asynccontextmanager
from types import SimpleNamespace

import aiohttp
import pytest

from core.web.console.access import LOGIN_COOKIE
from tests.e2e.business import BILL_ANSWER, BILL_REQUEST, PERSON_REQUEST, TEAMS
from tests.support.console import add_operator, text_of
from tests.support.live import TOKEN, eventually
from tests.support.standins import GATEWAYS
from tests.support.standins.crm import CrmStandin
from tests.support.standins.openai import OpenAIStandin

# The servers outlive a test, so every test runs on their loop.
ON_THE_SHARED_LOOP = pytest.mark.asyncio(loop_scope="session")
every_channel = pytest.mark.parametrize("channel", list(GATEWAYS))

PUBLIC_URL = "https://bot.example.com"  # Only signed and quoted. Every call goes to loopback.
PATIENCE = 15  # It only ends a hung test.
UNDERSTOOD = "Certo, entendi."

_UNFINISHED = ("waiting", "pending", "sending")
_numbers = itertools.count(1)


def new_phone():
    return f"554198{next(_numbers):07d}"


def understands(_):
    return '{"s":5}' + UNDERSTOOD


async def each(items, action):
    return await asyncio.gather(*map(action, items))


def customer_lines(request):
    said = (message["content"] for message in request["messages"] if message["role"] == "user")
    return [line for text in said for line in text.splitlines()]


class Site:
    """`services` and `clock` are there when Balcão runs in this process, and `process` when it does not."""

    url = home = services = clock = process = _login = None

    def __init__(self, http, gateways, model, crm):
        self.http, self.gateways, self.model, self.crm = http, gateways, model, crm
        self.on_send, self.on_accept = {}, {}  # A phone to a hook of its gateway's stand-in.
        for gateway in gateways.values():
            gateway.hook = lambda sent: self.on_send.get(sent.to, lambda _: None)(sent)
            gateway.before_answer = lambda sent: self.on_accept.get(sent.to, lambda _: None)(sent)

    def reset(self):
        self.model.script.clear()
        self.model.requests.clear()
        self.model.transcriptions.clear()
        self.crm.events.clear()
        self.model.responder, self.model.hook, self.crm.hook = understands, None, None

    def customer(self, channel="meta", instance="oficina", phone=None):
        return Customer(self, self.gateways[channel], instance, phone or new_phone())

    def customers(self, count, channel="meta", instance="oficina"):
        return [self.customer(channel, instance) for _ in range(count)]

    async def api(self, method, path, body=None, **params):
        async with self.http.request(method, f"{self.url}/api/v1{path}", json=body, params=params) as answer:
            assert answer.ok, await answer.text()
            return await answer.json(content_type=None)

    async def listed(self, path, **params):
        page = await self.api("GET", path, limit=200, **params)
        rest = await self.listed(path, **params | {"cursor": page["next"]}) if page["next"] else []
        return page["items"] + rest

    async def signed_in(self):
        """The token of an operator's sign-in."""
        self._login = self._login or await add_operator(self.services, "olga", "admin")
        return self._login

    async def page(self, path):
        """What an operator reads on it."""
        cookies = {LOGIN_COOKIE: await self.signed_in()}
        async with self.http.get(
            f"{self.url}/console{path}", cookies=cookies, allow_redirects=False
        ) as answer:
            assert answer.status == 200
            return text_of(SimpleNamespace(text=await answer.text()))

    async def alerts(self, instance="oficina"):
        return {
            a["key"]: a["message"] for a in (await self.api("GET", f"/instances/{instance}/alerts"))["items"]
        }


@asynccontextmanager
async def open_site(public_url=PUBLIC_URL):
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        options = {
            "twilio": {"public_url": public_url, "instance_id": "oficina"},
            "chatwoot": {"teams": TEAMS},
        }
        gateways = {name: await enter(kind(**options.get(name, {}))) for name, kind in GATEWAYS.items()}
        http = await enter(aiohttp.ClientSession(headers={"Authorization": f"Bearer {TOKEN}"}))
        yield Site(
            http, gateways, await enter(OpenAIStandin(responder=understands)), await enter(CrmStandin())
        )


class Customer:
    def __init__(self, site, gateway, instance, phone):
        self.site, self.gateway, self.instance, self.phone = site, gateway, instance, phone

    @property
    def got(self):
        """What the gateway accepted for this customer."""
        return self.gateway.sent_to(self.phone)

    async def post(self, *deliveries):
        """All at once, and each must be acknowledged."""
        posts = (self.gateway.post(self.site.url, self.instance, delivery) for delivery in deliveries)
        assert await asyncio.gather(*posts) == [200] * len(deliveries)

    async def say(self, text, **details):
        delivery = self.gateway.inbound(self.phone, text, **details)
        await self.post(delivery)
        return delivery

    async def receives(self, count):
        await self.gateway.until(lambda: len(self.got) >= count, PATIENCE)
        return self.got[count - 1]

    async def answer_to(self, delivery):
        count = len(self.got)
        await self.post(delivery)
        reply = await self.receives(count + 1)
        await self.settled()
        return reply

    def file(self, kind, content, mime, caption=None, **details):
        return self.gateway.media_message(self.phone, kind, content, mime, caption, **details)

    async def ask(self, text, **details):
        return await self.answer_to(self.gateway.inbound(self.phone, text, **details))

    async def burst(self, *deliveries):
        """In order, and all before their turn. Returns the replies."""
        before, instance = len(self.got), self.site.services.catalog[self.instance].instance
        assert instance.quiet_seconds, "only a quiet period holds a turn back"
        with self.site.clock.stopped():
            for delivery in deliveries:
                await self.post(delivery)
        await self.settled()
        return [sent.text for sent in self.got[before:]]

    async def replies_to(self, delivery):
        before = len(self.got)
        await self.post(delivery)
        await self.settled()
        return [sent.text for sent in self.got[before:]]

    async def page(self):
        return await self.site.page(f"/conversas/{(await self.session())['id']}")

    async def data(self):
        return (await self.session())["qualification_data"]

    async def is_served_by_the_bot(self):
        before = len(self.got)
        await self.say(BILL_REQUEST)
        await self.settled()
        return any(BILL_ANSWER in sent.text for sent in self.got[before:])

    async def queue_up(self):
        await self.ask(PERSON_REQUEST)
        if self.gateway.channel == "chatwoot":
            await self.gateway.until(lambda: self.conversation.status == "open", PATIENCE)
        return await self.handoff()

    @property
    def conversation(self):
        """As Chatwoot shows it."""
        return self.gateway.conversation(self.phone)

    def fail_sends(self, *faults):
        left = list(faults)
        self.site.on_send[self.phone] = lambda sent: left.pop(0) if left else None

    async def sessions(self):
        """Oldest first, with their messages."""
        found = await self.site.listed("/sessions", instance=self.instance, contact=self.phone)
        return [await self.site.api("GET", f"/sessions/{session['id']}") for session in reversed(found)]

    async def session(self):
        return (await self.sessions())[-1]

    async def state(self):
        return (await self.session())["state"]

    async def settled(self):
        """Waits until every stored message has had its turn and every send its result.

        A turn consumes its messages and queues its reply in one commit, so nothing more can come.
        """

        async def finished():
            messages = [message for session in await self.sessions() for message in session["messages"]]
            return None if any(message["status"] in _UNFINISHED for message in messages) else [messages]

        return (await eventually(finished, PATIENCE))[0]

    async def inbound(self):
        return [message for message in await self.settled() if message["direction"] == "INBOUND"]

    async def outbound(self):
        return [message for message in await self.settled() if message["direction"] == "OUTBOUND"]

    async def statuses(self):
        return [message["status"] for message in await self.outbound()]

    async def undelivered(self):
        own = {message["id"] for message in await self.outbound()}
        return [m for m in await self.site.listed("/undelivered", instance=self.instance) if m["id"] in own]

    async def handoff(self):
        """The latest session's latest one, or None."""
        session = await self.session()
        found = await self.site.listed("/handoffs", instance=self.instance, status="all")
        return max(
            (h for h in found if h["session_id"] == session["id"]), key=lambda h: h["id"], default=None
        )

    async def operator(self, action, **body):
        answer = await self.site.api("POST", f"/handoffs/{(await self.handoff())['id']}/{action}", body)
        if action in ("resolve", "return") and self.gateway is self.site.gateways.get("chatwoot"):
            # The desk is told after the last message, and `settled` cannot see that command.
            await eventually(lambda: self.gateway.conversation(self.phone).status != "open", PATIENCE)
        return answer


class Gate:
    """Holds a stand-in's answers back until it is opened."""

    def __init__(self, then=lambda _: None):
        self._then, self._reached, self._opened = then, asyncio.Event(), asyncio.Event()

    async def __call__(self, call):
        self._reached.set()
        await self._opened.wait()
        return self._then(call)

    async def reached(self):
        await asyncio.wait_for(self._reached.wait(), PATIENCE)

    def open(self):
        self._opened.set()
