"""A channel that stops working says so, and what it would refuse is refused first."""

import re

import aiohttp
import pytest
from structlog.testing import capture_logs

from core.store import journal
from core.web.console.access import LOGIN_COOKIE, csrf_token
from tests.e2e.business import BILL_REQUEST, PERSON_REQUEST, TEMPLATE
from tests.e2e.site import ON_THE_SHARED_LOOP, PATIENCE

pytestmark = ON_THE_SHARED_LOOP

SHOP = "guincho"


async def alerts(site):
    """Those raised since the last look."""
    found = await site.alerts(SHOP)
    for key in found:
        await site.services.database.write(journal.dismiss_alert, SHOP, key)
    return " ".join(text for key, text in found.items() if key.startswith("channel"))


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("messages", {"errors": [{"code": 0, "title": "AuthException"}]}, "token de acesso.*código 0"),
        ("messages", {"errors": [{"code": 7, "title": "Algo novo"}]}, "Algo novo .código 7"),
        (
            "account_update",
            {"event": "DISABLED_UPDATE", "ban_info": {"waba_ban_state": "DISABLE"}},
            "desativada",
        ),
    ],
)
async def test_metas_word_on_the_account_raises_an_alert(local, field, value, words):
    customer = local.customer("meta", SHOP)
    await customer.post(customer.gateway.signed(customer.gateway.envelope(field, **value)))
    assert re.search(f"Meta: .*{words}", await alerts(local))


@pytest.mark.parametrize(
    ("event", "data"), [("connection.update", {"state": "close"}), ("logout.instance", None)]
)
async def test_a_lost_connection_is_an_alert_until_it_is_back(local, event, data):
    customer = local.customer("evolution", SHOP)
    for step in ((event, data), ("connection.update", {"state": "connecting"})):
        with local.clock.stopped(days=-3):  # Over a weekend, in which no message comes or goes.
            await customer.post(customer.gateway.event(*step))
        assert "QR code" in (await local.alerts(SHOP))["channel:evolution:state"]
    await customer.post(customer.gateway.event("connection.update", {"state": "open"}))
    assert await alerts(local) == ""


@pytest.mark.parametrize(
    ("channel", "error", "code"),
    [("twilio", "locked", 63051), ("twilio", "daily_limit", 63038), ("chatwoot", "token", 190)],
)
async def test_a_failure_that_is_the_accounts_raises_an_alert(local, channel, error, code):
    customer = local.customer(channel, SHOP)
    await customer.post(customer.gateway.receipt(await customer.ask(BILL_REQUEST), "failed", error=error))
    assert f"código {code}" in await alerts(local)


async def test_sends_that_fail_for_everyone_raise_an_alert_and_one_customers_do_not(local):
    async def fail(customer):
        reply = await customer.ask(BILL_REQUEST)
        await customer.post(customer.gateway.receipt(reply, "failed", error="unexplained"))

    served, one, other = local.customers(3, "chatwoot", SHOP)
    await served.ask(BILL_REQUEST)
    for _ in range(3):
        await fail(one)
    assert await alerts(local) == ""
    await fail(other)
    assert "Connection refused" in await alerts(local)


async def test_a_text_that_chatwoot_refuses_for_the_window_is_held_until_the_customer_writes(local):
    customer = local.customer("chatwoot")
    await customer.queue_up()
    await customer.operator("reply", text="O orçamento ficou pronto.")
    sent = await customer.receives(2)
    await customer.settled()
    await customer.post(customer.gateway.receipt(sent, "failed", error="closed"))
    assert (await customer.receives(3)).template == TEMPLATE
    await customer.say("pode mandar")
    assert (await customer.receives(4)).text == sent.text


async def test_chatwoot_runs_nobodys_words_as_a_template(local):
    customer, words = local.customer("chatwoot"), "{{contact.email}} {% raw %} `{{x}}` {{{a}}}"
    await customer.ask(f"{PERSON_REQUEST} {words}")
    (note,) = await customer.gateway.until(lambda: customer.conversation.notes, PATIENCE)
    await customer.operator("reply", text=words)
    for shown in (note.text, (await customer.receives(2)).text):
        assert words in shown.replace("\N{WORD JOINER}", "")


@pytest.mark.parametrize(
    ("channel", "name", "mime", "size", "words"),
    [
        ("meta", "nota.xml", "text/xml", 9, "não aceita arquivos XML"),
        ("twilio", "fotos.zip", "application/zip", 9, "não aceita arquivos ZIP"),
        ("chatwoot", "foto.heic", "image/heic", 9, "não aceita arquivos HEIC"),
        ("meta", "planta.png", "image/png", 5 * 2**20 + 1, "imagens de até 5 MB"),
        ("evolution", "nota.xml", "text/xml", 900_000, None),
    ],
)
async def test_a_file_that_whatsapp_would_refuse_is_refused_on_the_page(
    local, channel, name, mime, size, words
):
    customer, login = local.customer(channel), await local.signed_in()
    handoff, content = await customer.queue_up(), (bytes(range(251)) * (size // 251 + 1))[:size]
    form = aiohttp.FormData({"csrf": csrf_token(login), "texto": "Segue em anexo."})
    form.add_field("arquivo", content, filename=name, content_type=mime)
    url = f"{local.url}/console/conversas/{handoff['session_id']}/mensagens"
    async with local.http.post(url, data=form, cookies={LOGIN_COOKIE: login}) as answer:
        page = await answer.text()
    await customer.settled()
    if words:
        assert (words in page, "Segue em anexo." in page, len(customer.got)) == (True, True, 1)
        assert await customer.state() == "HANDOFF_PENDING"
    else:
        assert customer.got[1].file == content


@pytest.mark.parametrize("channel", ["evolution", "meta"])
async def test_a_webhook_refused_for_its_size_is_logged_and_counted(local, channel):
    gateway = local.gateways[channel]
    big = gateway.signed(b" " * (4 * 2**20 + 1))
    with capture_logs() as lines:
        assert await gateway.post(local.url, SHOP, big) == 413
    assert [line["channel"] for line in lines if line["event"] == "webhook refused"] == [channel]
    async with local.http.get(f"{local.url}/metrics") as answer:
        assert (
            f'balcao_webhooks_total{{channel="{channel}",code="413",instance_id="{SHOP}"}} 1'
            in await answer.text()
        )
    # Only Evolution's secret vouches for a body that was not read.
    assert ("base64" in await alerts(local)) == (channel == "evolution")


async def test_a_webhook_of_many_empty_changes_is_one_line_of_log(local):
    customer = local.customer()
    with capture_logs() as lines:
        await customer.post(customer.gateway.signed({"entry": [{"changes": [{}] * 5000}]}))
    assert [(line["reason"], line["count"]) for line in lines if line["event"] == "ignored"] == [
        ("malformed", 5000)
    ]
